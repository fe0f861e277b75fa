//! The square of distances between core words, by bit-parallel breadth-first search.
//!
//! One pass searches from many sources at once. Each word holds one bit for each source that has
//! reached it, so following an edge for all of them is a few instructions (Then and others, "The
//! More the Merrier: Efficient Multi-Source Graph Traversal", VLDB 2014).

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;

use super::core::Core;
use super::skeleton;
use crate::adjacency::ComponentGraph;

const LANES: usize = 4;
const BATCH: usize = LANES * 64;

/// One bit for each source of a batch.
type Sources = [u64; LANES];

pub struct Matrix {
    pub cells: Vec<u8>,
    side: usize,
}

impl Matrix {
    /// `advance` hears how many more rows are done.
    pub fn fill(graph: ComponentGraph, core: &Core, advance: &(dyn Fn(u64) + Sync)) -> Self {
        let side = core.words.len();
        let skeleton = skeleton::of(graph, core);
        let graph = skeleton.component(0..skeleton.offsets.len() - 1);
        let cells = Mutex::new(vec![0; side * side]);
        (0..side).into_par_iter().step_by(BATCH).for_each(|first| {
            let sources = first..side.min(first + BATCH);
            // Distances are symmetric, so what a word learns of the batch is a piece of its row.
            let pieces = search(graph, side, sources.clone());
            let mut cells = cells.lock().expect("no thread panics while copying");
            for (row, piece) in cells.chunks_mut(side).zip(&pieces) {
                row[sources.clone()].copy_from_slice(&piece[..sources.len()]);
            }
            advance(sources.len() as u64);
        });
        Self { cells: cells.into_inner().expect("no thread panics while copying"), side }
    }

    #[inline]
    pub fn steps(&self, from: u16, to: u16) -> u16 {
        self.cells[usize::from(from) * self.side + usize::from(to)].into()
    }
}

/// Each core word's distance from each of `sources`.
fn search(graph: ComponentGraph, side: usize, sources: Range<usize>) -> Vec<[u8; BATCH]> {
    let mut distances = vec![[0; BATCH]; side];
    let mut seen = vec![Sources::default(); graph.len()];
    let mut arriving = seen.clone();
    for (bit, source) in sources.enumerate() {
        arriving[source][bit / 64] = 1 << (bit % 64);
    }
    let mut frontier: Vec<(usize, Sources)> = Vec::new();
    for steps in 0..=u8::MAX {
        frontier.clear();
        for (word, (arrived, seen)) in arriving.iter().zip(&mut seen).enumerate() {
            let new: Sources = std::array::from_fn(|lane| arrived[lane] & !seen[lane]);
            if new.iter().fold(0, |any, lane| any | lane) != 0 {
                *seen = *arrived;
                frontier.push((word, new));
            }
        }
        if frontier.is_empty() {
            break;
        }
        for &(word, new) in &frontier {
            for neighbor in graph.neighbors(word) {
                let arrived = &mut arriving[neighbor];
                *arrived = std::array::from_fn(|lane| arrived[lane] | new[lane]);
            }
            if let Some(cells) = distances.get_mut(word) {
                record(cells, new, steps);
            }
        }
    }
    distances
}

/// Sets the cell of each new source to `steps`, eight cells at a time.
fn record(cells: &mut [u8; BATCH], new: Sources, steps: u8) {
    /// Each bit of a byte, moved to a byte of its own.
    const SPREAD: [u64; 256] = {
        let mut spread = [0; 256];
        let mut byte = 1;
        while byte < 256 {
            spread[byte] = spread[byte >> 1] << 8 | byte as u64 & 1;
            byte += 1;
        }
        spread
    };
    for (cells, lane) in cells.as_chunks_mut::<64>().0.iter_mut().zip(new) {
        if lane != 0 {
            for (eight, bits) in cells.as_chunks_mut().0.iter_mut().zip(lane.to_le_bytes()) {
                let added = SPREAD[usize::from(bits)] * u64::from(steps);
                *eight = (u64::from_le_bytes(*eight) | added).to_le_bytes();
            }
        }
    }
}
