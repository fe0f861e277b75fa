//! Each word's first steps towards the core.
//!
//! To step towards a core word, a query could weigh every gate of every neighbour. The exits are
//! that list made ahead of time, without the entries that can never win.

use ladder_format::layout::{Exit, ExitBlock, Gate};

use super::matrix::Matrix;
use super::regions::Regions;
use crate::adjacency::ComponentGraph;

pub fn of_word(
    word: usize,
    graph: ComponentGraph,
    regions: &Regions,
    matrix: &Matrix,
) -> Vec<ExitBlock> {
    let mut exits: Vec<Exit> = Vec::new();
    for neighbor in graph.neighbors(word) {
        for &Gate { core, steps } in regions.gates_of(neighbor) {
            let steps = steps + 1;
            let is_shorter = |own: &Gate| own.steps + matrix.steps(core, own.core) < steps;
            // An earlier exit wins a tie, since its neighbour comes first in the alphabet.
            let is_as_short = |earlier: &Exit| {
                earlier.steps() as u16 + matrix.steps(core, earlier.core() as u16) <= steps
            };
            if steps == 1
                || !(regions.gates_of(word).iter().any(is_shorter) || exits.iter().any(is_as_short))
            {
                exits.push(Exit::new(neighbor as u32, Gate { core, steps }));
            }
        }
    }
    let pad = |some: &[Exit]| std::array::from_fn(|at| some[at.min(some.len() - 1)]);
    exits.chunks(8).map(pad).collect()
}
