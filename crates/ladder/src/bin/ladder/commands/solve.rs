//! `ladder solve`

use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::ValueEnum;
use clap::builder::styling::AnsiColor;
use ladder_query::{Answer, Ask, DEFAULT_LIMIT, MAX_EXTRA_STEPS};
use word_ladder::{Ladders, Spelling};

use super::{Outcome, note_if_unlisted};
use crate::escape;
use crate::flags::{DictionaryFlags, NarrowingFlags};
use crate::terminal::{self, counted, grouped};

/// Find a shortest ladder between two words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ladder solve cold warm
  ladder solve hit cog --words hot,dot,dog,lot,log --format json
  ladder solve head tail --all --avoid teal
  ladder solve black white --all --format dot | dot -Tsvg > ladders.svg")]
pub struct Args {
    /// The first word, which need not be in the dictionary
    from: String,
    /// The last word, likewise
    to: String,
    /// How to print the answer; length prints the number of words, or 0
    #[arg(long, default_value = "text")]
    format: Format,
    /// Print the number of shortest ladders
    #[arg(long)]
    count: bool,
    /// Print every shortest ladder, alphabetically
    #[arg(long)]
    all: bool,
    /// With --all, stop after N ladders; 0 never stops [default: 100]
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<usize>,
    /// With --all, go on to ladders up to K steps longer
    #[arg(long, value_name = "K", requires = "all")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=MAX_EXTRA_STEPS as i64))]
    extra: Option<u8>,
    /// Accept a longer ladder to stay with familiar words
    #[arg(long, conflicts_with_all = ["all", "count"])]
    easiest: bool,
    #[command(flatten)]
    narrowing: NarrowingFlags,
    #[command(flatten)]
    dictionary: DictionaryFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Length,
    Json,
    Dot,
}

pub fn run(args: Args) -> Result<Outcome> {
    args.check()?;
    let (from, to) = (&args.from, &args.to);
    let index = args.dictionary.open()?;
    let mut solver = index.solver();
    solver.narrow(&args.narrowing.resolve(index, &args.dictionary)?)?;
    let answer = solver.answer(from, to, args.ask())?;
    note_if_unlisted(index, from)?;
    if answer.from != answer.to {
        note_if_unlisted(index, to)?;
    }

    let mut out = terminal::stdout();
    let is_prose = args.format == Format::Text && !args.all && !args.count;
    if let Some(reason) =
        answer.reason.as_ref().filter(|_| !is_prose && args.format != Format::Json)
    {
        terminal::note(format_args!("no ladder: {reason}"));
    }
    let ladder = answer.ladder.as_deref().unwrap_or_default();
    let extra = args.extra.map_or(0, usize::from);
    match (args.format, args.all) {
        (Format::Length, _) => writeln!(out, "{}", answer.length)?,
        (Format::Text, true) => write_list(&mut out, &args, &answer, solver.all(from, to, extra)?)?,
        (Format::Text, false) => match (&answer.count, &answer.reason) {
            (Some(count), _) => writeln!(out, "{count}")?,
            (None, Some(reason)) => writeln!(out, "No ladder: {reason}.")?,
            (None, None) => write_ladder(&mut out, ladder, index.spelling())?,
        },
        (Format::Json, true) => {
            write_json_list(&mut out, &args, &answer, solver.all(from, to, extra)?)?
        }
        (Format::Json, false) => terminal::write_json(&mut out, &answer)?,
        (Format::Dot, true) => {
            let diagram = solver.diagram(from, to)?;
            let steps = diagram.edges.iter().map(|edge| edge.map(|at| &*diagram.words[at].word));
            write_dot(&mut out, &answer, steps)?;
        }
        (Format::Dot, false) => {
            write_dot(&mut out, &answer, ladder.windows(2).map(|two| [&*two[0], &*two[1]]))?;
        }
    }
    out.flush()?;
    Ok(if answer.length > 0 { Outcome::Yes } else { Outcome::No })
}

