//! The cells of an Excel workbook.
//!
//! calamine and zip are generic, so most of their code is compiled in the crate that calls them. In
//! this one it is spared the full optimization that the readers of lists get.
//!
//! This crate is internal.

use std::error::Error;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

/// What the parsers found wrong with a file.
pub type Damage = Box<dyn Error>;

/// Whether a zip archive has a workbook in it.
pub fn is_workbook(bytes: &[u8]) -> Result<bool, Damage> {
    Ok(ZipArchive::new(Cursor::new(bytes))?.index_for_name("xl/workbook.xml").is_some())
}

/// Whether a zip archive unpacks to more than `limit` bytes. The sizes that it states may be false.
pub fn is_larger(bytes: &[u8], limit: u64) -> Result<bool, Damage> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for part in 0..archive.len() {
        size += io::copy(&mut archive.by_index(part)?.take(limit + 1), &mut io::sink())?;
        if size > limit {
            return Ok(true);
        }
    }
    Ok(false)
}

/// An open workbook. A damaged one may make any of its methods panic.
pub struct Workbook<'b>(Xlsx<Cursor<&'b [u8]>>);

/// What a cell holds.
pub enum Value<'a> {
    /// Text, as it was typed.
    Text(&'a str),
    /// A number that is not formatted as a date.
    Number(f64),
    /// TRUE or FALSE.
    Truth(bool),
    /// An error such as `#N/A`, or just `date`.
    Other(&'a str),
}

impl<'b> Workbook<'b> {
    /// Reads the list of sheets, and the text that they share.
    pub fn open(bytes: &'b [u8]) -> Result<Self, Damage> {
        Ok(Self(Xlsx::new(Cursor::new(bytes))?))
    }

    /// The names of the sheets that are neither hidden nor charts.
    pub fn visible_sheets(&self) -> Vec<String> {
        (self.0.sheets_metadata().iter())
            .filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible)
            .map(|sheet| sheet.name.clone())
            .collect()
    }

    /// Shows `visit` the row, column and value of each filled cell, until it returns `false`.
    ///
    /// This goes cell by cell, because calamine's ranges allocate the whole rectangle around them.
    pub fn cells(
        &mut self,
        sheet: &str,
        visit: &mut dyn FnMut((u32, u32), Value) -> bool,
    ) -> Result<(), Damage> {
        let mut cells = self.0.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell()? {
            let value = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::String(text) => Value::Text(text),
                DataRef::SharedString(text) => Value::Text(text),
                DataRef::Int(number) => Value::Number(*number as f64),
                DataRef::Float(number) => Value::Number(*number),
                DataRef::Bool(truth) => Value::Truth(*truth),
                DataRef::Error(error) => Value::Other(&error.to_string()),
                _ => Value::Other("date"),
            };
            if !visit(cell.get_position(), value) {
                break;
            }
        }
        Ok(())
    }
}
