//! Reading pairs of words as a stream, for many threads and in constant memory.
//!
//! Threads take turns at [`PairReader::next_chunk`], which only cuts the input at a line end, and
//! then each parses its own [`Chunk`]. Nothing waits for a sample of the input, since the writer
//! may be waiting for the answer to its first line.

mod chunk;
mod header;
mod line;
mod reader;
mod stream;

pub use chunk::{Chunk, Row, Rows};
pub use line::{BadLine, Cause};
pub use reader::{PairOptions, PairReader};
