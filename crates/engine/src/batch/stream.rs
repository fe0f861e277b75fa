//! A file or stream of pairs, answered row by row.

use std::fmt;
use std::io::{Read, Write};

use ladder_format::Result;
use ladder_indexer::DEFAULT_TABLE_BUDGET;
use ladder_query::{Index, Narrowing};
use ladder_wordlist::{PairOptions, PairReader, Source};

use super::relay::{self, BatchEvent};
use super::rows::Rows;

/// The tables that would repay indexing a list for one input, if filling `per_byte` of them takes as
/// long as the searches for a byte of it.
pub fn table_budget(input_size: Option<u64>, per_byte: u64) -> u64 {
    /// For a stream of unknown length, as much as is built without a noticeable wait.
    const FOR_A_STREAM: u64 = 16 << 20;
    input_size.map_or(FOR_A_STREAM, |size| size.saturating_mul(per_byte).min(DEFAULT_TABLE_BUDGET))
}

/// Pairs of words, one to a line, that are read as they are answered and so may never end.
///
/// ```
/// # use word_ladder_engine as word_ladder;
/// use word_ladder::{Narrowing, PairOptions, Pairs, Rows, english};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("answers.tsv");
/// let pairs = Pairs::new(&b"cold -> warm\n"[..], "my pairs", &PairOptions::default());
/// let out = std::fs::File::create(&path)?;
/// pairs.answer(english(), &Narrowing::default(), &Rows::default(), out, &mut |_| ())?;
/// assert_eq!(std::fs::read_to_string(&path)?, "cold\twarm\t5\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pairs {
    reader: PairReader,
    name: String,
}

impl Pairs {
    /// Opens a file or standard input, without reading yet.
    ///
    /// ```no_run
    /// # use word_ladder_engine::*;
    /// let pairs = Pairs::open("pairs.csv", &PairOptions::default())?;
    /// let index = Builder::new().table_budget(pairs.table_budget()).build(["cat", "cot"])?;
    /// pairs.answer(&index, &Narrowing::default(), &Rows::default(), std::io::stdout(), &mut |_| ())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Io`](crate::ErrorKind::Io) if it cannot be opened.
    pub fn open(source: impl Into<Source>, options: &PairOptions) -> Result<Self> {
        let source = source.into();
        let reader = PairReader::open(&source, options)?;
        Ok(Self { reader, name: source.to_string() })
    }

    /// Reads from `input`, which messages call `name`.
    pub fn new(input: impl Read + Send + 'static, name: &str, options: &PairOptions) -> Self {
        Self { reader: PairReader::new(name, input, options), name: name.to_owned() }
    }

    /// The tables that would repay indexing a list just for these pairs.
    pub fn table_budget(&self) -> u64 {
        table_budget(self.reader.size(), 256)
    }

    /// Writes a row for each line, in order, in constant memory and as soon as the input pauses.
    ///
    /// A line that is not a pair gets an error row, and `listener` hears of it.
    ///
    /// # Errors
    ///
    /// If the input as a whole cannot be read, `out` cannot be written, or the index is damaged.
    /// Every row before the failure has been written.
    pub fn answer(
        self,
        index: &Index,
        narrowing: &Narrowing,
        rows: &Rows,
        out: impl Write + Send + 'static,
        listener: &mut dyn FnMut(BatchEvent),
    ) -> Result<()> {
        relay::run(self.reader, self.name, index, narrowing, rows, Box::new(out), listener)
    }
}

impl fmt::Debug for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pairs").field("name", &self.name).finish_non_exhaustive()
    }
}
