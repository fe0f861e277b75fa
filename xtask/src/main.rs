//! Development tasks.

mod bench;
mod build_index;
mod dictionary;
mod workspace;

use clap::Parser;

/// Development tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Index a word list, and print the command that queries the index
    BuildIndex(build_index::Args),
    /// Measure ladder and its peers, and check that their answers agree
    Bench(bench::Args),
    /// Regenerate the English word data in data/
    Dictionary(dictionary::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::BuildIndex(args) => build_index::run(args),
        Task::Bench(args) => bench::run(args),
        Task::Dictionary(args) => dictionary::run(args),
    }
}
