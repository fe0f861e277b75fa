//! Which words a ladder may use.

use fixedbitset::FixedBitSet;
use ladder_format::{Error, ErrorKind, Result};
use petgraph::graph::NodeIndex;

use crate::Graph;
use crate::lexicon::{Lexicon, WordId};

/// Limits on the words of a ladder, applied at query time. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrowing {
    /// Whether an end that is not in the dictionary means "no ladder".
    pub strict: bool,
    /// Words barred from the inside of a ladder. They may still be its ends.
    pub avoid: Vec<String>,
    /// Keeps the inside of a ladder to this many of the most common words, and those tied with the
    /// last. It needs an index with commonness.
    pub top: Option<u32>,
}

/// A [`Narrowing`] in the terms of one index.
#[derive(Clone, Default)]
pub(crate) struct Filter {
    pub strict: bool,
    /// By word id. Empty when nothing is barred.
    barred: FixedBitSet,
    top: Option<u32>,
}

impl Filter {
    pub fn new(lexicon: &Lexicon, narrowing: &Narrowing) -> Result<Self> {
        if narrowing.top.is_some() && lexicon.rarity.is_none() {
            return Err(no_commonness("--top"));
        }
        let mut barred = FixedBitSet::new();
        for word in &narrowing.avoid {
            if let Some(id) = lexicon.find(&lexicon.rules.spelling.normalize(word))? {
                barred.grow(lexicon.words as usize);
                barred.insert(id.index());
            }
        }
        Ok(Self { strict: narrowing.strict, barred, top: narrowing.top })
    }

    /// Whether any listed word is kept out. Distance tables know nothing of that.
    #[inline]
    pub fn bars_words(&self) -> bool {
        self.top.is_some() || !self.barred.is_empty()
    }

    #[inline]
    pub fn allows(&self, graph: &Graph, node: NodeIndex) -> bool {
        !self.barred.contains(graph.extent.id(node).index())
            && self.top.is_none_or(|top| graph.rarity(node) < Some(top))
    }

    pub fn allows_id(&self, lexicon: &Lexicon, id: WordId) -> Result<bool> {
        let rarity = lexicon.rarity(id)?;
        Ok(!self.barred.contains(id.index()) && self.top.is_none_or(|top| rarity < top))
    }
}

pub(crate) fn no_commonness(feature: &str) -> Error {
    let message = format!(
        "{feature} needs to know how common words are, and this dictionary does not; \
         build it with `--frequencies english`, or `--frequencies FILE` for `word count` lines \
         (in Rust, `Builder::frequencies`)"
    );
    Error::new(ErrorKind::NoCommonness, message)
}
