//! Packs and grades against the naive solver, on small random dictionaries.

use std::collections::{BTreeMap, BTreeSet};

use ladder_puzzle::{Grader, Puzzle, Request, generate};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use word_ladder::{Builder, Index, Moves, Narrowing, english};

use crate::naive::{Game, Naive, Words, inner};

/// A random game: its index, and the naive solver without and with its narrowing.
struct Case {
    rng: ChaCha8Rng,
    index: Index,
    narrowing: Narrowing,
    whole: Naive,
    narrowed: Naive,
}

fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

/// These letters spell nothing that the English lists know.
fn random_word(rng: &mut ChaCha8Rng) -> String {
    (0..2 + below(rng, 4).min(1)).map(|_| ['ñ', 'ж', 'z', 'q', 'j'][below(rng, 5)]).collect()
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let words: Words = (0..5 + below(&mut rng, 35)).map(|_| random_word(&mut rng)).collect();
        let (add_remove, anagram) = (seed % 3 == 1, seed % 7 == 2);
        let mut moves = Moves::CHANGE;
        moves = if add_remove { moves | Moves::ADD_REMOVE } else { moves };
        moves = if anagram { moves | Moves::ANAGRAM } else { moves };
        let mut builder = Builder::new().moves(moves);

        let (mut narrowing, mut counts) = (Narrowing::default(), BTreeMap::new());
        if seed.is_multiple_of(2) {
            counts.extend(words.iter().map(|word| (word.clone(), rng.next_u32() % 6)));
            builder = builder.frequencies(counts.iter().map(|(word, &n)| (word, f64::from(n))));
            narrowing.top = Some((words.len() / 2 + below(&mut rng, words.len())) as u32);
        }
        narrowing.avoid = words[..below(&mut rng, 4)].to_vec();
        let whole = Naive::new(Game { add_remove, anagram, ..Game::classic() }, &words, &counts);
        let mut narrowed = whole.clone();
        (narrowed.avoid, narrowed.top) = (narrowing.avoid.clone(), narrowing.top);
        Self { rng, index: builder.build(&words).unwrap(), narrowing, whole, narrowed }
    }

    fn request(&mut self) -> Request {
        let rng = &mut self.rng;
        let least = 1 + below(rng, 3);
        let to = (below(rng, 3) == 0).then(|| random_word(rng));
        Request {
            count: 10_000,
            letters: (to.is_none() && below(rng, 2) == 0).then_some(3),
            steps: (below(rng, 4) > 0).then(|| least..=least + below(rng, 6)),
            seed: rng.next_u64(),
            unique: below(rng, 3) == 0,
            to: to.filter(|to| !self.narrowing.avoid.contains(to)),
            narrowing: self.narrowing.clone(),
            ..Request::default()
        }
    }

    /// The solution to show and the number of solutions, if these ends make a puzzle.
    fn puzzle(&self, request: &Request, from: &str, to: &str) -> Option<(Words, u64)> {
        let mut all = self.whole.ladders(from, to, 0);
        let (steps, solutions) = (all.first()?.len() - 1, all.len() as u64);
        let fits = request.steps.as_ref().map_or(steps >= 2, |range| range.contains(&steps))
            && (solutions == 1 || !request.unique);
        all.retain(|ladder| inner(ladder).iter().all(|word| self.narrowed.may_be_inside(word)));
        Some((self.whole.best(&all).filter(|_| fits)?.clone(), solutions))
    }
}

fn pair<'w>(a: &'w str, b: &'w str) -> [&'w str; 2] {
    [a.min(b), a.max(b)]
}

#[test]
fn an_endless_pack_is_every_puzzle_once() {
    let mut compared = 0;
    for seed in 0..120 {
        let mut case = Case::new(seed);
        let request = case.request();
        let pack = generate(&case.index, &request).unwrap();

        let has_letters =
            |word: &&String| request.letters.is_none_or(|n| word.chars().count() == n);
        let ends = case.whole.words().filter(|word| case.narrowed.may_be_inside(word));
        let ends: Vec<_> = ends.filter(has_letters).collect();
        let lasts = request.to.as_ref().map_or(ends.clone(), |to| vec![to]);
        let pairs = ends.iter().flat_map(|from| lasts.iter().map(|to| pair(from, to)));
        let mut expected: BTreeSet<_> = pairs.collect();
        expected.retain(|[from, to]| case.puzzle(&request, from, to).is_some());

        let mut made: Vec<_> = pack.puzzles.iter().map(|p| pair(&p.from, &p.to)).collect();
        made.sort_unstable();
        assert_eq!(made, Vec::from_iter(expected), "seed {seed}");
        assert!(pack.shortfall.is_some(), "seed {seed}");
        for Puzzle { from, to, steps, solutions, ladder, difficulty } in &pack.puzzles {
            let expected = case.puzzle(&request, from, to);
            assert_eq!(Some((ladder.clone(), *solutions)), expected, "seed {seed}");
            assert_eq!(*steps, ladder.len() - 1, "seed {seed}");
            assert!((1..=5).contains(difficulty) && request.to.iter().all(|fixed| fixed == to));
        }
        compared += made.len();

        let count = made.len() / 2;
        let shorter = generate(&case.index, &Request { count, ..request }).unwrap();
        assert_eq!((&shorter.puzzles[..], shorter.shortfall), (&pack.puzzles[..count], None));
    }
    assert!(compared > 2000, "only {compared} puzzles were compared");
}

