//! A pack as a table, JSON or CSV. `ladder check --file` reads each of them back.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, Write};

use clap::ValueEnum;
use ladder_format::printable;
use ladder_puzzle::Puzzle;
use serde::Serialize;
use word_ladder::Spelling;

use crate::{escape, terminal};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Jsonl,
    Csv,
    Html,
}

/// Each word's first clue.
pub struct Clues<'a>(HashMap<&'a str, &'a str>);

impl<'a> Clues<'a> {
    pub fn new(clues: &'a [(String, String)]) -> Self {
        Self(clues.iter().rev().map(|(word, clue)| (&**word, &**clue)).collect())
    }

    /// The words that a player must find and that have no clue.
    pub fn missing<'p>(&self, puzzles: &'p [Puzzle]) -> Vec<&'p str> {
        let words = puzzles.iter().flat_map(inner_words).filter(|word| !self.0.contains_key(word));
        BTreeSet::from_iter(words).into_iter().collect()
    }

    fn of(&self, puzzle: &Puzzle) -> impl Iterator<Item = (&'a str, &'a str)> {
        let known = inner_words(puzzle).filter_map(|word| self.0.get_key_value(word));
        known.map(|(&word, &clue)| (word, clue))
    }
}

fn inner_words(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    puzzle.ladder[1..puzzle.steps].iter().map(String::as_str)
}

pub fn write_text(
    out: &mut impl Write,
    puzzles: &[Puzzle],
    clues: Option<&Clues>,
    spelling: &Spelling,
) -> io::Result<()> {
    let letters = |word: &str| match spelling.unit_list() {
        [] => spelling.letters(word).count(),
        _ => word.chars().count(),
    };
    let ends = puzzles.iter().flat_map(|puzzle| [&*puzzle.from, &*puzzle.to]);
    let width = ends.chain(["from"]).map(letters).max().unwrap_or(0);
    let padded = |word: &str| format!("{word}{}", " ".repeat(width - letters(word)));
    writeln!(out, "{}  {}  steps  solutions  difficulty  ladder", padded("from"), padded("to"))?;
    for puzzle @ Puzzle { steps, solutions, difficulty, .. } in puzzles {
        let (from, to, ladder) =
            (padded(&puzzle.from), padded(&puzzle.to), puzzle.ladder.join(" "));
        writeln!(out, "{from}  {to}  {steps:>5}  {solutions:>9}  {difficulty:>10}  {ladder}")?;
        for (word, clue) in clues.iter().flat_map(|clues| clues.of(puzzle)) {
            writeln!(out, "  # {word}: {}", printable(clue))?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Clued<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    clues: Option<BTreeMap<&'a str, &'a str>>,
}

impl<'a> Clued<'a> {
    fn new(puzzle: &'a Puzzle, clues: Option<&Clues<'a>>) -> Self {
        Self { puzzle, clues: clues.map(|clues| clues.of(puzzle).collect()) }
    }
}

/// One array with a puzzle on each line, so that a pack under version control compares well.
pub fn write_json(
    out: &mut impl Write,
    puzzles: &[Puzzle],
    clues: Option<&Clues>,
) -> io::Result<()> {
    write!(out, "[")?;
    for (nth, puzzle) in puzzles.iter().enumerate() {
        writeln!(out, "{}", if nth == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &Clued::new(puzzle, clues))?;
    }
    writeln!(out, "{}]", if puzzles.is_empty() { "" } else { "\n" })
}

pub fn write_json_lines(
    out: &mut impl Write,
    puzzles: &[Puzzle],
    clues: Option<&Clues>,
) -> io::Result<()> {
    puzzles
        .iter()
        .try_for_each(|puzzle| terminal::write_json(&mut *out, &Clued::new(puzzle, clues)))
}

pub fn write_csv(
    out: &mut impl Write,
    puzzles: &[Puzzle],
    clues: Option<&Clues>,
) -> io::Result<()> {
    let more = if clues.is_some() { ",clues" } else { "" };
    writeln!(out, "from,to,steps,solutions,difficulty,ladder{more}")?;
    for puzzle @ Puzzle { steps, solutions, difficulty, .. } in puzzles {
        let ladder = puzzle.ladder.join(" ");
        let [from, to, ladder] = [&puzzle.from, &puzzle.to, &ladder].map(|text| escape::csv(text));
        write!(out, "{from},{to},{steps},{solutions},{difficulty},{ladder}")?;
        if let Some(clues) = clues {
            let clues = clues.of(puzzle).map(|(word, clue)| format!("{word}: {clue}"));
            write!(out, ",{}", escape::csv(&Vec::from_iter(clues).join(" | ")))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
