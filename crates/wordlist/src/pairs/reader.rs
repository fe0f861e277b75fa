//! The serial part of reading pairs: cutting the stream into chunks of whole rows.

use std::io::Read;
use std::{fmt, mem};

use ladder_format::Result;
use memchr::memchr;

use super::chunk::Chunk;
use super::header::{self, Opening};
use super::line::Columns;
use crate::encoding::Encoding;
use crate::error::Problem;
use crate::limits::MAX_PAIR_LINE_BYTES;
use crate::quoting::{MAX_CELL_LINES, RowEnd, row_end};
use crate::report::about;
use crate::source::Source;
use crate::stream::Stream;
use crate::text::count_lines;

/// How to read a pair file. The default detects everything.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PairOptions {
    /// The first line is a pair, even if it reads like a header.
    pub no_header: bool,
    /// The encoding of a file that has no byte-order mark and is not valid UTF-8.
    pub encoding: Option<Encoding>,
}

/// Cuts a stream of pairs into [`Chunk`]s.
///
/// ```
/// use ladder_wordlist::{Chunk, PairOptions, PairReader};
///
/// let mut reader = PairReader::new("pairs", &b"hit -> cog\n"[..], &PairOptions::default());
/// let mut chunk = Chunk::default();
/// assert!(reader.next_chunk(&mut chunk)?);
/// let pairs: Vec<_> = chunk.rows().map(|row| row.pair).collect();
/// assert_eq!(pairs, [Ok(("hit", "cog"))]);
/// assert!(!reader.next_chunk(&mut chunk)?);
/// # Ok::<(), ladder_format::Error>(())
/// ```
pub struct PairReader {
    name: String,
    size: Option<u64>,
    stream: Stream,
    /// The lines of a row whose quoted cell is not closed yet.
    open_row: String,
    next_line: u64,
    /// Unknown while a header may still come.
    columns: Option<Columns>,
    has_header: bool,
}

impl PairReader {
    /// Opens a file or standard input, without reading yet.
    pub fn open(source: &Source, options: &PairOptions) -> Result<Self> {
        let input = source.open().map_err(|error| Problem::Io(error).in_file(source))?;
        let mut reader = Self::new(&source.to_string(), input, options);
        reader.size = source.size();
        reader.stream.unread = reader.size;
        Ok(reader)
    }

    /// Reads from `input`, which messages call `name`.
    pub fn new(name: &str, input: impl Read + Send + 'static, options: &PairOptions) -> Self {
        Self {
            name: name.to_owned(),
            size: None,
            stream: Stream::new(Box::new(input), options.encoding, MAX_PAIR_LINE_BYTES),
            open_row: String::new(),
            next_line: 1,
            columns: options.no_header.then(Columns::default),
            has_header: false,
        }
    }

    /// Refills `chunk` with the whole lines that are ready, waiting only for the first of them.
    ///
    /// Returns `false` at the end of the input, and on every call after that or after an error.
    pub fn next_chunk(&mut self, chunk: &mut Chunk) -> Result<bool> {
        chunk.text.clear();
        chunk.text.push_str(&mem::take(&mut self.open_row));
        let read = self.stream.read_lines(&mut chunk.text);
        let has_more = read.map_err(|problem| problem.in_file(&self.name))?;
        if chunk.text.is_empty() {
            chunk.notes.clear();
            return Ok(false);
        }
        let open_tail = join_quoted_lines(&mut chunk.text);
        self.take_header(&mut chunk.text);
        // A stray quote must not hold up a program that writes one pair and waits.
        if has_more && (self.has_header || self.stream.is_flowing) {
            self.open_row = chunk.text.split_off(chunk.text.len().saturating_sub(open_tail));
        }
        (chunk.first_line, chunk.columns) = (self.next_line, self.columns.unwrap_or_default());
        self.next_line += count_lines(chunk.text.as_bytes()) as u64;
        chunk.notes = self.stream.notes.drain(..).map(|note| about(&self.name, note)).collect();
        Ok(true)
    }

    /// The size that a regular file had when it was opened.
    pub fn size(&self) -> Option<u64> {
        self.size
    }

    /// The bytes read and the bytes left, in a file that is not packed.
    pub fn progress(&self) -> Option<[u64; 2]> {
        self.size.zip(self.stream.unread).map(|(size, unread)| [size - unread, unread])
    }

    fn take_header(&mut self, text: &mut String) {
        if self.columns.is_some() {
            return;
        }
        match header::find(text, self.next_line) {
            Opening::Undecided => {}
            Opening::Pairs => self.columns = Some(Columns::default()),
            Opening::Header { columns, lines, bytes, notes } => {
                (self.columns, self.has_header) = (Some(columns), true);
                self.next_line += lines;
                self.stream.notes.extend(notes);
                text.drain(..bytes);
            }
        }
    }
}

impl fmt::Debug for PairReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PairReader").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Puts each row whose quoted cells hold line breaks on one line, and keeps the numbers of the
/// lines below. Returns the length of a last row that more lines may yet complete.
fn join_quoted_lines(text: &mut String) -> usize {
    let (mut joined, mut copied, mut next, mut open_tail) = (String::new(), 0, 0, 0);
    while let Some(quote) = memchr(b'"', &text.as_bytes()[next..]) {
        let start = text[next..next + quote].rfind('\n').map_or(next, |end| next + end + 1);
        let rest = &text[start..];
        let line_len = memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |end| end + 1);
        let breaks = |len: usize| count_lines(&rest.as_bytes()[..len]);
        let fits = |len: usize| len <= MAX_PAIR_LINE_BYTES && breaks(len) <= MAX_CELL_LINES;
        next = start + line_len;
        // The quotes of JSON open no cell.
        if rest.starts_with('{') {
            continue;
        }
        match row_end(rest, b",;\t|") {
            RowEnd::At(len) if len > line_len && fits(len) => {
                joined.push_str(&text[copied..start]);
                joined.push_str(&rest[..len].replace('\n', " "));
                joined.push_str(&"\n".repeat(breaks(len)));
                (copied, next) = (start + len, start + len);
            }
            RowEnd::Open if fits(rest.len()) => (open_tail, next) = (rest.len(), text.len()),
            _ => {}
        }
    }
    text.replace_range(..copied, &joined);
    open_tail
}
