//! CSV and its kin.

use super::Table;
use crate::error::Problem;
use crate::text::count_lines;
use crate::token::{is_comment_row, unquote, without_bullet};

/// A quoted cell of more lines than this is two stray quotes.
const MAX_CELL_LINES: usize = 50;

pub(super) fn table(text: &str, delimiter: u8) -> Result<Table, Problem> {
    if !has_quoted_cells(text.as_bytes(), delimiter) {
        return unquoted(text, delimiter);
    }
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut table, mut record) = (Table::default(), csv::StringRecord::new());
    while reader.read_record(&mut record).map_err(|error| Problem::Io(error.into()))? {
        // The position of a record is that of the blank lines before it, so count back.
        let at = reader.position().line() as usize - 1 - count_lines(record.as_slice().as_bytes());
        push_row(&mut table, at, record.iter())?;
    }
    Ok(table)
}

/// Reads a table in which no quote hides a delimiter or a line end.
pub(super) fn unquoted(text: &str, delimiter: u8) -> Result<Table, Problem> {
    let mut table = Table::default();
    for (line, at) in text.lines().zip(1..) {
        push_row(&mut table, at, line.split(char::from(delimiter)))?;
    }
    Ok(table)
}

fn push_row<'a>(
    table: &mut Table,
    at: usize,
    cells: impl Iterator<Item = &'a str>,
) -> Result<(), Problem> {
    for (column, mut cell) in cells.map(unquote).enumerate() {
        if column == 0 {
            if is_comment_row(cell) {
                break;
            }
            cell = without_bullet(cell);
        }
        table.push(at, column, cell)?;
    }
    Ok(())
}

/// Whether there are cells that open with a quote, and each closes as CSV requires.
///
/// Frequency lists count the quotation mark like any word. Read as CSV, it would swallow the lines
/// after it without a sound.
fn has_quoted_cells(bytes: &[u8], delimiter: u8) -> bool {
    let is_edge = |byte: &u8| *byte == delimiter || *byte == b'\n';
    let mut quotes = memchr::memchr_iter(b'"', bytes);
    let mut found = false;
    while let Some(open) = quotes.next() {
        if !bytes[..open].last().is_none_or(is_edge) {
            continue;
        }
        let close = loop {
            match quotes.next() {
                Some(at) if bytes.get(at + 1) == Some(&b'"') => quotes.next(),
                Some(at) => break at,
                None => return false,
            };
        };
        let ends_cell = bytes[close + 1..].iter().find(|&&byte| byte != b' ').is_none_or(is_edge);
        // A quote that is a whole cell by itself opens no cell of several lines.
        let most_lines = if is_edge(&bytes[open + 1]) { 0 } else { MAX_CELL_LINES };
        if !ends_cell || count_lines(&bytes[open..close]) > most_lines {
            return false;
        }
        found = true;
    }
    found
}
