//! Cells in rows, whatever file they came from, and what their columns mean.

mod columns;
mod counts;
mod delimited;
mod header;
mod heading;
mod json;
mod node;
mod numbers;
mod script;
mod spaced;

pub(crate) use self::columns::{Columns, Profile};
pub(crate) use self::counts::counts;
pub(crate) use self::heading::Heading;
use crate::document::{Document, Origin};
use crate::error::Problem;
use crate::layout::Layout;
use crate::limits::{MAX_CELLS, MAX_COLUMNS};
use crate::report::{Place, Report};
use crate::token::trim;

/// Only cells with something in them are stored, all in one string.
#[derive(Debug, Default)]
pub(crate) struct Table {
    text: String,
    cells: Vec<Cell>,
    rows: Vec<RowStart>,
    /// The names of the columns, if the form gives them apart from the rows.
    keys: Option<Vec<String>>,
    /// The column of words, if the form tells.
    word_column: Option<usize>,
}

#[derive(Debug)]
struct Cell {
    column: u32,
    start: u32,
    end: u32,
}

#[derive(Debug)]
struct RowStart {
    at: u32,
    first_cell: u32,
}

/// A row that has at least one cell.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// Its line, row or item in the file, from 1.
    pub at: usize,
    text: &'a str,
    cells: &'a [Cell],
}

impl Table {
    /// The cells of a document. The layouts that have no columns give a word and the rest.
    pub fn new(document: &Document, layout: Layout, report: &mut Report) -> Result<Self, Problem> {
        let text = document.text.as_str();
        if matches!(layout, Layout::Json | Layout::Script) {
            report.place = Place::Item;
        }
        match layout {
            Layout::Json => json::table(&node::parse(text)?, report),
            Layout::Script => json::table(&script::literals(text)?, report),
            Layout::Delimited(delimiter) if document.origin == Origin::Workbook => {
                delimited::unquoted(text, delimiter)
            }
            Layout::Delimited(delimiter) => delimited::table(text, delimiter),
            Layout::Spaced => spaced::table(text),
            _ => spaced::definitions(text),
        }
    }

    /// Adds a cell to the row at position `at`, which is the last row or a new one.
    fn push(&mut self, at: usize, column: usize, cell: &str) -> Result<(), Problem> {
        let cell = trim(cell);
        if cell.is_empty() {
            return Ok(());
        }
        if self.cells.len() == MAX_CELLS {
            return Err(Problem::TooManyCells);
        }
        if column >= MAX_COLUMNS {
            return Err(Problem::TooManyColumns);
        }
        let narrow = |number: usize| u32::try_from(number).map_err(|_| Problem::TooLarge);
        let at = narrow(at)?;
        if self.rows.last().is_none_or(|row| row.at != at) {
            self.rows.push(RowStart { at, first_cell: narrow(self.cells.len())? });
        }
        let start = narrow(self.text.len())?;
        self.text.push_str(cell);
        self.cells.push(Cell { column: narrow(column)?, start, end: narrow(self.text.len())? });
        Ok(())
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + ExactSizeIterator + Clone {
        self.rows.iter().enumerate().map(|(index, row)| {
            let end =
                self.rows.get(index + 1).map_or(self.cells.len(), |next| next.first_cell as _);
            let cells = &self.cells[row.first_cell as usize..end];
            Row { at: row.at as usize, text: &self.text, cells }
        })
    }
}

impl<'a> Row<'a> {
    /// Each cell with its column, counted from 0.
    pub fn cells(self) -> impl ExactSizeIterator<Item = (usize, &'a str)> + Clone {
        let text = |cell: &Cell| &self.text[cell.start as usize..cell.end as usize];
        self.cells.iter().map(move |cell| (cell.column as usize, text(cell)))
    }

    pub fn get(self, column: usize) -> Option<&'a str> {
        self.cells().find(|&(at, _)| at == column).map(|(_, cell)| cell)
    }

    fn texts(self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.cells().map(|(_, cell)| cell)
    }
}

/// The commonest of `values`, and the greatest of those that tie.
fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}
