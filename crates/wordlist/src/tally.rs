//! Counting the entries that were kept and skipped.

use std::collections::BTreeMap;
use std::fmt;

use ladder_format::{Flaw, quoted};

/// How many skipped entries of one kind are named, where every entry matters.
pub(crate) const MAX_EXAMPLES: usize = 20;

/// Why an entry was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Title,
    Capitalized,
    /// A row that has nothing in the column of words.
    OtherColumn,
    /// A Hunspell stem that is forbidden, or only a part of words.
    NoWordAlone,
    Flaw(Flaw),
}

/// The entries kept and skipped in a list, or in a part of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub kept: usize,
    /// How many of those kept started with a capital.
    pub capitalized: usize,
    /// The first entry with `İ`, quoted, if no language says how to lower-case it.
    pub dotted_capital: Option<String>,
    pub skipped: BTreeMap<Reason, Skipped>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Skipped {
    pub count: usize,
    /// The first such entries, quoted, and their positions.
    pub examples: Vec<(String, usize)>,
}

impl Tally {
    pub fn skip(&mut self, reason: Reason, entry: &str, at: usize) {
        let skipped = self.skipped.entry(reason).or_default();
        skipped.count += 1;
        if skipped.examples.len() < MAX_EXAMPLES {
            skipped.examples.push((quoted(entry), at));
        }
    }

    /// Adds the tally of a later part, whose positions count from `offset`.
    pub fn append(&mut self, later: Self, offset: usize) {
        self.kept += later.kept;
        self.capitalized += later.capitalized;
        self.dotted_capital = self.dotted_capital.take().or(later.dotted_capital);
        for (reason, Skipped { count, examples }) in later.skipped {
            let skipped = self.skipped.entry(reason).or_default();
            skipped.count += count;
            skipped.examples.extend(examples.into_iter().map(|(entry, at)| (entry, at + offset)));
            skipped.examples.truncate(MAX_EXAMPLES);
        }
    }

    pub fn count(&self, reason: Reason) -> usize {
        self.skipped.get(&reason).map_or(0, |skipped| skipped.count)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Title => "as a title above the words",
            Self::NoWordAlone => "as forbidden, or only a part of words",
            Self::OtherColumn => "outside the column of words",
            Self::Capitalized => "with a capital",
            Self::Flaw(Flaw::TooLong) => "as too long for a word",
            Self::Flaw(Flaw::Space) => "with a space",
            Self::Flaw(Flaw::Control) => "with a control character or an undecodable byte",
            Self::Flaw(Flaw::Symbol) => "with a digit or punctuation",
            Self::Flaw(_) => "as no word",
        })
    }
}
