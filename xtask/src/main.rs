//! Development tasks.

mod dictionary;

use clap::Parser;

/// Development tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerate the English word data in data/
    Dictionary(dictionary::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Dictionary(args) => dictionary::run(args),
    }
}
