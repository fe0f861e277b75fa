//! A pack as one web page to print: boxes to fill in, and the answers on a page of their own.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};

use ladder_format::{Moves, markup_text};
use ladder_query::Index;

use crate::Puzzle;

/// The exact text of a worksheet's one `<style>` element, for a content security policy to allow.
pub const WORKSHEET_STYLE: &str = include_str!("style.css");

/// A ladder of more words goes on in another column, so that it fits a page.
const COLUMN_WORDS: usize = 20;
/// Past this many letters, a word needs smaller boxes.
const MANY_LETTERS: usize = 14;
/// Past this many letters, half a page leaves no room for clues.
const HALF_PAGE_LETTERS: usize = 5;

/// What a worksheet says besides its puzzles.
#[derive(Clone, Debug, Default)]
pub struct Worksheet {
    /// The heading, by default "Word ladders".
    pub title: Option<String>,
    /// Words as the index spells them, each with its clue. A word's first clue is used.
    pub clues: Vec<(String, String)>,
}

/// A self-contained HTML page for A4 or Letter paper. It has no script.
pub fn worksheet(index: &Index, puzzles: &[Puzzle], sheet: &Worksheet) -> String {
    let clues = sheet.clues.iter().rev().map(|(word, clue)| (&**word, &**clue)).collect();
    let title = sheet.title.as_deref().unwrap_or("Word ladders");
    Page { index, puzzles, title, clues }.to_string()
}

struct Page<'a> {
    index: &'a Index,
    puzzles: &'a [Puzzle],
    title: &'a str,
    clues: HashMap<&'a str, &'a str>,
}

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (title, rule) = (markup_text(self.title), self.rule());
        write!(
            f,
            r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{WORKSHEET_STYLE}</style>
</head>
<body>
<header>
<h1 dir="auto">{title}</h1>
<p class="name">Name</p>
</header>
<p>Get from the top word to the bottom one. At each step, {rule} to make a new word.</p>
<main>
"#
        )?;
        for (number, puzzle) in (1..).zip(self.puzzles) {
            self.write_puzzle(f, number, puzzle)?;
        }
        writeln!(f, "</main>\n<section class=\"key\">\n<h2>Answers</h2>\n<ol>")?;
        for puzzle in self.puzzles {
            write_answer(f, puzzle)?;
        }
        writeln!(f, "</ol>\n</section>\n</body>\n</html>")
    }
}

impl Page<'_> {
    fn rule(&self) -> String {
        let moves = [
            (Moves::CHANGE, "change one letter"),
            (Moves::ADD_REMOVE, "add or remove one letter"),
            (Moves::ANAGRAM, "rearrange the letters"),
        ];
        let allowed = moves.into_iter().filter(|&(kind, _)| self.index.moves().contains(kind));
        allowed.map(|(_, words)| words).collect::<Vec<_>>().join(", or ")
    }

    fn write_puzzle(&self, f: &mut Formatter, number: usize, puzzle: &Puzzle) -> fmt::Result {
        let Puzzle { steps, ladder, difficulty, .. } = puzzle;
        let spelling = self.index.spelling();
        let is_end = |at| at == 0 || at + 1 == ladder.len();
        let clue = |at: usize| self.clues.get(&*ladder[at]).filter(|_| !is_end(at));
        let letters = ladder.iter().map(|word| spelling.letters(word).count()).max().unwrap_or(0);
        let classes = [
            ("puzzle", true),
            ("long", ladder.len() > COLUMN_WORDS),
            ("fine", letters > MANY_LETTERS),
            ("wide", letters > HALF_PAGE_LETTERS),
            ("clued", (0..ladder.len()).any(|at| clue(at).is_some())),
        ];
        let classes = Vec::from_iter(classes.iter().filter(|class| class.1).map(|class| class.0));
        let plural = if *steps == 1 { "" } else { "s" };
        writeln!(f, "<section class=\"{}\">", classes.join(" "))?;
        writeln!(f, "<h2>{number}. <small>{steps} step{plural}, level {difficulty}</small></h2>")?;
        let column = ladder.len().div_ceil(ladder.len().div_ceil(COLUMN_WORDS).max(1));
        writeln!(f, "<div class=\"ladder\" dir=\"auto\">")?;
        for (at, word) in ladder.iter().enumerate() {
            if at > 0 && at % column == 0 {
                writeln!(f, "<small>continued</small></div><div class=\"ladder\" dir=\"auto\">")?;
            }
            write!(f, "<p>")?;
            for letter in spelling.letters(word) {
                if is_end(at) {
                    write!(f, "<b>{}</b>", markup_text(letter))?;
                } else {
                    write!(f, "<span></span>")?;
                }
            }
            if let Some(clue) = clue(at) {
                write!(f, "<bdi>{}</bdi>", markup_text(clue))?;
            }
            writeln!(f, "</p>")?;
        }
        writeln!(f, "</div>\n</section>")
    }
}

fn write_answer(f: &mut Formatter, puzzle: &Puzzle) -> fmt::Result {
    write!(f, "<li><bdi>{}</bdi>", markup_text(&puzzle.ladder.join(" – ")))?;
    if puzzle.solutions > 1 {
        write!(f, " <small>(one of {} shortest ladders)</small>", puzzle.solutions)?;
    }
    writeln!(f, "</li>")
}
