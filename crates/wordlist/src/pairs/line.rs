//! Finding the pair on one line, however it is written.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::bad_line::Cause;
use super::fields::{ARROWS, fields, separator, split};
use crate::heading;
use crate::token::{is_comment, is_wordlike, trim, unquote, without_bullet, without_comment};

type Pair<'a> = Result<(&'a str, &'a str), Cause>;

/// Which fields of a line are the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    pub from: usize,
    pub to: usize,
    /// Whether a header has shown that every tab ends a cell, even an empty one.
    pub is_tab_grid: bool,
}

impl Default for Columns {
    fn default() -> Self {
        Self { from: 0, to: 1, is_tab_grid: false }
    }
}

/// The pair on a line, or `None` if the line is blank or a comment.
pub(super) fn parse(whole: &str, columns: Columns) -> Option<Pair<'_>> {
    let line = trim(whole);
    let is_filler = |c: char| c.is_whitespace() || ",;|\"-=:[]\x1a".contains(c);
    let is_excel_hint = line.len() <= 5 && line.starts_with("sep=");
    if is_comment(line.trim_start_matches('"')) || line.chars().all(is_filler) || is_excel_hint {
        return None;
    }
    // The lines of an indented JSON record must not pass for pairs.
    let is_json =
        line.starts_with(['{', '[', '}']) || line.starts_with('"') && line.contains("\": ");
    let pair = if is_json {
        json_pair(json_value(line)).ok_or(Cause::Json)
    } else if columns == Columns::default() {
        leading_pair(without_bullet(without_comment(trim(line.trim_start_matches('|')))))
    } else {
        // Not trimmed, since a leading tab marks an empty cell.
        let field = |at| split(whole, columns.is_tab_grid).nth(at).unwrap_or_default();
        Ok((field(columns.from), field(columns.to)))
    };
    Some(pair.and_then(|(from, to)| {
        let has = |test: fn(char) -> bool| from.contains(test) || to.contains(test);
        let is_plain =
            |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_graphic());
        match () {
            () if is_plain(from) && is_plain(to) => Ok((from, to)),
            () if has(|c| c == char::REPLACEMENT_CHARACTER) => Err(Cause::Undecodable),
            () if from.is_empty() || to.is_empty() => Err(Cause::MissingWord),
            () if has(char::is_whitespace) => Err(Cause::TooManyWords),
            () => Ok((from, to)),
        }
    }))
}

/// The pair at the start of a line, whatever notes follow it.
fn leading_pair(line: &str) -> Pair<'_> {
    let mut fields = fields(line);
    let leading @ [first, second, third, _] = [(); 4].map(|()| fields.next().unwrap_or_default());
    let is_row_number = !first.is_empty() && first.bytes().all(|byte| byte.is_ascii_digit());
    if is_row_number && is_wordlike(third) {
        return Ok((second, third));
    }
    match separator(line) {
        Some(arrow) if ARROWS.contains(&arrow) => around_arrow(leading),
        Some(_) => in_cells(leading),
        // The whole line is one quoted cell.
        None if second.is_empty() && first.len() < line.len() => shared_cell(first),
        None => between_spaces(leading),
    }
}

/// `hit -> cog`, perhaps with a remark such as `(easy)` or `, 5`.
fn around_arrow([from, rest, more, _]: [&str; 4]) -> Pair<'_> {
    if !more.is_empty() {
        return Err(Cause::TooManyWords);
    }
    let cell = rest.split([',', ';', '\t']).next().unwrap_or_default();
    match cell.split_once(' ') {
        Some((to, remark)) if !remark.trim_start().starts_with(char::is_alphabetic) => {
            Ok((from, to))
        }
        _ => Ok((from, unquote(cell))),
    }
}

/// `hit,cog`, or `hit cog,` as a spreadsheet saves a text file.
fn in_cells([first, second, ..]: [&str; 4]) -> Pair<'_> {
    let is_shared = first.contains(char::is_whitespace) && !is_wordlike(second);
    if is_shared { shared_cell(first) } else { Ok((first, second)) }
}

/// `hit cog` or `hit to cog`. One more word is a note, and two are a sentence or a ladder.
fn between_spaces(words: [&str; 4]) -> Pair<'_> {
    match words {
        [from, "to", to, ""] if is_wordlike(to) => Ok((from, to)),
        [_, _, third, fourth] if is_wordlike(third) && !fourth.is_empty() => {
            Err(Cause::TooManyWords)
        }
        [from, to, ..] => Ok((from, to)),
    }
}

fn shared_cell(cell: &str) -> Pair<'_> {
    let mut fields = fields(cell);
    match [fields.next(), fields.next(), fields.next()] {
        [Some(from), Some(to), None] => Ok((from, to)),
        [.., None] => Err(Cause::MissingWord),
        _ => Err(Cause::TooManyWords),
    }
}

/// An object that names the ends, or an array of the two.
fn json_pair(json: &str) -> Option<(&str, &str)> {
    #[derive(Deserialize)]
    struct Usual<'a> {
        from: &'a str,
        to: &'a str,
    }

    // serde takes an array of two as this too.
    if let Ok(Usual { from, to }) = serde_json::from_str(json) {
        return Some((trim(from), trim(to)));
    }
    let object: BTreeMap<&str, &RawValue> = serde_json::from_str(json).ok()?;
    let (from, to) = heading::ends(object.keys().copied())?;
    let word = |at| serde_json::from_str(object.values().nth(at)?.get()).ok().map(trim);
    word(from).zip(word(to))
}

/// A line of JSON without the comma that follows it in an array.
pub(super) fn json_value(line: &str) -> &str {
    line.strip_suffix(',').unwrap_or(line)
}
