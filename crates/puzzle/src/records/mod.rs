//! Reading packs and players' answers: JSON, JSON Lines, a table, or one ladder a line.
//!
//! Each reader goes on after a record that it cannot read, so one bad record costs no other.

mod json;
mod table;

use ladder_format::{Spelling, printable};

/// The names that a key or a column may have, in any case. Of two that are present, the earlier wins.
const FROM: &[&str] = &["from", "start"];
const TO: &[&str] = &["to", "end", "target"];
const STEPS: &[&str] = &["par", "steps"];
const SOLUTIONS: &[&str] = &["solutions"];
const LADDER: &[&str] = &["ladder", "solution", "answer", "response", "path"];

/// A puzzle or an answer, with whatever it states about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The first word.
    pub from: Option<String>,
    /// The last word.
    pub to: Option<String>,
    /// Par.
    pub steps: Option<u64>,
    /// The number of ladders at par.
    pub solutions: Option<u64>,
    /// The words, ends included.
    pub ladder: Option<Vec<String>>,
}

/// A record, or why it could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line on which it starts, counting from 1.
    pub line: usize,
    /// The error is safe to print.
    pub record: Result<Record, String>,
}

impl Record {
    /// The ends as stated, or else as the ladder has them.
    pub fn ends(&self) -> [Option<&str>; 2] {
        let ladder = self.ladder.as_deref().unwrap_or_default();
        [self.from.as_ref().or(ladder.first()), self.to.as_ref().or(ladder.last())]
            .map(|end| end.map(String::as_str))
    }

    fn of_ladder(ladder: Vec<String>) -> Self {
        Self { ladder: Some(ladder), ..Self::default() }
    }

    fn complete(self) -> Result<Self, String> {
        if self.ladder.is_some() || (self.from.is_some() && self.to.is_some()) {
            Ok(self)
        } else {
            Err("it has no ladder; give it \"ladder\", or \"from\" and \"to\"".into())
        }
    }
}

/// The records of a file, in order. Blank lines, comments and a header are not records.
pub fn read_records<'a>(
    text: &'a str,
    spelling: &'a Spelling,
) -> Box<dyn Iterator<Item = Entry> + 'a> {
    let mut cursor = Cursor { rest: text, line: 1 };
    cursor.skip_blanks();
    if json::is_json(cursor.rest) {
        Box::new(json::Reader::new(cursor, spelling))
    } else if let Some(reader) = table::Reader::new(cursor, spelling) {
        Box::new(reader)
    } else {
        let lines = std::iter::from_fn(move || {
            cursor.skip_blanks();
            (!cursor.rest.is_empty())
                .then(|| (cursor.line, split_ladder(cursor.take_line(), spelling)))
        });
        let ladders = lines.filter(|(_, ladder)| !ladder.is_empty());
        Box::new(
            ladders.map(|(line, ladder)| Entry { line, record: Ok(Record::of_ladder(ladder)) }),
        )
    }
}

/// The unread text, and the line that it starts on.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').map_or(self.rest.len(), |at| at + 1))
    }

    fn skip(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.take(self.rest.len() - self.rest.trim_start_matches(is_skipped).len());
    }

    /// Skips blank lines and comments.
    fn skip_blanks(&mut self) {
        loop {
            let mut ahead = *self;
            let line = ahead.take_line();
            let content = line.trim_start_matches(is_padding);
            if line.is_empty() || !(content.is_empty() || is_comment(content)) {
                return;
            }
            *self = ahead;
        }
    }
}

/// The fence of a pasted Markdown block counts as one.
fn is_comment(text: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| text.starts_with(mark))
}

/// Joined files have byte-order marks inside, and old ones end with Ctrl-Z.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}')
}

/// The words of a ladder, with spaces, commas, dashes or arrows between them.
pub fn split_ladder(text: &str, spelling: &Spelling) -> Vec<String> {
    // Where a word may hold punctuation, only spaces are sure to part words.
    let only_spaces = spelling.keeps_symbols() && text.trim().contains(' ');
    let marks = if spelling.keeps_symbols() { ",;" } else { ",;|\"-–—>→" };
    let parts = text.split(|c: char| {
        is_padding(c) || (!c.is_ascii_alphabetic() && !only_spaces && marks.contains(c))
    });
    parts.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A whole number, perhaps as a spreadsheet writes it: `4.0`, `4,00` or `4E+00`.
fn number(name: &str, text: &str) -> Result<u64, String> {
    let plain = match text.trim().split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => text.trim(),
    };
    let scientific = || {
        let value: f64 = plain.contains(['e', 'E']).then(|| plain.parse().ok())??;
        (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
    };
    let number = plain.parse().ok().or_else(scientific);
    number.ok_or_else(|| format!("{name} is \"{:.40}\"; give a whole number", printable(text)))
}
