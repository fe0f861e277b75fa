//! The `ladder` command: flags in, text out.

mod commands;
mod escape;
mod flags;
mod progress;
mod terminal;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Command, Outcome};

/// Finds word ladders: cold, cord, card, ward, warm.
///
/// A step changes one letter, and every word between the two ends must be in the dictionary.
/// Without --index, --dict or --words, that is the built-in English one.
#[derive(Parser)]
#[command(name = "ladder", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  ladder solve cold warm
  ladder index words.txt -o words.idx
  ladder batch pairs.txt --index words.idx --paths

Exit status: 0 answered, 1 the answer is \"no\", 2 an error.";

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(Outcome::Yes) => ExitCode::SUCCESS,
        Ok(Outcome::No) => ExitCode::from(1),
        Ok(Outcome::BadInput) => ExitCode::from(2),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(explain(&error));
            ExitCode::from(2)
        }
    }
}

/// Files that are read have errors of their own, so a bare I/O error is about the output.
fn explain(error: &anyhow::Error) -> String {
    match error.chain().next().and_then(|error| error.downcast_ref::<io::Error>()) {
        Some(error) => format!("cannot write to standard output: {error}"),
        None => format!("{error:#}"),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
