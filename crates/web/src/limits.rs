//! Every cap on what a client may ask for or hold on to. `docs/web.md` lists them.

use std::time::Duration;

/// Characters in one word.
pub const WORD_CHARACTERS: usize = 100;
/// Words in one list, such as `avoid` or `ladder`.
pub const LIST_WORDS: usize = 500;
/// Bytes in the query string.
pub const QUERY_BYTES: usize = 32 << 10;
/// Bytes in a request's line and headers.
pub const HEAD_BYTES: usize = 128 << 10;

/// Ladders in one answer.
pub const LADDERS: usize = 1000;
/// Puzzles in one answer.
pub const PUZZLES: usize = 100;

/// Steps that listing ladders may try.
pub const LISTING_EFFORT: u64 = 20_000_000;
/// Work that making puzzles may take, in the generator's own unit.
pub const PUZZLE_EFFORT: u64 = 20_000_000;
/// Words that the searches for one easiest ladder may visit.
pub const EASIEST_WORDS: usize = 2_000_000;
/// Words on the shortest ladders, past which the page gets only the best ladder.
pub const DIAGRAM_WORDS: usize = 20_000;

/// Requests that may wait for a worker in one lane.
pub const WAITING: usize = 256;
/// Open connections, past which the one that has been quiet longest is closed.
pub const CONNECTIONS: usize = 4096;
/// How long a connection may take to send its next request.
pub const IDLE: Duration = Duration::from_secs(30);
/// How long answers in progress get once the server is told to stop.
pub const GRACE: Duration = Duration::from_secs(2);
