//! A list of ladders, written as it is found, since it may be too long to keep.

use std::cell::RefCell;
use std::io::{self, Write};

use ladder_query::{Answer, Listing};
use serde::ser::Error;
use serde::{Serialize, Serializer};

use super::buffered;

/// Writes a line for each ladder, and counts them.
///
/// ```
/// # use word_ladder_engine as word_ladder;
/// use word_ladder::{Ask, english, write_ladders};
///
/// let mut listing = english().solver().list("cat", "cot", &Ask::default())?;
/// let mut text = Vec::new();
/// assert_eq!(write_ladders(&mut listing, &mut text)?, 1);
/// assert_eq!(text, b"cat cot\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `out` cannot be written.
pub fn write_ladders(listing: &mut Listing, out: &mut dyn Write) -> io::Result<u64> {
    let (mut out, mut written) = (buffered(out), 0);
    // The next longer ladder may take a while to find.
    let may_pause = listing.goes_past_shortest();
    for ladder in listing {
        writeln!(out, "{}", ladder.join(" "))?;
        written += 1;
        if may_pause {
            out.flush()?;
        }
    }
    out.flush().map(|()| written)
}

/// Writes the line of JSON that `answer` would be if it held the list.
///
/// ```
/// # use word_ladder_engine as word_ladder;
/// use word_ladder::{Ask, english, write_ladders_json};
///
/// let (mut solver, ask, mut json) = (english().solver(), Ask::default(), Vec::new());
/// let answer = solver.answer("cat", "cot", &ask)?;
/// write_ladders_json(&answer, solver.list("cat", "cot", &ask)?, &mut json)?;
/// assert!(json.ends_with(b"\"ladders\":[[\"cat\",\"cot\"]],\"truncated\":false}\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `out` cannot be written, or the list's effort runs out.
pub fn write_ladders_json(
    answer: &Answer,
    listing: Listing,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut out, listing) = (buffered(out), &RefCell::new(listing));
    serde_json::to_writer(&mut out, &Listed { answer, ladders: listing, truncated: listing })?;
    writeln!(out).and_then(|()| out.flush())
}

#[derive(Serialize)]
struct Listed<'a, 'i> {
    #[serde(flatten)]
    answer: &'a Answer,
    #[serde(serialize_with = "ladders")]
    ladders: &'a RefCell<Listing<'i>>,
    #[serde(serialize_with = "is_truncated")]
    truncated: &'a RefCell<Listing<'i>>,
}

fn ladders<S: Serializer>(listing: &RefCell<Listing>, json: S) -> Result<S::Ok, S::Error> {
    json.collect_seq(&mut *listing.borrow_mut())
}

fn is_truncated<S: Serializer>(listing: &RefCell<Listing>, json: S) -> Result<S::Ok, S::Error> {
    json.serialize_bool(listing.borrow_mut().is_truncated().map_err(S::Error::custom)?)
}
