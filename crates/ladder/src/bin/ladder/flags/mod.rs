//! Flags that several commands share, each resolved in one place.

mod dictionary;
mod narrowing;
mod numbers;
mod reading;
mod remembered;
mod sheet;

pub use dictionary::{DictionaryFlags, cannot_open};
#[cfg(feature = "web")]
pub use narrowing::AvoidFlags;
pub use narrowing::{NarrowingFlags, read_ends};
pub use numbers::{parse_positive, parse_size, parse_threads, random_seed};
pub use reading::{ReadingFlags, follow};
pub use remembered::{Remembered, Sources};
pub use sheet::{SheetFlags, note_missing_clues};
