//! Why a file could not be read.

use std::io;

use ladder_format::printable;

use crate::limits::{MAX_CELLS, MAX_COLUMNS, MAX_FILE_BYTES, MAX_JSON_DEPTH};

/// A file that could not be read. The message is complete: it has no further source.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", printable(.name))]
#[non_exhaustive]
pub struct Error {
    /// The name of the file.
    pub name: String,
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with a file. Text from the file is already printable.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The system could not open or read it.
    #[error("cannot be read: {0}")]
    Io(io::Error),
    /// It is not text.
    #[error("is {kind}, not a text file; {remedy}")]
    Binary {
        /// What it seems to be, such as "a PNG image".
        kind: &'static str,
        /// What to do instead.
        remedy: &'static str,
    },
    /// It is a gzip file or a workbook that cannot be unpacked.
    #[error("is a damaged {kind} ({}); get or save it again", printable(.detail))]
    Damaged {
        /// What it claims to be.
        kind: &'static str,
        /// What the unpacker said.
        detail: String,
    },
    /// It is past the limit on size.
    #[error("holds more than {} MiB of text; split it into several files", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// It is past the limit on cells or JSON values.
    #[error("holds more than {MAX_CELLS} values; split it, or save the words one a line")]
    TooManyCells,
    /// It is past the limit on columns or on the keys of JSON records.
    #[error("has more than {MAX_COLUMNS} columns; save the words one a line")]
    TooManyColumns,
    /// It is past the limit on nesting.
    #[error("line {line}: nests more than {MAX_JSON_DEPTH} deep; save the words as one flat array")]
    TooDeep {
        /// Where the limit was passed.
        line: usize,
    },
    /// It starts as JSON or JavaScript and does not go on so.
    #[error("line {line}: {}; mend it, or save the words one a line", printable(.detail))]
    Syntax {
        /// Where reading stopped.
        line: usize,
        /// What the parser expected.
        detail: String,
    },
    /// Several columns could be the words.
    #[error(
        "several columns could be the words: {}; choose with --column NAME or --column N, \
         or take every word with --column all",
        .columns.join(", ")
    )]
    WhichColumn {
        /// The number and first cell of each.
        columns: Vec<String>,
    },
    /// The column asked for is not there.
    #[error("has no column {wanted}; --column can be: {}", .columns.join(", "))]
    NoSuchColumn {
        /// The column asked for.
        wanted: String,
        /// The number and first cell of those that are there.
        columns: Vec<String>,
    },
    /// It was named as a source of frequencies and has none.
    #[error("has no numbers beside its words; --frequencies needs lines such as \"the 5230\"")]
    NoCounts,
    /// It was named as a source of clues and has none.
    #[error("has no clues; give a word and then its clue on each line, or a column of each")]
    NoClues,
}

impl Problem {
    pub(crate) fn in_file(self, name: impl ToString) -> Error {
        Error { name: name.to_string(), problem: self }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
