//! From JSON lists to a table.
//!
//! A record is a row and its keys are headings. Arrays of words under different keys are columns
//! with those headings, so choosing among them works as it does for any table.

use std::collections::HashMap;

use ladder_format::{excerpt, quoted};
use serde_json::Value;

use super::cells::Table;
use super::shape::{self, Fields, Shape};
use crate::error::Problem;
use crate::limits::MAX_COLUMNS;
use crate::report::Report;
use crate::token::number_cell;

/// One table of all the `lists`, each of which has a name or an empty one.
pub(super) fn table(lists: &[(String, Value)], report: &mut Report) -> Result<Table, Problem> {
    let mut builder = Builder::default();
    for (name, list) in lists {
        builder.add_list(list, name)?;
    }
    let Builder { mut table, keys, passed_over, .. } = builder;
    if let Some(key) = passed_over {
        let remedy = "if it holds words, save it as a file of its own";
        report.doubts.push(format!("the list under {key} was not read; {remedy}").into());
    }
    // Arrays in an array are the rows of a spreadsheet, where the first may be a header.
    let is_sheet = keys.len() > 1 && keys.iter().all(String::is_empty);
    table.keys = (!is_sheet).then_some(keys);
    Ok(table)
}

#[derive(Default)]
struct Builder {
    table: Table,
    keys: Vec<String>,
    columns: HashMap<String, usize>,
    /// The number of the row being filled.
    row: usize,
    /// The key of a list that lost to another.
    passed_over: Option<String>,
}

impl Builder {
    fn add_list(&mut self, list: &Value, name: &str) -> Result<(), Problem> {
        self.add(Shape::of_list(list), name, 0)
    }

    /// Adds a value that stands under `name`. Cells without a key start at `column`.
    fn add(&mut self, shape: Shape<'_>, name: &str, column: usize) -> Result<(), Problem> {
        self.row += usize::from(matches!(shape, Shape::Record(_) | Shape::Row(_) | Shape::Cell(_)));
        match shape {
            Shape::Items(items) => {
                let column = self.column(name)?;
                items.iter().try_for_each(|item| self.add(Shape::of_item(item), name, column))
            }
            Shape::Keyed(fields) => self.add_keyed(fields),
            Shape::Wrapping(fields) => self.add_wrapped(fields, name),
            Shape::Record(fields) => self.add_fields(fields, ""),
            Shape::Row(cells) => {
                self.keys.resize(self.keys.len().max(column + cells.len()), String::new());
                cells.iter().zip(column..).try_for_each(|(cell, at)| self.add_cell(cell, at))
            }
            Shape::Cell(cell) => self.add_cell(cell, column),
        }
    }

    fn add_keyed(&mut self, fields: &Fields) -> Result<(), Problem> {
        let (keys, values) = (self.column("key")?, self.column("values")?);
        if shape::has_word_keys(fields) {
            self.table.word_column = Some(keys);
        }
        for (key, value) in fields {
            self.row += 1;
            self.table.push(self.row, keys, key)?;
            match value {
                Value::Object(record) if shape::is_small(record) => self.add_fields(record, "")?,
                _ => self.add_cell(value, values)?,
            }
        }
        Ok(())
    }

    /// Adds the main list of a wrapping, and any other that is plainly words.
    fn add_wrapped(&mut self, fields: &Fields, name: &str) -> Result<(), Problem> {
        let lists = fields.iter().filter(|(_, value)| shape::is_list(value));
        let main =
            lists.clone().max_by_key(|&field| (shape::is_word_list(field), shape::size(field.1)));
        for (key, list) in lists {
            if shape::is_group_key(key) {
                self.add_list(list, name)?;
            } else if main.is_some_and(|(main, _)| main == key) || shape::has_words(list) {
                self.add_list(list, key)?;
            } else if !list.as_object().is_some_and(shape::is_small) {
                self.passed_over.get_or_insert_with(|| quoted(key));
            }
        }
        Ok(())
    }

    /// Adds the fields of a record to the current row. Inner ones get names such as `stats.count`.
    fn add_fields(&mut self, fields: &Fields, prefix: &str) -> Result<(), Problem> {
        for (key, value) in fields {
            let name = if prefix.is_empty() { key } else { &format!("{prefix}.{}", excerpt(key)) };
            if let Value::Object(inner) = value {
                self.add_fields(inner, excerpt(name))?;
            } else {
                let column = self.column(name)?;
                self.add_cell(value, column)?;
            }
        }
        Ok(())
    }

    fn add_cell(&mut self, value: &Value, column: usize) -> Result<(), Problem> {
        // Of several clues, the first.
        let first_clue = value.get(0).and_then(Value::as_str).filter(|text| text.contains(' '));
        let number = value.as_f64().map(number_cell);
        let cell = value.as_str().or(first_clue).or(number.as_deref());
        self.table.push(self.row, column, cell.unwrap_or_default())
    }

    fn column(&mut self, name: &str) -> Result<usize, Problem> {
        if let Some(&column) = self.columns.get(name) {
            return Ok(column);
        }
        if self.keys.len() >= MAX_COLUMNS {
            return Err(Problem::TooManyColumns);
        }
        self.columns.insert(name.to_owned(), self.keys.len());
        self.keys.push(name.to_owned());
        Ok(self.keys.len() - 1)
    }
}
