//! The hand-over from a word list to the indexer.

/// Normalized words in any order, repeats allowed, each with an optional count.
///
/// The words share one buffer, a line each, so a clean list needs no copying.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    lines: String,
    len: usize,
    /// One for each word up to the last that has a count. NaN stands for none.
    counts: Vec<f64>,
}

impl Entries {
    /// Takes words that are already normalized and admitted, each followed by `\n`.
    pub fn from_lines(lines: String) -> Self {
        let len = memchr::memchr_iter(b'\n', lines.as_bytes()).count();
        Self { lines, len, counts: Vec::new() }
    }

    /// Adds a normalized, admitted word. A greater count means a more common word.
    pub fn push(&mut self, word: &str, count: Option<f64>) {
        if let Some(count) = count {
            self.counts.resize(self.len, f64::NAN);
            self.counts.push(count);
        }
        self.lines.push_str(word);
        self.lines.push('\n');
        self.len += 1;
    }

    /// Adds all of `other`.
    pub fn append(&mut self, other: Self) {
        if self.is_empty() {
            *self = other;
            return;
        }
        if other.has_counts() {
            self.counts.resize(self.len, f64::NAN);
            self.counts.extend(other.counts);
        }
        self.lines.push_str(&other.lines);
        self.len += other.len;
    }

    /// The number of entries, repeats included.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether any word has a count.
    pub fn has_counts(&self) -> bool {
        !self.counts.is_empty()
    }

    /// Forgets the counts.
    pub fn clear_counts(&mut self) {
        self.counts = Vec::new();
    }

    /// All the words, each followed by `\n`.
    pub fn lines(&self) -> &str {
        &self.lines
    }

    /// Gives up the buffer behind [`Self::lines`].
    pub fn into_lines(self) -> String {
        self.lines
    }

    /// Each word with its count, in the order added.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Option<f64>)> {
        self.lines
            .split_terminator('\n')
            .enumerate()
            .map(|(at, word)| (word, self.counts.get(at).copied().filter(|count| !count.is_nan())))
    }
}
