//! The dictionaries that are measured, and their files.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::{Bench, report};
use crate::workspace;

/// The lines of `pairs.txt`.
pub const PAIRS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Workload {
    /// The built-in dictionary
    English,
    /// wamerican
    A,
    /// wamerican-insane
    B,
    /// wpolish
    C,
    /// A million random strings of 11 letters over ACGT
    D,
}

impl Workload {
    pub fn name(self) -> &'static str {
        ["English", "A", "B", "C", "D"][self as usize]
    }

    /// The flag that makes a command use the index with tables.
    pub fn index_flag(self) -> &'static str {
        if self == Self::English { "" } else { "--index tables.idx" }
    }

    /// The flags of `ladder index` for `tables.idx`.
    pub fn table_flags(self) -> &'static str {
        if self == Self::C { "--table-budget 1G" } else { "" }
    }

    /// The lines of `fewer.txt`, for the runs that search and so take longer.
    pub fn searched_pairs(self) -> usize {
        if self == Self::C { 20_000 } else { 200_000 }
    }

    /// Picks what applies to this workload from one value each for A, B and C.
    pub fn of_abc<T: Copy>(self, values: [T; 3]) -> Option<T> {
        values.get((self as usize).wrapping_sub(1)).copied()
    }

    pub fn check_source(self, lists: &Path) -> Result<()> {
        let missing = self.source(lists).filter(|source| !source.exists());
        ensure!(
            missing.is_none(),
            "{} is missing; run `apt install wamerican wamerican-insane wpolish`, or use --quick",
            missing.unwrap_or_default().display()
        );
        Ok(())
    }

    fn source(self, lists: &Path) -> Option<PathBuf> {
        if self == Self::English {
            return Some(workspace::root().join("data/english.tsv"));
        }
        let name = self.of_abc(["american-english", "american-english-insane", "polish"]);
        name.map(|name| lists.join(name))
    }
}

impl Bench<'_> {
    pub fn prepare(&self, lists: &Path) -> Result<()> {
        match self.workload.source(lists) {
            Some(source) => copy_lowercase_words(&source, &self.folder.join("words.txt"))?,
            None => drop(workspace::output(&mut self.contenders("dna"))?),
        }
        let commonness =
            if self.workload == Workload::English { "--frequencies english" } else { "" };
        self.once(&format!("index words.txt -o plain.idx --table-budget 0 {commonness}"))?;
        self.once(&format!("index words.txt -o tables.idx {}", self.workload.table_flags()))?;
        workspace::output(&mut self.contenders(&format!("pairs {PAIRS}")))?;

        let stats = self.stats()?;
        report::row("words, edges", &format!("{}, {}", stats["words"], stats["edges"]));
        report::size("word list", self.size("words.txt")?);
        report::size("index without tables", self.size("plain.idx")?);
        report::size("index with tables", self.size("tables.idx")?);
        Ok(())
    }

    pub fn stats(&self) -> Result<serde_json::Value> {
        Ok(workspace::output(&mut self.ladder("stats --index plain.idx --format json"))?.parse()?)
    }

    /// The first lines of a file in the folder.
    pub fn lines(&self, file: &str, count: usize) -> Result<Vec<String>> {
        let lines = BufReader::new(File::open(self.folder.join(file))?).lines();
        Ok(lines.take(count).collect::<Result<_, _>>()?)
    }
}

fn copy_lowercase_words(source: &Path, target: &Path) -> Result<()> {
    let mut out = BufWriter::new(File::create(target)?);
    for line in BufReader::new(File::open(source)?).lines() {
        let line = line?;
        let word = line.split_once('\t').map_or(&*line, |(word, _)| word);
        if word.chars().all(char::is_lowercase) {
            writeln!(out, "{word}")?;
        }
    }
    Ok(out.flush()?)
}
