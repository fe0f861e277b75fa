//! Building an index from words in memory.

use std::path::Path;

use ladder_format::{Entries, Error, ErrorKind, Flaw, Moves, Result, Spelling, printable};
use ladder_indexer::Options;
use ladder_query::Index;

/// Builds an index, in parallel on the current rayon pool.
///
/// ```
/// use word_ladder::{Builder, Index, Moves};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("words.idx");
/// let builder = Builder::new().moves(Moves::CHANGE | Moves::ADD_REMOVE);
/// builder.write(["cat", "cart", "card"], &path)?;
/// assert_eq!(Index::open(&path)?.solver().length("cat", "card")?, 3);
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    options: Options,
    counts: Option<Vec<(String, f64)>>,
    skip_invalid: bool,
}

impl Builder {
    /// The classic rules, no commonness, and up to 256 MiB of distance tables.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what counts as a step.
    pub fn moves(mut self, moves: Moves) -> Self {
        self.options.rules.moves = moves;
        self
    }

    /// Sets what counts as a letter.
    pub fn spelling(mut self, spelling: Spelling) -> Self {
        self.options.rules.spelling = spelling;
        self
    }

    /// Caps the bytes spent on distance tables. They change only the speed, never an answer. With
    /// 0, every question is a breadth-first search.
    pub fn table_budget(mut self, bytes: u64) -> Self {
        self.options.table_budget = bytes;
        self
    }

    /// Says how common words are: the greater the count, the more common. Words without a count
    /// tie as the rarest, and counts of other words are ignored.
    pub fn frequencies(mut self, counts: impl IntoIterator<Item = (impl AsRef<str>, f64)>) -> Self {
        let counts = counts.into_iter().map(|(word, count)| (word.as_ref().to_owned(), count));
        self.counts = Some(counts.collect());
        self
    }

    /// Takes how common words are from the built-in English dictionary.
    #[cfg(feature = "english")]
    pub fn english_frequencies(self) -> Self {
        let english = ladder_data::english_entries();
        self.frequencies(english.iter().filter_map(|(word, count)| Some((word, count?))))
    }

    /// Leaves out entries that cannot be words, such as `ice cream` or `don't`. Without this, they
    /// are errors.
    pub fn skip_invalid(mut self) -> Self {
        self.skip_invalid = true;
        self
    }

    /// Indexes `words` in memory. They may come in any order and case, with repeats and blanks.
    pub fn build(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Index> {
        let (bytes, _) =
            ladder_indexer::build_bytes(self.entries(words)?, &self.options(), &|_| ())?;
        Index::from_bytes(&bytes)
    }

    /// Indexes `words` into a file. Whatever was there stays whole unless this succeeds.
    pub fn write(
        &self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
        path: impl AsRef<Path>,
    ) -> Result<()> {
        let entries = self.entries(words)?;
        ladder_indexer::build_file(entries, &self.options(), path.as_ref(), &|_| ()).map(drop)
    }

    fn entries(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Entries> {
        let spelling = &self.options.rules.spelling;
        let mut entries = Entries::default();
        for (number, text) in (1u64..).zip(words) {
            let word = spelling.normalize(text.as_ref());
            match spelling.admit(&word) {
                Ok(()) => entries.push(&word, None),
                Err(flaw) if flaw == Flaw::Empty || self.skip_invalid => {}
                Err(flaw) => {
                    let message = format!(
                        "entry {number}, \"{:.40}\", {flaw}; remove it, or use `Builder::skip_invalid`",
                        printable(&word)
                    );
                    return Err(Error::new(ErrorKind::InvalidWord, message));
                }
            }
        }
        Ok(entries)
    }

    fn options(&self) -> Options {
        let spelling = &self.options.rules.spelling;
        let frequencies = self.counts.as_ref().map(|counts| {
            let mut entries = Entries::default();
            for (text, count) in counts {
                let word = spelling.normalize(text);
                if spelling.admit(&word).is_ok() {
                    entries.push(&word, Some(*count));
                }
            }
            entries
        });
        Options { frequencies, ..self.options.clone() }
    }
}
