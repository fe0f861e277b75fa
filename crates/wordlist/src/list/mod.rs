//! Reading a word list of any form.

mod hunspell;
mod lone_header;
mod plain;
mod sieve;
mod tabular;

use ladder_format::Entries;

use self::sieve::Sieve;
use crate::document::{Document, Origin};
use crate::encoding::Encoding;
use crate::error::{Error, Problem};
use crate::layout::{self, Layout};
use crate::options::ListOptions;
use crate::report::{Place, Report};
use crate::source::Source;
use crate::table::Table;
use crate::token::{bare, content_lines, without_bullet, without_comment};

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
    let name = source.to_string();
    let declared = match source {
        Source::File(path) if Origin::of(&name) == Origin::Hunspell => {
            hunspell::declared_encoding(path)
        }
        _ => None,
    };
    parse_in(&name, bytes, options.encoding.or(declared), options)
}

/// Reads a list from the contents of the file called `name`.
pub fn parse_list(name: &str, bytes: Vec<u8>, options: &ListOptions) -> Result<List, Error> {
    parse_in(name, bytes, options.encoding, options)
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
        form: "words given one by one",
        place: Place::Item,
        tally: sieve.tally,
        ..Report::default()
    };
    List { entries: sieve.entries, report }
}

fn parse_in(
    name: &str,
    bytes: Vec<u8>,
    encoding: Option<Encoding>,
    options: &ListOptions,
) -> Result<List, Error> {
    let mut report = Report { name: name.into(), ..Report::default() };
    let entries = Document::new(bytes, encoding, &mut report)
        .and_then(|document| entries(document, options, &mut report))
        .map_err(|problem| problem.in_file(name))?;
    if options.numbers_are_counts && !entries.has_counts() {
        return Err(Problem::NoCounts.in_file(name));
    }
    Ok(List { entries, report })
}

fn entries(
    mut document: Document,
    options: &ListOptions,
    report: &mut Report,
) -> Result<Entries, Problem> {
    let layout = layout::detect(&document, options.column.as_ref());
    report.form = layout.name();
    layout::remove_title(&mut document.text, layout, report);
    let mut sieve = Sieve::new(options);
    match layout {
        Layout::Plain => {
            lone_header::remove(&mut document, options.column.as_ref(), report);
            return Ok(plain::read(document.text, options, &mut report.tally));
        }
        Layout::Flowing(delimiter) => read_flowing(&document.text, delimiter, &mut sieve),
        Layout::GraphBase => {
            read_graph_base(&document.text, &mut sieve);
            report.notes.push("the marks and counts after each word were ignored".into());
        }
        Layout::Hunspell => {
            hunspell::read(&document.text, &mut sieve);
            report.doubts.push(hunspell::STEMS_ONLY.into());
        }
        _ => {
            let table = Table::new(&document, layout, report)?;
            drop(document);
            tabular::read(&table, options, &mut sieve, report)?;
        }
    }
    report.tally.append(sieve.tally, 0);
    Ok(sieve.entries)
}

fn read_flowing(text: &str, delimiter: Option<u8>, sieve: &mut Sieve<'_>) {
    let separates = |c: char| delimiter.map_or(c.is_whitespace(), |byte| c == char::from(byte));
    for (line, at) in content_lines(text) {
        // A list in a sentence ends with a full stop.
        let line = without_bullet(without_comment(line)).trim_end_matches('.');
        line.split(separates).for_each(|entry| sieve.offer(bare(entry), None, at));
    }
}

/// Each line is a comment that starts with `*`, or five letters and then marks.
fn read_graph_base(text: &str, sieve: &mut Sieve<'_>) {
    for (line, at) in content_lines(text).filter(|(line, _)| !line.starts_with('*')) {
        sieve.offer(line.get(..5).unwrap_or(line), None, at);
    }
}
