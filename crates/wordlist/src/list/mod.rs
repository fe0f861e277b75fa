//! Reading a word list of any form.

mod plain;
mod sieve;

use ladder_format::Entries;

use self::sieve::Sieve;
use crate::error::Error;
use crate::options::ListOptions;
use crate::report::{Place, Report};
use crate::source::{Source, unpack};
use crate::text::decode;

/// The words of one file, and an account of how they were found.
#[derive(Clone, Debug)]
pub struct List {
    /// The words, normalized, in the order of the file and with its repeats. There may be none.
    pub entries: Entries,
    /// What was detected, kept and skipped.
    pub report: Report,
}

/// Reads a list from a file or standard input.
pub fn read_list(source: &Source, options: &ListOptions) -> Result<List, Error> {
    let bytes = source.read().map_err(|problem| problem.in_file(source))?;
    parse_list(&source.to_string(), bytes, options)
}

/// Reads a list from the contents of the file called `name`.
pub fn parse_list(name: &str, bytes: Vec<u8>, options: &ListOptions) -> Result<List, Error> {
    let decoded = unpack(bytes).and_then(|bytes| decode(bytes, options.encoding));
    let decoded = decoded.map_err(|problem| problem.in_file(name))?;
    let form = "one word a line".into();
    let mut report = Report { name: name.into(), form, ..Report::default() };
    report.encoding = Some(decoded.encoding);
    report.doubts.extend(decoded.doubt);
    let entries = plain::read(decoded.text, 0, options, &mut report.tally);
    Ok(List { entries, report })
}

/// Makes a list of words that are already apart, so that no layout is looked for.
pub fn list_from_words(
    name: &str,
    words: impl IntoIterator<Item = impl AsRef<str>>,
    options: &ListOptions,
) -> List {
    let mut sieve = Sieve::new(options);
    for (word, at) in words.into_iter().zip(1..) {
        sieve.offer(word.as_ref(), None, at);
    }
    let report = Report {
        name: name.into(),
        form: "words given one by one".into(),
        place: Place::Item,
        tally: sieve.tally,
        ..Report::default()
    };
    List { entries: sieve.entries, report }
}
