//! Filling a pack from a source, with its pars evenly mixed.

use std::ops::RangeInclusive;

use ladder_format::Result;
use ladder_query::{Demand, foresee};

use super::fixed_target::FixedTarget;
use super::free_ends::FreeEnds;
use super::pack::Puzzle;
use super::setter::Setter;
use super::source::Source;

pub fn fill(setter: &mut Setter) -> Result<Vec<Puzzle>> {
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
            let (made, wanted) = (puzzles.len() as u64, setter.request.count as u64);
            foresee(&mut setter.solver, Demand::of_input(made + 1, wanted - made));
            match source.next(setter, steps)? {
                Some(puzzle) => {
                    puzzles.push(puzzle);
                    round.push(steps);
                }
                // The tail of a puzzle is a puzzle too, so there is no longer one either.
                None if is_first_round && setter.pool.shows_only_ends => too_many_steps = steps,
                None => {}
            }
        }
        is_first_round = false;
    }
    Ok(())
}
