//! Flags that several commands share, each resolved in one place.

mod dictionary;
mod narrowing;
mod reading;
mod size;

pub use dictionary::DictionaryFlags;
pub use narrowing::NarrowingFlags;
pub use reading::{ReadingFlags, Words};
pub use size::parse_size;
