//! Telling the header of a pair file from its first pair.

use ladder_format::{Message, Setting, message, quoted};

use super::fields::{fields, separator};
use super::line::{self, Columns};
use crate::heading;
use crate::limits::MAX_COLUMNS;
use crate::token::{is_comment, is_wordlike, trim};

/// How far down a header may be, not counting blank lines and comments.
const MAX_TITLE_LINES: usize = 10;

/// What the first lines of a pair file turned out to be.
pub(super) enum Opening {
    /// Blank lines and comments: the header may yet come.
    Undecided,
    /// There is no header.
    Pairs,
    /// So many `lines` and `bytes` are a header and what stands above it.
    Header { columns: Columns, lines: u64, bytes: usize, notes: Vec<Message> },
}

pub(super) fn find(chunk: &str, first_line: u64) -> Opening {
    let mut notes = Vec::new();
    let mut bytes = 0;
    // Two words and a space may yet be the title of a table.
    let mut seen_pair = false;
    for (whole, lines) in chunk.split_inclusive('\n').zip(1..) {
        bytes += whole.len();
        let line = trim(whole);
        let which = || format!("line {}, {},", first_line + lines - 1, quoted(line));
        let parsed = line::parse(line, Columns::default());
        let is_pair =
            matches!(parsed, Some(Ok((from, to))) if is_wordlike(from) && is_wordlike(to));
        let has_separator = separator(line).is_some();
        if let Some(columns) = header_columns(whole).filter(|_| has_separator || !seen_pair) {
            let undo = message![Setting::NoHeader.on(), " makes it a pair"];
            notes.extend(is_pair.then(|| message![which(), " was taken as a header; ", undo]));
            return Opening::Header { columns, lines, bytes, notes };
        }
        if parsed.is_none() {
            continue;
        }
        // A spreadsheet saves a title with the delimiters of the empty cells beside it.
        let has_cells = has_separator && fields(line).nth(1).is_some_and(is_wordlike);
        if is_pair && (has_cells || seen_pair) || notes.len() == MAX_TITLE_LINES {
            return Opening::Pairs;
        }
        seen_pair |= is_pair;
        notes.push(format!("{} was taken as a title", which()).into());
    }
    if notes.is_empty() { Opening::Undecided } else { Opening::Pairs }
}

/// Where a line puts the pair, if it is a header.
fn header_columns(whole: &str) -> Option<Columns> {
    let line = trim(whole);
    // A column of row numbers is often headed "#".
    let is_numbered = line.strip_prefix('#').is_some_and(|rest| rest.starts_with([',', ';', '\t']));
    if line.starts_with(['{', '[']) || is_comment(line) && !is_numbered {
        return None;
    }
    // Without a delimiter the names must come first, or "Get from one to another" would do.
    let searched = if separator(line).is_some() { MAX_COLUMNS } else { 2 };
    let fields: Vec<_> = fields(whole).take(searched).collect();
    let (from, to) = heading::ends(fields.iter().copied())?;
    Some(Columns { from, to, is_tab_grid: separator(line) == Some("\t") && fields.len() > 2 })
}
