//! `ladder check`

use std::borrow::Cow;
use std::fmt;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;
use ladder_format::printable;
use ladder_indexer::DEFAULT_TABLE_BUDGET;
use ladder_puzzle::{Entry, Fault, Grade, Grader, read_records, split_ladder};
use ladder_wordlist::{Source, read_text};
use serde::Serialize;

use super::{Outcome, note_if_unlisted};
use crate::flags::{DictionaryFlags, NarrowingFlags};
use crate::terminal::{self, counted, grouped};

/// Filling this much table takes about as long as the searches for one byte of ladders.
const TABLE_PER_BYTE: u64 = 32;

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
        Some(path) => check_file(&args, &Source::from_arg(path)),
        None => check_one(&args),
    }
}

fn check_one(args: &Args) -> Result<Outcome> {
    let index = args.dictionary.open()?;
    let ladder: Vec<_> =
        args.ladder.iter().flat_map(|text| split_ladder(text, index.spelling())).collect();
    if ladder.len() < 2 && args.ladder.iter().any(|text| PathBuf::from(text).is_file()) {
        bail!("to check the ladders in a file, put --file before its name");
    }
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

/// One line of the results for a file.
#[derive(Serialize)]
struct Row<'a> {
    record: usize,
    line: usize,
    from: Option<Cow<'a, str>>,
    to: Option<Cow<'a, str>>,
    #[serde(flatten)]
    grade: &'a Grade,
}

fn check_file(args: &Args, source: &Source) -> Result<Outcome> {
    if *source == Source::Stdin && (args.dictionary.reads_stdin() || args.narrowing.reads_stdin()) {
        bail!("standard input cannot be both the ladders and a list; name a file for one of them");
    }
    let name = printable(&source.to_string()).into_owned();
    let text = read_text(source, args.dictionary.reading.encoding)?;
    let budget = DEFAULT_TABLE_BUDGET.min(text.len() as u64 * TABLE_PER_BYTE);
    let index = args.dictionary.open_with_tables(budget)?;
    let mut grader = Grader::new(index, &args.narrowing.resolve(index, &args.dictionary)?)?;

    let (mut out, mut tally) = (terminal::stdout(), Tally::default());
    for (number, Entry { line, record }) in (1..).zip(read_records(&text, index.spelling())) {
        let ends = record.as_ref().map_or([None; 2], |record| record.ends());
        let [from, to] = ends.map(|end| end.map(|end| index.spelling().normalize(end)));
        let grade = match &record {
            Ok(record) => grader.audit(record)?,
            Err(cause) => {
                terminal::error(format_args!("{name}: line {line}: {cause}"));
                Grade::faulty(None, cause.clone())
            }
        };
        tally.add(&grade, record.is_ok());
        if let (true, Some(from), Some(to)) = (grade.valid, &from, &to) {
            tally.unlisted += usize::from(!index.contains(from)? || !index.contains(to)?);
        }
        let row = Row { record: number, line, from, to, grade: &grade };
        match args.format {
            Format::Text => writeln!(out, "{row}")?,
            Format::Json => terminal::write_json(&mut out, &row)?,
        }
    }
    out.flush()?;
    if tally.records == 0 {
        bail!("{name} has no ladders; give a pack from `ladder generate`, or one ladder a line");
    }
    tally.report();
    Ok(tally.outcome())
}

#[derive(Default)]
struct Tally {
    records: usize,
    valid: usize,
    over_par: usize,
    unreadable: usize,
    /// Valid, with an end that is not in the dictionary.
    unlisted: usize,
}

impl Tally {
    fn add(&mut self, grade: &Grade, was_read: bool) {
        self.records += 1;
        self.valid += usize::from(grade.valid);
        self.over_par += usize::from(grade.valid && grade.optimal == Some(false));
        self.unreadable += usize::from(!was_read);
    }

    fn report(&self) {
        if self.unlisted > 0 {
            let records = counted(self.unlisted, "record");
            terminal::note(format_args!("--strict would fail {records} for an unlisted end"));
        }
        let unless_none = |number, before, after| match number {
            0 => String::new(),
            _ => format!("{before}{}{after}", grouped(number)),
        };
        terminal::report(format_args!(
            "{}: {} valid{}, {} invalid{}",
            counted(self.records, "record"),
            grouped(self.valid),
            unless_none(self.over_par, " (", " over par)"),
            grouped(self.records - self.valid - self.unreadable),
            unless_none(self.unreadable, ", ", " unreadable"),
        ));
    }

    fn outcome(&self) -> Outcome {
        match self.unreadable {
            0 if self.valid == self.records => Outcome::Yes,
            0 => Outcome::No,
            _ => Outcome::BadInput,
        }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}. ", self.record)?;
        if let (Some(from), Some(to)) = (&self.from, &self.to) {
            write!(f, "{:.40} to {:.40}: ", printable(from), printable(to))?;
        }
        Verdict(self.grade).fmt(f)
    }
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
            (None, None, par) => write!(f, "valid, par {par}"),
            (None, Some(steps), par) if steps == par => {
                write!(f, "valid, {}, at par", counted(steps, "step"))
            }
            (None, Some(steps), par) => {
                write!(f, "valid, {}, par is {par}", counted(steps, "step"))
            }
        }
    }
}
