//! `ladder check --file`

use std::borrow::Cow;
use std::fmt;
use std::io::Write;

use anyhow::{Result, bail};
use ladder_format::printable;
use ladder_indexer::DEFAULT_TABLE_BUDGET;
use ladder_puzzle::{Entry, Grade, Grader, read_records};
use ladder_wordlist::{Source, read_text};
use rayon::prelude::*;
use serde::Serialize;
use word_ladder::Index;

use super::{Args, Format, Verdict};
use crate::commands::Outcome;
use crate::terminal::{self, counted, grouped};

/// Filling this much table takes about as long as the searches for one byte of ladders.
const TABLE_PER_BYTE: u64 = 32;
/// The records that one thread grades at a time.
const SHARE: usize = 1024;

/// One line of the results.
#[derive(Serialize)]
struct Row<'a> {
    record: usize,
    line: usize,
    from: Option<Cow<'a, str>>,
    to: Option<Cow<'a, str>>,
    #[serde(flatten)]
    grade: Grade,
    #[serde(skip)]
    has_unlisted_end: bool,
}

pub fn run(args: &Args, source: &Source) -> Result<Outcome> {
    if *source == Source::Stdin && (args.dictionary.reads_stdin() || args.narrowing.reads_stdin()) {
        bail!("standard input cannot be both the ladders and a list; name a file for one of them");
    }
    let name = printable(&source.to_string()).into_owned();
    let text = read_text(source, args.dictionary.reading.encoding)?;
    let budget = DEFAULT_TABLE_BUDGET.min(text.len() as u64 * TABLE_PER_BYTE);
    let index = args.dictionary.open_with_tables(budget)?;
    let narrowing = args.narrowing.resolve(index, &args.dictionary)?;
    let graders = (0..rayon::current_num_threads()).map(|_| Grader::new(index, &narrowing));
    let mut graders = graders.collect::<Result<Vec<_>, _>>()?;

    let (mut out, mut tally) = (terminal::stdout(), Tally::default());
    let mut entries = (1..).zip(read_records(&text, index.spelling()));
    let batch_len = SHARE * graders.len();
    let mut read = || Vec::from_iter(entries.by_ref().take(batch_len));
    let mut next = read();
    while !next.is_empty() {
        let (batch, mut rows) = (next, Ok(Vec::new()));
        // Reading takes one thread, so it goes on while the others grade.
        next = rayon::in_place_scope(|scope| {
            scope.spawn(|_| rows = grade(index, &mut graders, &batch));
            read()
        });
        for ((_, entry), row) in batch.iter().zip(rows?.iter().flatten()) {
            if let Err(cause) = &entry.record {
                terminal::error(format_args!("{name}: line {}: {cause}", entry.line));
            }
            tally.add(row, entry.record.is_ok());
            match args.format {
                Format::Text => writeln!(out, "{row}")?,
                Format::Json => terminal::write_json(&mut out, row)?,
            }
        }
    }
    out.flush()?;
    if tally.records == 0 {
        bail!("{name} has no ladders; give a pack from `ladder generate`, or one ladder a line");
    }
    tally.report();
    Ok(tally.outcome())
}

/// The rows of numbered entries, a share for each grader.
fn grade<'a>(
    index: &Index,
    graders: &mut [Grader],
    batch: &'a [(usize, Entry)],
) -> Result<Vec<Vec<Row<'a>>>> {
    let shares = batch.par_chunks(SHARE).zip(graders).map(|(share, grader)| {
        share.iter().map(|(number, entry)| Row::new(index, grader, *number, entry)).collect()
    });
    shares.collect()
}

impl<'a> Row<'a> {
    fn new(index: &Index, grader: &mut Grader, record: usize, entry: &'a Entry) -> Result<Self> {
        let (grade, ends) = match &entry.record {
            Ok(record) => (grader.audit(record)?, record.ends()),
            Err(cause) => (Grade::faulty(None, cause.clone()), [None; 2]),
        };
        let mut has_unlisted_end = false;
        for end in ends.into_iter().flatten().filter(|_| grade.valid) {
            has_unlisted_end |= !grader.contains(end)?;
        }
        let [from, to] = ends.map(|end| end.map(|end| index.spelling().normalize(end)));
        Ok(Self { record, line: entry.line, from, to, grade, has_unlisted_end })
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}. ", self.record)?;
        if let (Some(from), Some(to)) = (&self.from, &self.to) {
            write!(f, "{:.40} to {:.40}: ", printable(from), printable(to))?;
        }
        Verdict(&self.grade).fmt(f)
    }
}

#[derive(Default)]
struct Tally {
    records: usize,
    valid: usize,
    over_par: usize,
    unreadable: usize,
    /// Valid, with an end that is not in the dictionary.
    unlisted: usize,
    /// Valid, with ends and no ladder.
    ends_only: usize,
}

impl Tally {
    fn add(&mut self, Row { grade, has_unlisted_end, .. }: &Row, was_read: bool) {
        self.records += 1;
        self.valid += usize::from(grade.valid);
        self.over_par += usize::from(grade.valid && grade.optimal == Some(false));
        self.unreadable += usize::from(!was_read);
        self.ends_only += usize::from(grade.valid && grade.steps.is_none());
        self.unlisted += usize::from(*has_unlisted_end);
    }

    fn report(&self) {
        if self.ends_only > 0 {
            terminal::note(format_args!(
                "only the ends and par of {} were checked; \
                 if the file has ladders too, name their column or key \"ladder\"",
                counted(self.ends_only, "record")
            ));
        }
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
