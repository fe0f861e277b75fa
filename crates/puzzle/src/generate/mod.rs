//! From a request to a pack.
//!
//! The [`pool`] is the words that could take part. A [`sweep`] from one of them finds every puzzle
//! that ends there, and a [`Source`] picks among those by [`taste`]. Puzzles are made one after
//! another and nothing looks at how many are wanted, so a larger count extends a pack.

mod dice;
mod familiar;
mod fixed_target;
mod free_ends;
mod pool;
mod request;
mod setter;
mod shortfall;
mod sweep;
mod taste;

use std::ops::RangeInclusive;

use ladder_format::Result;
use ladder_query::Index;
use serde::Serialize;

use self::fixed_target::FixedTarget;
use self::free_ends::FreeEnds;
pub use self::request::Request;
use self::setter::Setter;

/// The puzzles that answer a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// No two have the same pair of ends, in either order.
    pub puzzles: Vec<Puzzle>,
    /// If there are fewer than were asked for, a sentence that says which constraint to relax.
    pub shortfall: Option<String>,
}

/// One puzzle, in the shape of its JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    /// The first word.
    pub from: String,
    /// The last word.
    pub to: String,
    /// Par: the fewest steps over the whole dictionary.
    pub steps: usize,
    /// The number of ladders at par, over the whole dictionary.
    pub solutions: u64,
    /// One of them, in words that are fit to show.
    pub ladder: Vec<String>,
    /// From 1 to 5.
    pub difficulty: u8,
}

/// A supply of puzzles that never repeats one.
trait Source {
    /// Another puzzle of this many steps, while there is one.
    fn next(&mut self, setter: &mut Setter, steps: usize) -> Result<Option<Puzzle>>;
}

/// Makes a pack. The same words and request give the same pack everywhere.
pub fn generate(index: &Index, request: &Request) -> Result<Pack> {
    request.check(index)?;
    let mut setter = Setter::new(index, request)?;
    let puzzles = fill(&mut setter)?;
    let is_short = puzzles.len() < request.count;
    let shortfall = is_short.then(|| shortfall::explain(&setter, puzzles.len())).transpose()?;
    Ok(Pack { puzzles, shortfall })
}

fn fill(setter: &mut Setter) -> Result<Vec<Puzzle>> {
    let request = setter.request;
    let mut source: Box<dyn Source> = match &request.to {
        Some(to) => Box::new(FixedTarget::new(setter, to)?),
        None => Box::new(FreeEnds::new(setter)),
    };
    let mut puzzles = Vec::new();
    for steps in request.step_ranges() {
        deal(setter, &mut *source, steps, &mut puzzles)?;
    }
    Ok(puzzles)
}

/// Adds puzzles in rounds. A round has one of each number of steps that is left, in random order.
fn deal(
    setter: &mut Setter,
    source: &mut dyn Source,
    steps: RangeInclusive<usize>,
    puzzles: &mut Vec<Puzzle>,
) -> Result<()> {
    let mut round: Vec<_> = (*steps.start()..=setter.pool.most_steps().min(*steps.end())).collect();
    let (mut too_many_steps, mut is_first_round) = (usize::MAX, true);
    let is_done = |setter: &Setter, made| made == setter.request.count || setter.is_spent();
    while !round.is_empty() && !is_done(setter, puzzles.len()) {
        setter.dice.shuffle(&mut round);
        for steps in std::mem::take(&mut round) {
            if is_done(setter, puzzles.len()) {
                return Ok(());
            }
            if steps >= too_many_steps {
                continue;
            }
            match source.next(setter, steps)? {
                Some(puzzle) => {
                    puzzles.push(puzzle);
                    round.push(steps);
                }
                // The tail of a puzzle is a puzzle too, so there is no longer one either.
                None if is_first_round && setter.pool.shows_only_ends() => too_many_steps = steps,
                None => {}
            }
        }
        is_first_round = false;
    }
    Ok(())
}
