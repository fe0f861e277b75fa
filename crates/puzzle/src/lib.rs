//! Makes puzzles whose par is true, and grades ladders.
//!
//! There are two vocabularies. A player may use any word, so par and the number of solutions are
//! taken over the whole dictionary. A puzzle *shows* only familiar, inoffensive words.
//!
//! This crate is internal.

mod audit;
mod difficulty;
mod generate;
mod grade;
mod records;
mod worksheet;

pub use generate::{Pack, Puzzle, Request, generate};
pub use grade::{Fault, Grade, Grader};
pub use records::{Entry, Record, read_records, split_ladder};
pub use worksheet::{WORKSHEET_STYLE, Worksheet, worksheet};
