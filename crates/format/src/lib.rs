//! What every part of word-ladder agrees on: spelling, moves, and the layout of an index file.
//!
//! This crate is internal. The `word-ladder` crate re-exports the parts that are stable.

mod entries;
mod moves;
mod printable;
mod spelling;

pub use entries::Entries;
pub use moves::{Moves, Rules};
pub use printable::printable;
pub use spelling::{Flaw, MAX_WORD_BYTES, Spelling};
