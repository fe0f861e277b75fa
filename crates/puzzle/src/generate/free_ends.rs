//! Puzzles with both ends free.
//!
//! For each number of steps, the ends take turns at being the last word, in one shuffled order.
//! Each pass over them asks for less than the one before. The last pass asks only for a new pair,
//! and repeats with the ends that still found one, so every puzzle that exists comes out in the end.

use std::collections::{HashMap, VecDeque};

use ladder_format::Result;

use super::pool::Id;
use super::setter::{Draft, Setter};
use super::sweep::Start;
use super::{Puzzle, Source};

/// A pass is abandoned after visiting this many words in vain, which only a very large list
/// allows. The patience halves each time, so that a hopeless request ends soon.
const PATIENCE: u64 = 32_000_000;
const LEAST_PATIENCE: u64 = PATIENCE >> 7;
const LONG_PUZZLE: usize = 16;

/// What a pass asks of a puzzle.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Pass {
    /// Two unused ends that are not weak, and no blemish.
    Flawless,
    /// Two unused ends that are not weak.
    StrongEnds,
    TwoUnusedEnds,
    OneUnusedEnd,
    NewPair,
}

pub struct FreeEnds {
    /// Shuffled.
    ends: Vec<Id>,
    /// For each word, the other ends of its puzzles so far.
    partners: Vec<Vec<Id>>,
    /// For each word, a bound on the steps of its puzzles. Failed searches tighten it.
    most_steps: Vec<usize>,
    /// By steps.
    turns: HashMap<usize, Turns>,
    patience: u64,
}

/// The ends that have yet to be tried in a pass.
struct Turns {
    pass: Pass,
    waiting: VecDeque<Id>,
    /// Whether any search has got as far as these steps.
    is_within_reach: bool,
}

impl Pass {
    fn next(self) -> Option<Self> {
        match self {
            Self::Flawless => Some(Self::StrongEnds),
            Self::StrongEnds => Some(Self::TwoUnusedEnds),
            Self::TwoUnusedEnds => Some(Self::OneUnusedEnd),
            Self::OneUnusedEnd => Some(Self::NewPair),
            Self::NewPair => None,
        }
    }

    fn takes_as_last(self, uses: usize, is_weak: bool) -> bool {
        (uses == 0 || self == Self::NewPair) && (!is_weak || self > Self::StrongEnds)
    }

    fn takes_as_first(self, uses: usize, is_weak: bool) -> bool {
        self >= Self::OneUnusedEnd || self.takes_as_last(uses, is_weak)
    }
}

impl FreeEnds {
    pub fn new(setter: &mut Setter) -> Self {
        let pool = &setter.pool;
        let mut ends: Vec<_> = (0..pool.roles.len()).filter(|&id| pool.roles[id].is_end).collect();
        setter.dice.shuffle(&mut ends);
        let sizes = pool.groups.iter().map(|group| group.graph.node_count());
        let most_steps = sizes.flat_map(|size| std::iter::repeat_n(size - 1, size)).collect();
        let partners = vec![Vec::new(); pool.roles.len()];
        Self { ends, partners, most_steps, turns: HashMap::new(), patience: PATIENCE }
    }

    /// Goes on with a pass until it gives a puzzle or ends.
    fn resume(
        &mut self,
        setter: &mut Setter,
        turns: &mut Turns,
        steps: usize,
    ) -> Result<Option<Puzzle>> {
        let (pass, deadline) = (turns.pass, setter.sweep.effort + self.patience);
        while let Some(last) = turns.waiting.pop_front() {
            if setter.is_spent() || setter.sweep.effort > deadline {
                setter.gave_up |= pass == Pass::NewPair || !turns.is_within_reach;
                self.patience = LEAST_PATIENCE.max(self.patience / 2);
                break;
            }
            if self.most_steps[last] < steps
                || !pass
                    .takes_as_last(self.partners[last].len(), setter.pool.roles[last].is_weak_end)
                || !self.search(setter, last, steps)
            {
                continue;
            }
            turns.is_within_reach = true;
            let mut starts = self.best_starts(setter, last, pass);
            if let Some(Draft { start, puzzle, blemishes }) =
                setter.choose(&mut starts, setter.pool.word(last), steps)?
                && (blemishes == 0 || pass > Pass::Flawless)
            {
                self.partners[last].push(start.id);
                self.partners[start.id].push(last);
                turns.waiting.extend((pass == Pass::NewPair).then_some(last));
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// Sweeps `steps` out from `last`, and says whether any word there is lit.
    fn search(&mut self, setter: &mut Setter, last: Id, steps: usize) -> bool {
        let Setter { pool, sweep, .. } = setter;
        let (group, _) = pool.locate(last);
        sweep.begin(0, [(last, true)]);
        if (0..steps).all(|_| sweep.advance(pool, group)) {
            return true;
        }
        self.most_steps[last] = sweep.steps - 1;
        // Bounds rule out only long puzzles, and finishing a search for a short one is dear.
        if steps >= LONG_PUZZLE {
            for (id, most) in sweep.bounds(pool, group) {
                self.most_steps[id] = self.most_steps[id].min(most);
            }
        }
        false
    }

    /// The least used of the starts that the search found, and no weak one if there are others.
    fn best_starts(&self, setter: &Setter, last: Id, pass: Pass) -> Vec<Start> {
        let (mut best, mut least) = (Vec::new(), (usize::MAX, true));
        for start in setter.sweep.starts(&setter.pool) {
            let partners = &self.partners[start.id];
            let wear = (partners.len(), setter.pool.roles[start.id].is_weak_end);
            if wear > least || !pass.takes_as_first(wear.0, wear.1) || partners.contains(&last) {
                continue;
            }
            if wear < least {
                least = wear;
                best.clear();
            }
            best.push(start);
        }
        best
    }

    fn turns(&self, pass: Pass, is_within_reach: bool) -> Turns {
        Turns { pass, waiting: self.ends.iter().copied().collect(), is_within_reach }
    }
}

impl Source for FreeEnds {
    fn next(&mut self, setter: &mut Setter, steps: usize) -> Result<Option<Puzzle>> {
        let begun = self.turns.remove(&steps);
        let mut turns = begun.unwrap_or_else(|| self.turns(Pass::Flawless, false));
        loop {
            if let Some(puzzle) = self.resume(setter, &mut turns, steps)? {
                self.turns.insert(steps, turns);
                return Ok(Some(puzzle));
            }
            let is_hopeless = !turns.waiting.is_empty() && !turns.is_within_reach;
            match turns.pass.next().filter(|_| !is_hopeless) {
                Some(pass) => turns = self.turns(pass, turns.is_within_reach),
                None => return Ok(None),
            }
        }
    }
}
