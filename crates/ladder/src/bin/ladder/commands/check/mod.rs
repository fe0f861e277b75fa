//! `ladder check`

mod file;

use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use ladder_puzzle::{Fault, Grade, Grader, split_ladder};
use ladder_wordlist::Source;

use super::{Outcome, note_if_unlisted};
use crate::flags::{DictionaryFlags, NarrowingFlags};
use crate::terminal::{self, counted};

/// Grade a ladder, or a file of them, against the rules and par
///
/// Any legal ladder passes, however long. --strict, --top, --avoid and --avoid-file decide what is
/// legal, while par always counts every word in the dictionary. The exit status is 1 if a ladder
/// fails, and 2 if a record cannot be read.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ladder check cold cord card ward warm
  ladder check --file year.json --index words.idx --strict
  ladder check --file answers.txt --format json > grades.jsonl")]
pub struct Args {
    /// The words of a ladder, both ends included
    #[arg(value_name = "WORD", required_unless_present = "file", conflicts_with = "file")]
    ladder: Vec<String>,
    /// A pack from `ladder generate`, or one ladder a line; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// How to print the grades
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    narrowing: NarrowingFlags,
    #[command(flatten)]
    dictionary: DictionaryFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
}

pub fn run(args: Args) -> Result<Outcome> {
    match &args.file {
        Some(path) => file::run(&args, &Source::from_arg(path)),
        None => check_one(&args),
    }
}

fn check_one(args: &Args) -> Result<Outcome> {
    let index = args.dictionary.open()?;
    let ladder: Vec<_> =
        args.ladder.iter().flat_map(|text| split_ladder(text, index.spelling())).collect();
    if matches!(&args.ladder[..], [only] if Path::new(only).is_file()) {
        bail!("to check the ladders in a file, put --file before its name");
    }
    ensure!(ladder.len() > 1, "a ladder has at least two words; give them all, ends included");
    let narrowing = args.narrowing.resolve(index, &args.dictionary)?;
    let grade = Grader::new(index, &narrowing)?.grade(&ladder)?;
    if grade.valid {
        let ends = ladder.iter().take(1).chain(ladder.last().filter(|&last| *last != ladder[0]));
        ends.into_iter().try_for_each(|end| note_if_unlisted(index, end))?;
    }
    let mut out = terminal::stdout();
    match args.format {
        Format::Text => writeln!(out, "{}", Verdict(&grade))?,
        Format::Json => terminal::write_json(&mut out, &grade)?,
    }
    out.flush()?;
    Ok(if grade.valid { Outcome::Yes } else { Outcome::No })
}

/// A grade in words.
struct Verdict<'a>(&'a Grade);

impl fmt::Display for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.0.error, self.0.steps, self.0.par.unwrap_or(0)) {
            (Some(Fault { step: Some(step), reason }), ..) => {
                write!(f, "invalid at step {step}: {reason}")
            }
            (Some(Fault { reason, .. }), ..) => write!(f, "invalid: {reason}"),
            (None, None, par) => write!(f, "valid ends, par {par}; no ladder was given"),
            (None, Some(steps), par) if steps == par => {
                write!(f, "valid, {}, at par", counted(steps, "step"))
            }
            (None, Some(steps), par) => {
                write!(f, "valid, {}, par is {par}", counted(steps, "step"))
            }
        }
    }
}
