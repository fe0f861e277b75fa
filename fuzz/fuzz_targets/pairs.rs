//! Any bytes give rows in order, or an error, however the stream is cut into reads.
//!
//! The last byte is the size of each read.

#![no_main]

use std::io::{self, Cursor, Read};

use ladder_wordlist::{Chunk, PairOptions, PairReader};

struct Trickle(Cursor<Vec<u8>>, u64);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1).read(buffer)
    }
}

/// The line and the pair of each row, or `None` if the input is refused.
fn rows(bytes: &[u8], step: u64, no_header: bool) -> Option<Vec<(u64, Option<[String; 2]>)>> {
    let input = Trickle(Cursor::new(bytes.to_vec()), step);
    let mut reader = PairReader::new("a", input, &PairOptions { no_header, encoding: None });
    let (mut chunk, mut rows) = (Chunk::default(), Vec::new());
    while reader.next_chunk(&mut chunk).ok()? {
        for row in chunk.rows() {
            let pair = row.pair.ok().map(|(from, to)| [from.to_owned(), to.to_owned()]);
            for word in pair.iter().flatten() {
                assert!(!word.is_empty() && !word.contains(char::is_whitespace), "{word:?}");
            }
            rows.push((row.line, pair));
        }
    }
    assert!(rows.is_sorted_by(|a, b| a.0 < b.0));
    Some(rows)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&step, bytes)) = data.split_last() else { return };
    let step = u64::from(step) + 1;
    rows(bytes, step * step, false);
    // Headers and encodings are guessed from what has arrived. Nothing else may depend on that.
    if str::from_utf8(bytes).is_ok()
        && !bytes.contains(&0)
        && let (Some(whole), Some(cut)) = (rows(bytes, u64::MAX, true), rows(bytes, step, true))
    {
        assert_eq!(whole, cut);
    }
});
