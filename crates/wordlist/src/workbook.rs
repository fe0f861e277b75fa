//! An Excel workbook as tab-separated text, so that it is read like any other table.

use std::collections::HashSet;
use std::fmt::Display;
use std::panic::catch_unwind;

use ladder_format::{Message, quoted};
use ladder_workbook::{Value, Workbook, is_larger, is_workbook};

use crate::error::Problem;
use crate::limits::{MAX_COLUMNS, MAX_FILE_BYTES};
use crate::signature;
use crate::token::{is_wordlike, number_cell, trim};

/// The most rows that Excel allows.
const MAX_ROWS: u32 = 1 << 20;

/// The visible sheet that has the most different words.
#[derive(Default)]
pub(crate) struct Sheet {
    pub name: String,
    /// A line for each row, with a tab between cells.
    pub text: String,
    /// Names the other sheets that have words, if there are any.
    pub doubt: Option<Message>,
    words: HashSet<String>,
    /// The row and column of the latest cell.
    last: (u32, u32),
}

pub(crate) fn read(bytes: &[u8]) -> Result<Sheet, Problem> {
    // The parsers trust parts of the file, and a damaged one must not end the program.
    catch_unwind(|| {
        check_archive(bytes)?;
        fullest_sheet(bytes)
    })
    .unwrap_or_else(|_| Err(damaged("its contents contradict each other")))
}

fn damaged(detail: impl Display) -> Problem {
    Problem::Damaged { kind: "zip or xlsx file", detail: detail.to_string() }
}

fn check_archive(bytes: &[u8]) -> Result<(), Problem> {
    if !is_workbook(bytes).map_err(damaged)? {
        signature::refuse_known(bytes)?;
    }
    let is_too_large = is_larger(bytes, MAX_FILE_BYTES as u64).map_err(damaged)?;
    if is_too_large { Err(Problem::TooLarge) } else { Ok(()) }
}

fn fullest_sheet(bytes: &[u8]) -> Result<Sheet, Problem> {
    let mut workbook = Workbook::open(bytes).map_err(damaged)?;
    let mut fullest = Sheet::default();
    let mut with_words = Vec::new();
    let mut room = MAX_FILE_BYTES;
    for name in workbook.visible_sheets() {
        let sheet = read_sheet(&mut workbook, &name, room)?;
        room = room.saturating_sub(sheet.text.len());
        if !sheet.words.is_empty() {
            with_words.push(name);
        }
        if sheet.words.len() > fullest.words.len() || fullest.text.is_empty() {
            fullest = sheet;
        }
    }
    let others = with_words.iter().filter(|&name| *name != fullest.name).take(10);
    let others: Vec<String> = others.map(|name| quoted(name)).collect();
    fullest.doubt = (!others.is_empty()).then(|| {
        format!(
            "read the fullest sheet, {}, and not {}; to read another, save it as CSV",
            quoted(&fullest.name),
            others.join(", ")
        )
        .into()
    });
    Ok(fullest)
}

fn read_sheet(workbook: &mut Workbook, name: &str, room: usize) -> Result<Sheet, Problem> {
    let (mut sheet, mut added) = (Sheet { name: name.to_owned(), ..Sheet::default() }, Ok(()));
    let mut add = |place, value: Value| {
        added = sheet.add(place, &value, room);
        added.is_ok()
    };
    workbook.cells(name, &mut add).map_err(damaged)?;
    if !sheet.text.is_empty() {
        sheet.text.push('\n');
    }
    added.map(|()| sheet)
}

impl Sheet {
    fn add(
        &mut self,
        (row, column): (u32, u32),
        value: &Value,
        room: usize,
    ) -> Result<(), Problem> {
        let Self { text, words, last, .. } = self;
        let in_order = (row, column) > *last || text.is_empty();
        if !in_order || row >= MAX_ROWS || column as usize >= MAX_COLUMNS {
            return Err(damaged("a cell is out of place"));
        }
        let tabs = if row == last.0 { column - last.1 } else { column };
        text.extend((last.0..row).map(|_| '\n').chain((0..tabs).map(|_| '\t')));
        *last = (row, column);
        let cell = match value {
            Value::Text(cell) => trim(cell).replace(['\t', '\n', '\r'], " "),
            Value::Number(number) => number_cell(*number),
            // Excel turns the words "true" and "false" into truth values as they are typed.
            Value::Truth(truth) => truth.to_string(),
            Value::Other(kind) => format!("({kind})"),
        };
        text.push_str(&cell);
        // A column of truth values is no list, though one of them may be a word in a list.
        if !matches!(value, Value::Truth(_)) && is_wordlike(&cell) {
            words.insert(cell);
        }
        if text.len() > room { Err(Problem::TooLarge) } else { Ok(()) }
    }
}
