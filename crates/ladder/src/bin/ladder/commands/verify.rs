//! `ladder verify`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use indicatif::HumanBytes;
use ladder_format::printable;
use word_ladder::Index;

use super::Outcome;
use crate::progress::Progress;
use crate::terminal::counted;

/// Check a whole index for damage
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ladder verify words.idx")]
pub struct Args {
    /// The index
    file: PathBuf,
}

pub fn run(args: Args) -> Result<Outcome> {
    let index = Index::open(&args.file)?;
    let progress = Progress::new("Checking");
    index.verify()?;
    drop(progress);
    writeln!(
        io::stdout(),
        "{} is sound: {}, {}, {}",
        printable(&args.file.to_string_lossy()),
        counted(index.word_count(), "word"),
        counted(index.table_count(), "distance table"),
        HumanBytes(index.size()),
    )?;
    Ok(Outcome::Yes)
}
