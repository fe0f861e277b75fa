//! The benchmark's workloads and its Rust peers. `cargo xtask bench` runs it in a workload's folder.

mod buckets;
mod inputs;
mod library;
mod stock;
mod textbook;

use std::fs;
use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use serde_json::json;

/// A solver gets as many of the pairs as it answers in this time, within these limits.
const SECONDS: f64 = 1.0;
const PAIRS: std::ops::Range<usize> = 10..200_000;
const ROUNDS: usize = 3;

#[derive(Parser)]
enum Task {
    /// Write random DNA strings to words.txt
    Dna,
    /// Write pairs.txt, apart.txt and the Python peers' input
    Pairs { count: usize },
    /// Build the graph with a HashMap of wildcard patterns
    Buckets,
    /// Search by trying every letter in every place
    Textbook,
    /// Search with petgraph's Dijkstra
    Dijkstra,
    /// Search with petgraph's A*
    Astar,
    /// Find ladders with this library, without tables
    Search,
    /// Count them
    Count,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Dna => inputs::write_dna(),
        Task::Pairs { count } => inputs::write_pairs(count),
        Task::Buckets => buckets::run(),
        Task::Textbook => textbook::run(),
        Task::Dijkstra => stock::run_dijkstra(),
        Task::Astar => stock::run_astar(),
        Task::Search => library::run_search(),
        Task::Count => library::run_count(),
    }
}

fn read_pairs() -> Result<Vec<[String; 2]>> {
    let text = fs::read_to_string("pairs.txt")?;
    let pairs = text.lines().take(PAIRS.end).filter_map(|line| line.split_once(' '));
    Ok(pairs.map(|(from, to)| [from, to].map(str::to_owned)).collect())
}

/// Times `solve` and prints the trial. The first pass warms it up and settles how many pairs it gets.
fn time<P, A>(pairs: &[P], mut solve: impl FnMut(&P) -> A, mut length: impl FnMut(&P, A) -> usize) {
    let (start, mut lengths) = (Instant::now(), Vec::new());
    for pair in pairs {
        lengths.push(length(pair, solve(pair)));
        if lengths.len() >= PAIRS.start && start.elapsed().as_secs_f64() > SECONDS {
            break;
        }
    }
    let round = |_| {
        let start = Instant::now();
        pairs[..lengths.len()].iter().for_each(|pair| drop(std::hint::black_box(solve(pair))));
        start.elapsed().as_secs_f64() / lengths.len() as f64
    };
    println!("{}", json!({"rounds": Vec::from_iter((0..ROUNDS).map(round)), "lengths": lengths}));
}
