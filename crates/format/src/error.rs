//! The one error type of building and querying.

use std::{fmt, io};

/// The result of building or querying an index.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why building or querying failed. It displays as a cause and a remedy.
///
/// "No ladder" is an answer and never an error.
#[derive(Debug)]
pub struct Error(Box<(ErrorKind, String)>);

/// The kinds of [`Error`], for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read or written.
    Io(io::ErrorKind),
    /// The file is empty or of another kind.
    NotAnIndex,
    /// The index needs a newer release.
    NewerVersion,
    /// The index is truncated or its bytes have changed.
    Damaged,
    /// There are no words to index.
    NoWords,
    /// The dictionary is past the limit on words or edges.
    TooLarge,
    /// A string cannot be a word.
    InvalidWord,
    /// The question needs to know how common words are, and the index does not.
    NoCommonness,
    /// The options are out of range, or contradict each other or the index.
    InvalidOptions,
}

impl Error {
    /// What kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    #[doc(hidden)]
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new((kind, message.into())))
    }

    #[cold]
    pub(crate) fn damaged(name: &str, cause: impl fmt::Display) -> Self {
        let remedy = "copy it again, or rebuild it with `ladder index`";
        Self::new(ErrorKind::Damaged, format!("{name} is damaged: {cause}; {remedy}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.1)
    }
}

impl std::error::Error for Error {}
