//! Telling the header of a pair file from its first pair.

use super::line::{self, Columns};
use crate::token::{heading_key, is_comment, is_wordlike, quoted, trim};

/// Headings that name the two ends, less any "word". Only these pairings count, since the fewer
/// real pairs look like a header, the better.
const ENDS: &[(&[&str], &[&str])] = &[
    (
        &["from", "start", "starting", "begin", "beginning", "source", "src", "origin", "initial"],
        &["to", "end", "ending", "finish", "target", "goal", "dst", "dest", "destination", "final"],
    ),
    (&["first"], &["second", "last"]),
    (&["word1", "worda", "w1"], &["word2", "wordb", "w2"]),
    (&["von", "start"], &["nach", "ziel"]),
    (&["inicio", "origen", "desde"], &["fin", "destino", "hasta"]),
];

/// How far down a header may be, not counting blank lines and comments.
const MAX_TITLE_LINES: usize = 10;

/// What the first lines of a pair file turned out to be.
pub(super) enum Opening {
    /// Blank lines and comments: the header may yet come.
    Undecided,
    /// There is no header.
    Pairs,
    /// So many `lines` and `bytes` are a header and what stands above it.
    Header { columns: Columns, lines: u64, bytes: usize, notes: Vec<String> },
}

pub(super) fn find(chunk: &[u8], first_line: u64) -> Opening {
    let mut notes = Vec::new();
    let mut bytes = 0;
    for (line, lines) in chunk.split_inclusive(|&byte| byte == b'\n').zip(1..) {
        bytes += line.len();
        let whole = String::from_utf8_lossy(line);
        let (line, number) = (trim(&whole), first_line + lines - 1);
        let fields: Vec<&str> = line::fields(&whole).collect();
        let columns =
            named_columns(&fields).filter(|_| !line.starts_with(['{', '[']) && !is_prose(line));
        // A column of row numbers is often headed "#".
        if let Some(columns) = columns.filter(|_| !is_comment(line) || is_numbered_header(line)) {
            if line::parse(line, Columns::default()).is_some_and(is_pair_of_words) {
                notes.push(format!(
                    "line {number}, {}, was taken as a header; --no-header makes it a pair",
                    quoted(line)
                ));
            }
            return Opening::Header { columns, lines, bytes, notes };
        }
        match line::parse(line, Columns::default()) {
            None => continue,
            Some(pair) if is_pair_of_words(pair) && !is_sentence(line) => return Opening::Pairs,
            Some(_) if notes.len() == MAX_TITLE_LINES => return Opening::Pairs,
            Some(_) => notes.push(format!("line {number}, {}, was taken as a title", quoted(line))),
        }
    }
    if notes.is_empty() { Opening::Undecided } else { Opening::Pairs }
}

fn named_columns(fields: &[&str]) -> Option<Columns> {
    let keys: Vec<String> = fields.iter().map(|field| heading_key(field)).collect();
    let position = |names: &[&str]| {
        keys.iter().position(|key| {
            let short = key.trim_start_matches("word").trim_end_matches("word");
            names.contains(&key.as_str()) || names.contains(&short)
        })
    };
    ENDS.iter().find_map(|(from, to)| Some(Columns { from: position(from)?, to: position(to)? }))
}

fn is_numbered_header(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| rest.starts_with([',', ';', '\t']))
}

fn is_pair_of_words(pair: Result<(&str, &str), line::Cause>) -> bool {
    pair.is_ok_and(|(from, to)| is_wordlike(from) && is_wordlike(to))
}

fn is_sentence(line: &str) -> bool {
    line::separator(line).is_none() && line::fields(line).count() > 2
}

/// Such as "Get from one word to the other", which names no columns.
fn is_prose(line: &str) -> bool {
    is_sentence(line) && named_columns(&line::fields(line).take(2).collect::<Vec<_>>()).is_none()
}
