//! Numbering the core so that near words get near numbers.
//!
//! A query then finds a word's neighbours in few cache lines of a row, and a batch of searches
//! that start close together shares most of its work.

use crate::adjacency::ComponentGraph;

/// The cells in a cache line.
const CLUSTER: usize = 64;

pub struct Core {
    /// The word at each place.
    pub words: Vec<usize>,
    /// The place of each word that has one.
    pub places: Vec<Option<u16>>,
}

impl Core {
    pub fn new(graph: ComponentGraph, is_core: impl Fn(usize) -> bool) -> Self {
        let mut core = Self { words: Vec::new(), places: vec![None; graph.len()] };
        // Each cluster is the unnumbered core words nearest to a seed. The next one seeds the next.
        let mut seed = Some(0);
        while let Some(start) = seed.take() {
            let full = core.words.len() + CLUSTER;
            graph.breadth_first(start, |word, _| {
                if is_core(word) && core.places[word].is_none() {
                    if core.words.len() == full {
                        seed = Some(word);
                    } else {
                        core.places[word] = Some(core.words.len() as u16);
                        core.words.push(word);
                    }
                }
                seed.is_none()
            });
        }
        core
    }
}
