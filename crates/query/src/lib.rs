//! Answers questions from an index, by breadth-first search over petgraph or from distance tables.
//!
//! This crate is internal. The `word-ladder` crate re-exports the parts that are stable.

mod answer;
mod bars;
mod bfs;
mod count;
mod demand;
mod diameter;
mod earned;
mod follow;
mod graph;
mod hamming;
mod ids;
mod index;
mod ladder;
mod lexicon;
mod links;
mod listing;
mod narrowing;
mod nearby;
mod room;
mod routes;
mod row_cache;
mod short;
mod solver;
mod stats;
mod step_matrix;
mod sweep;
mod table;
mod verify;
mod visit;
mod visit_edges;
mod walk;

pub use answer::{Answer, Ask};
pub use bfs::{BfsScratch, Meeting, bidirectional_bfs};
pub use count::Count;
pub use demand::Demand;
pub use graph::Graph;
pub use index::Index;
pub use ladder::Ladder;
pub use ladder_format::{Error, ErrorKind, Result};
pub use listing::Listing;
pub use narrowing::Narrowing;
pub use solver::{
    Diagram, DiagramWord, Ladders, MAX_EXTRA_STEPS, Padded, Solved, Solver, foresee, solve_many,
};
pub use stats::{Shape, Stats};
pub use step_matrix::StepMatrix;