#[test]
fn grades_agree_with_the_naive_solver() {
    let mut verdicts = [0; 3];
    for seed in 0..60 {
        let mut case = Case::new(seed);
        case.narrowing.strict = seed % 4 == 3;
        let mut grader = Grader::new(&case.index, &case.narrowing).unwrap();
        for _ in 0..40 {
            let mut ladder = vec![random_word(&mut case.rng)];
            for _ in 0..1 + below(&mut case.rng, 4) {
                let mut next = case.whole.neighbors(ladder.last().unwrap());
                next.push(random_word(&mut case.rng));
                ladder.push(next.swap_remove(below(&mut case.rng, next.len())));
            }
            let steps = ladder.len() - 1;
            let may_stand = |at: usize| match case.whole.contains(&ladder[at]) {
                listed if at == 0 || at == steps => listed || !case.narrowing.strict,
                listed => listed && case.narrowed.may_be_inside(&ladder[at]),
            };
            let is_step = |at: usize| case.whole.game.is_step(&ladder[at - 1], &ladder[at]);
            let illegal =
                (1..=steps).find(|&at| !(may_stand(at - 1) && is_step(at) && may_stand(at)));
            let shortest = case.whole.ladders(&ladder[0], &ladder[steps], 0);
            let par = illegal.is_none().then(|| shortest[0].len() - 1);

            let grade = grader.grade(&ladder).unwrap();
            assert_eq!(
                (grade.valid, grade.error.and_then(|fault| fault.step), grade.par, grade.optimal),
                (illegal.is_none(), illegal, par, par.map(|par| par == steps)),
                "seed {seed}: {ladder:?}"
            );
            verdicts[grade.optimal.map_or(2, usize::from)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&times| times > 100), "{verdicts:?}");
}

#[test]
fn a_year_is_even_and_familiar_and_reuses_no_end() {
    let year = generate(english(), &Request { count: 366, ..Request::default() }).unwrap().puzzles;
    for steps in 4..=6 {
        assert_eq!(year.iter().filter(|puzzle| puzzle.steps == steps).count(), 122);
    }
    let ends: BTreeSet<_> = year.iter().flat_map(|puzzle| [&*puzzle.from, &*puzzle.to]).collect();
    assert_eq!(ends.len(), 2 * 366);
    assert_eq!(ladder_data::weak_ends().find(|word| ends.contains(word)), None);
    let is_plural = |end: &str| {
        let stem = end.strip_suffix('s').filter(|stem| !stem.ends_with('s'));
        stem.is_some_and(|stem| english().contains(stem).unwrap())
    };
    assert_eq!(ends.iter().find(|end| is_plural(end)), None);

    let shown: BTreeSet<_> = year.iter().flat_map(|puzzle| &puzzle.ladder).map(|w| &**w).collect();
    assert_eq!(ladder_data::sensitive_words().find(|word| shown.contains(word)), None);
    for (word, count) in ladder_data::english_entries().iter().filter(|(w, _)| shown.contains(w)) {
        assert!(count >= Some(-35.0), "{word} is not familiar");
    }
    for Puzzle { from, to, steps, .. } in &year {
        let apart = from.chars().zip(to.chars()).filter(|(a, b)| a != b).count();
        assert!((3..*steps).contains(&apart), "{from} to {to} is too plain");
    }
}

#[test]
fn a_cap_on_effort_ends_a_pack_early_and_changes_no_puzzle() {
    let request = Request { count: 50, ..Request::default() };
    let whole = generate(english(), &request).unwrap();
    let capped = generate(english(), &Request { max_effort: Some(20_000), ..request }).unwrap();
    assert!((1..50).contains(&capped.puzzles.len()) && whole.puzzles.starts_with(&capped.puzzles));
    assert!(capped.shortfall.unwrap().starts_with("the search reached its limit"));
}
