//! `ladder calendar`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, ensure};
use word_ladder::{
    Calendar, CalendarReport, CalendarRequest, CalendarSettings, ChangeKind, Date, ErrorKind,
    Steps, Week, printable,
};

use super::Outcome;
use crate::flags::{Remembered, Sources, parse_positive, random_seed};
use crate::progress::Progress;
use crate::terminal::{self, counted};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ladder calendar days.json --start 2027-01-04 --days 1096 --week 1,2,2,3,4,5,3 --letters 4
  ladder calendar days.json --days 1500
  ladder calendar days.json --check")]
pub struct Args {
    /// The calendar, as JSON; it is made if it does not exist
    file: PathBuf,
    /// The first day of a new file, such as 2027-01-04 [default: today]
    #[arg(long, value_name = "DATE")]
    start: Option<Date>,
    /// The length of the whole calendar, which is never shortened [default: as it is; 365 if new]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    days: Option<usize>,
    /// Days up to this one keep their ends, whatever happens [default: today]
    #[arg(long, value_name = "DATE")]
    published: Option<Date>,
    /// Write nothing, and exit with 1 if anything would change
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    sources: Remembered,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Choosing puzzles")]
struct Choices {
    /// The difficulty from Monday to Sunday, each from 1 to 5 [default: mixed]
    #[arg(long, value_name = "A,…,G")]
    week: Option<Week>,
    /// No end, and no run of four words, comes again within N days [default: 180]
    #[arg(long, value_name = "N")]
    rest: Option<u32>,
    /// The letters in each end [default: 4, or any if few such words connect]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    letters: Option<usize>,
    /// Par, or an inclusive range [default: 4..6, or 3..8 with --week]
    #[arg(long, value_name = "N|MIN..MAX")]
    steps: Option<Steps>,
    /// Decides every choice [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only puzzles that have exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// End every puzzle at this word
    #[arg(long, value_name = "WORD")]
    to: Option<String>,
    /// Require the --to word to be in the dictionary
    #[arg(long, alias = "strict-to")]
    strict: bool,
    /// Show only the N most common words, and those tied with the last [default: familiar words]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
    /// Never show these words
    #[arg(long, value_delimiter = ',', value_name = "WORD,…")]
    avoid: Option<Vec<String>>,
    /// Let puzzles show these words, though offensive or rare
    #[arg(long, value_delimiter = ',', value_name = "WORD,…")]
    allow: Option<Vec<String>>,
    /// Let puzzles show offensive, sensitive and mild words
    #[arg(long)]
    allow_offensive: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let before = read(&args.file)?;
    let mut calendar = before.clone().unwrap_or_default();
    args.choices.apply(&mut calendar.settings);
    args.sources.apply(&mut calendar.settings, &args.file)?;
    let sources = Sources::recall(&calendar.settings, &args.file)?;
    let index = sources.dictionary.open()?;

    let mut request = CalendarRequest::new(today());
    (request.start, request.days, request.published) = (args.start, args.days, args.published);
    request.seed = random_seed();
    (request.avoid, request.ends) =
        (sources.avoid(&calendar.settings, &index)?, sources.ends(&index)?);
    let report = {
        let _progress = Progress::new("Making puzzles");
        request.update(&mut calendar, &index)?
    };

    let name = printable(&args.file.to_string_lossy()).into_owned();
    // Settings that gave no day at all are not worth remembering.
    let is_changed = before.as_ref() != Some(&calendar) && calendar.first_day().is_some();
    if is_changed && !args.check {
        ensure!(
            read(&args.file)? == before,
            "{name} was changed meanwhile, so nothing was written; run this again"
        );
        crate::files::clean_up_if_interrupted();
        calendar.save(&args.file)?;
    }
    terminal::print(|out| {
        if before.is_some_and(|before| before.settings != calendar.settings) {
            writeln!(
                out,
                "settings: {}",
                printable(&word_ladder::serde_json::to_string(&calendar.settings)?)
            )?;
        }
        write_changes(out, &report)?;
        let state = match (is_changed, args.check) {
            (false, _) => "is unchanged, with",
            (true, false) => "now has",
            (true, true) => "would change, and have",
        };
        if let Some((first, last)) = calendar.first_day().zip(calendar.last_day()) {
            writeln!(
                out,
                "{name} {state} {}, from {first} to {last}",
                counted(calendar.days().len(), "day")
            )?;
        }
        Ok(())
    })?;
    terminal::notes(&report.warnings);
    for day in &report.unfit {
        terminal::note(format_args!("{} is unfit: {}", day.date, terminal::worded(&day.reason)));
    }
    terminal::notes(&report.shortfall);
    Ok(Outcome::of(report.is_sound() && !(args.check && is_changed)))
}

pub fn today() -> Date {
    Date::latest_at(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs()))
}

fn read(file: &Path) -> Result<Option<Calendar>> {
    ensure!(
        file != "-" && (file.is_file() || !file.exists()),
        "a calendar is written back, so name a regular file"
    );
    match Calendar::read(file) {
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::NotFound) => Ok(None),
        calendar => Ok(Some(calendar?)),
    }
}

/// A line for each day that was there, and one for all that are new.
fn write_changes(out: &mut impl Write, report: &CalendarReport) -> io::Result<()> {
    let mut added = 0;
    for change in &report.changes {
        match change.kind {
            ChangeKind::Added => added += 1,
            kind => writeln!(out, "{} {kind}: {}", change.date, terminal::worded(&change.detail))?,
        }
    }
    if added > 0 { writeln!(out, "{} added", counted(added, "day")) } else { Ok(()) }
}

impl Choices {
    fn apply(self, settings: &mut CalendarSettings) {
        fn replace<T>(setting: &mut Option<T>, flag: Option<T>) {
            *setting = flag.or(setting.take());
        }
        replace(&mut settings.week, self.week);
        replace(&mut settings.rest, self.rest);
        replace(&mut settings.letters, self.letters);
        replace(&mut settings.steps, self.steps);
        replace(&mut settings.seed, self.seed);
        replace(&mut settings.to, self.to);
        replace(&mut settings.top, self.top);
        settings.unique |= self.unique;
        settings.strict |= self.strict;
        settings.allow_offensive |= self.allow_offensive;
        for (setting, words) in
            [(&mut settings.avoid, self.avoid), (&mut settings.allow, self.allow)]
        {
            if let Some(words) = words {
                *setting = words.into_iter().filter(|word| !word.is_empty()).collect();
            }
        }
    }
}
