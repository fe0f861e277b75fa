//! The part of a component that ladders between core words can pass through.
//!
//! Filling the matrix searches this graph hundreds of times, so it pays to drop the dead ends and
//! to renumber the rest with near words close together.

use super::core::Core;
use crate::adjacency::{Adjacency, ComponentGraph};

/// The graph of the words that remain. Core words come first, each numbered by its place.
pub fn of(graph: ComponentGraph, core: &Core) -> Adjacency {
    let degrees = degrees_without_dead_ends(graph, core);
    let mut words = core.words.clone();
    let mut numbers: Vec<_> = core.places.iter().map(|place| place.map(u32::from)).collect();
    let mut skeleton = Adjacency { offsets: vec![0], edges: Vec::new() };
    while let Some(&word) = words.get(skeleton.offsets.len() - 1) {
        for neighbor in graph.neighbors(word).filter(|&neighbor| degrees[neighbor] > 0) {
            skeleton.edges.push(*numbers[neighbor].get_or_insert_with(|| {
                words.push(neighbor);
                words.len() as u32 - 1
            }));
        }
        skeleton.offsets.push(skeleton.edges.len() as u32);
    }
    skeleton
}

/// A word outside the core with one neighbour leads nowhere, and then that neighbour may not either.
fn degrees_without_dead_ends(graph: ComponentGraph, core: &Core) -> Vec<usize> {
    let mut degrees: Vec<_> = (0..graph.len()).map(|word| graph.neighbors(word).len()).collect();
    for mut word in 0..graph.len() {
        while degrees[word] == 1 && core.places[word].is_none() {
            degrees[word] = 0;
            let Some(next) = graph.neighbors(word).find(|&next| degrees[next] > 0) else { break };
            degrees[next] -= 1;
            word = next;
        }
    }
    degrees
}