impl Args {
    fn check(&self) -> Result<()> {
        match self.format {
            Format::Length if self.all || self.count => {
                bail!("--format length prints only the length; leave out --all and --count")
            }
            Format::Dot if self.count || self.extra.is_some() || self.limit.is_some() => {
                bail!(
                    "--format dot draws the shortest ladders; leave out --count, --extra and --limit"
                )
            }
            Format::Text if self.all && self.count => {
                bail!("--all and --count are two answers; pick one, or get both with --format json")
            }
            _ => Ok(()),
        }
    }

    fn ask(&self) -> Ask {
        let length_only = self.format == Format::Length;
        Ask { length_only, easiest: self.easiest, count: self.count || self.all, ..Ask::default() }
    }

    fn limit(&self) -> usize {
        Some(self.limit.unwrap_or(DEFAULT_LIMIT)).filter(|&limit| limit > 0).unwrap_or(usize::MAX)
    }
}

fn write_ladder(out: &mut impl Write, ladder: &[String], spelling: &Spelling) -> io::Result<()> {
    let mark = terminal::on_stdout(AnsiColor::Green.on_default().bold().underline());
    let mut before: Vec<&str> = spelling.letters(&ladder[0]).collect();
    for word in ladder {
        let letters: Vec<&str> = spelling.letters(word).collect();
        let same = |(a, b): &(&&str, &&str)| a == b;
        let head = letters.iter().zip(&before).take_while(same).count();
        let tail =
            letters[head..].iter().rev().zip(before[head..].iter().rev()).take_while(same).count();
        for (at, letter) in letters.iter().enumerate() {
            if (head..letters.len() - tail).contains(&at) {
                write!(out, "{mark}{letter}{mark:#}")?;
            } else {
                write!(out, "{letter}")?;
            }
        }
        writeln!(out)?;
        before = letters;
    }
    writeln!(out, "{}, {}", counted(ladder.len(), "word"), counted(ladder.len() - 1, "step"))
}

fn write_list(
    out: &mut impl Write,
    args: &Args,
    answer: &Answer,
    mut ladders: Ladders,
) -> io::Result<()> {
    for ladder in ladders.by_ref().take(args.limit()) {
        writeln!(out, "{}", ladder.join(" "))?;
        // The next longer ladder may take a while to find.
        if args.extra.is_some() {
            out.flush()?;
        }
    }
    out.flush()?;
    if ladders.next().is_some() {
        let of = answer.count.as_ref().filter(|_| args.extra.unwrap_or(0) == 0);
        let of = of.map(|count| format!(" of {}", grouped(count))).unwrap_or_default();
        let shown = grouped(args.limit());
        terminal::note(format_args!("stopped after {shown}{of}; --limit 0 prints them all"));
    }
    Ok(())
}

/// The list may never end, so it is streamed into the answer's object.
fn write_json_list(
    out: &mut impl Write,
    args: &Args,
    answer: &Answer,
    mut ladders: Ladders,
) -> io::Result<()> {
    let object = serde_json::to_string(answer)?;
    write!(out, "{},\"ladders\":[", &object[..object.len() - 1])?;
    for (nth, ladder) in ladders.by_ref().take(args.limit()).enumerate() {
        out.write_all(if nth == 0 { b"" } else { b"," })?;
        serde_json::to_writer(&mut *out, &ladder)?;
    }
    writeln!(out, "],\"truncated\":{}}}", ladders.next().is_some())
}

fn write_dot<'w>(
    out: &mut impl Write,
    answer: &Answer,
    steps: impl Iterator<Item = [&'w str; 2]>,
) -> io::Result<()> {
    writeln!(out, "digraph ladder {{\n  rankdir=LR;\n  node [shape=box, style=rounded];")?;
    for end in [&answer.from, &answer.to] {
        writeln!(out, "  {} [style=\"rounded,bold\"];", escape::dot(end))?;
    }
    for [word, next] in steps {
        writeln!(out, "  {} -> {};", escape::dot(word), escape::dot(next))?;
    }
    writeln!(out, "}}")
}
