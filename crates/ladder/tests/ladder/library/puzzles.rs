//! Packs and grades against the naive solver, on small random dictionaries.

use std::collections::{BTreeMap, BTreeSet};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use word_ladder::{Builder, Index, Moves, Narrowing};
use word_ladder::{Chain, ChainRequest, Grader, PackRequest, Puzzle};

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

    fn request(&mut self) -> PackRequest {
        let rng = &mut self.rng;
        let least = 1 + below(rng, 3);
        let to = (below(rng, 3) == 0).then(|| random_word(rng));
        let mut request = PackRequest::default();
        request.count = 10_000;
        request.letters = (to.is_none() && below(rng, 2) == 0).then_some(3);
        request.steps = (below(rng, 4) > 0).then(|| (least..=least + below(rng, 6)).into());
        (request.seed, request.unique) = (rng.next_u64(), below(rng, 3) == 0);
        request.to = to.filter(|to| !self.narrowing.avoid.contains(to));
        request.narrowing = self.narrowing.clone();
        let mut some_words = |in_ten| -> Words {
            self.whole.words().filter(|_| below(rng, 10) < in_ten).cloned().collect()
        };
        let [allow, ends, inner] = [3, 7, 8].map(&mut some_words);
        request.allow = if below(rng, 4) == 0 { allow } else { Vec::new() };
        request.ends = (below(rng, 4) == 0).then_some(ends);
        request.inner = (below(rng, 4) == 0).then_some(inner);
        request
    }

    fn shows(&self, request: &PackRequest, word: &String) -> bool {
        self.narrowed.may_be_inside(word)
            || (request.allow.contains(word) && !self.narrowing.avoid.contains(word))
    }

    /// The solution to show and the number of solutions, if these ends make a puzzle.
    fn puzzle(&self, request: &PackRequest, from: &str, to: &str) -> Option<(Words, u64)> {
        let all = self.whole.ladders(from, to, 0);
        let (steps, solutions) = (all.first()?.len() - 1, all.len() as u64);
        let fits = request.steps.map_or(steps >= 2, |range| range.contains(steps))
            && (solutions == 1 || !request.unique);
        let may_be_inner = |word| self.shows(request, word) && is_among(&request.inner, word);
        let shown: Vec<_> =
            all.iter().filter(|it| inner(it).iter().all(may_be_inner)).cloned().collect();
        Some((self.whole.best(&shown).filter(|_| fits)?.clone(), solutions))
    }
}

fn is_among(words: &Option<Words>, word: &String) -> bool {
    words.as_ref().is_none_or(|words| words.contains(word))
}

fn pair<'w>(a: &'w str, b: &'w str) -> [&'w str; 2] {
    [a.min(b), a.max(b)]
}

#[test]
fn an_endless_pack_is_every_puzzle_once() {
    let mut compared = 0;
    for seed in 0..120 {
        let mut case = Case::new(seed);
        let mut request = case.request();
        let pack = request.generate(&case.index).unwrap();

        let has_letters =
            |word: &&String| request.letters.is_none_or(|n| word.chars().count() == n);
        let ends = case
            .whole
            .words()
            .filter(|word| case.shows(&request, word) && is_among(&request.ends, word));
        let ends: Vec<_> = ends.filter(has_letters).collect();
        let lasts = request.to.as_ref().map_or(ends.clone(), |to| vec![to]);
        let pairs = ends.iter().flat_map(|from| lasts.iter().map(|to| pair(from, to)));
        let mut expected: BTreeSet<_> = pairs.collect();
        expected.retain(|[from, to]| case.puzzle(&request, from, to).is_some());

        let mut made: Vec<_> = pack.puzzles.iter().map(|p| pair(&p.from, &p.to)).collect();
        made.sort_unstable();
        assert_eq!(made, Vec::from_iter(expected), "seed {seed}");
        assert!(pack.shortfall.is_some(), "seed {seed}");
        for Puzzle { from, to, steps, solutions, ladder, difficulty, .. } in &pack.puzzles {
            let expected = case.puzzle(&request, from, to);
            assert_eq!(Some((ladder.clone(), *solutions)), expected, "seed {seed}");
            assert_eq!(*steps, ladder.len() - 1, "seed {seed}");
            assert!((1..=5).contains(difficulty) && request.to.iter().all(|fixed| fixed == to));
        }
        compared += made.len();

        let count = made.len() / 2;
        request.count = count;
        let shorter = request.generate(&case.index).unwrap();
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
fn chains_are_new_paths_through_allowed_words() {
    let mut made = 0;
    for seed in (0..150).filter(|seed| seed % 7 != 2) {
        let Case { mut rng, index, narrowing, narrowed, .. } = Case::new(seed);
        let mut request = ChainRequest::default();
        (request.length, request.count) = (2 + below(&mut rng, 4), 5);
        (request.seed, request.narrowing) = (seed, narrowing);
        let set = request.generate(&index).unwrap();
        assert_eq!(set.shortfall.is_some(), set.chains.len() < request.count, "seed {seed}");
        let mut seen = BTreeSet::new();
        for Chain { words, .. } in &set.chains {
            let is_allowed = |word| narrowed.may_be_inside(word) && narrowed.contains(word);
            assert!(words.iter().all(is_allowed), "seed {seed}: {words:?}");
            assert!(words.windows(2).all(|two| narrowed.neighbors(&two[0]).contains(&two[1])));
            assert_eq!([words.len(), BTreeSet::from_iter(words).len()], [request.length; 2]);
            assert!(
                seen.insert(words.clone()) && seen.insert(words.iter().rev().cloned().collect())
            );
        }
        made += set.chains.len();
    }
    assert!(made > 200);
}
