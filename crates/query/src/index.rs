//! An open index.

use std::fmt;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use ladder_format::{IndexFile, Moves, Result, Rules, Spelling, layout};

use crate::lexicon::Lexicon;
use crate::{Graph, Solver};

/// Checking a smaller component again is cheaper than remembering that it passed.
pub(crate) const LARGE_COMPONENT: u32 = 32;

/// An indexed dictionary.
///
/// Opening one takes the same short time at any size. Its bytes are checked as they are first
/// read, so any question can report damage. Share one index between threads, and give each thread
/// its own [`Solver`].
pub struct Index {
    pub(crate) file: IndexFile,
    /// For each large component, whether its adjacency has been found sound.
    pub(crate) sound: Box<[AtomicBool]>,
}

impl Index {
    /// Maps an index file into memory.
    ///
    /// The file may be replaced or deleted while it is open, as `ladder index` does, but it must
    /// not be changed in place.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::new(IndexFile::open(path.as_ref())?)
    }

    /// Opens a copy of the bytes of an index file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::new(IndexFile::from_bytes("the index", bytes)?)
    }

    #[doc(hidden)]
    pub fn from_static(name: &str, bytes: &'static [u8]) -> Result<Self> {
        Self::new(IndexFile::from_static(name, bytes)?)
    }

    fn new(file: IndexFile) -> Result<Self> {
        let mut index = Self { file, sound: Box::default() };
        let large = Lexicon::new(&index)?.check_classes()?;
        index.sound = (0..large).map(|_| AtomicBool::new(false)).collect();
        Ok(index)
    }

    /// A solver for this index. It keeps its working memory between questions.
    pub fn solver(&self) -> Solver<'_> {
        Solver::new(self.lexicon())
    }

    /// The number of words.
    pub fn word_count(&self) -> usize {
        self.file.description().words as usize
    }

    /// What counts as a step.
    pub fn moves(&self) -> Moves {
        self.rules().moves
    }

    /// What counts as a letter. Every word in a question is first spelled by these rules.
    pub fn spelling(&self) -> &Spelling {
        &self.rules().spelling
    }

    /// Whether the index knows how common its words are.
    pub fn has_commonness(&self) -> bool {
        self.lexicon().rarity.is_some()
    }

    /// Whether `word` is in the dictionary.
    pub fn contains(&self, word: &str) -> Result<bool> {
        self.lexicon().contains(word)
    }

    /// The number of words that are more common than `word`, if it is listed and that is known.
    pub fn rarity(&self, word: &str) -> Result<Option<u32>> {
        let lexicon = self.lexicon();
        let id = lexicon.find(&self.spelling().normalize(word))?;
        id.filter(|_| lexicon.rarity.is_some()).map(|id| lexicon.rarity(id)).transpose()
    }

    /// The connected component of a listed word, as a petgraph graph.
    pub fn component(&self, word: &str) -> Result<Option<Graph<'_>>> {
        let lexicon = self.lexicon();
        let id = lexicon.find(&self.spelling().normalize(word))?;
        id.map(|id| lexicon.graph(lexicon.extent_of(id))).transpose()
    }

    /// Every connected component, largest first. A word without neighbours is one of its own.
    pub fn components(&self) -> impl Iterator<Item = Result<Graph<'_>>> {
        let lexicon = self.lexicon();
        lexicon.extents().map(move |extent| lexicon.graph(extent))
    }

    #[doc(hidden)]
    pub fn rules(&self) -> &Rules {
        &self.file.description().rules
    }

    /// The rarity of the rarest words, if the index knows how common its words are.
    #[doc(hidden)]
    pub fn greatest_rarity(&self) -> Result<Option<u32>> {
        let rarities = self.lexicon().rarity.map(|rarity| rarity.all()).transpose()?;
        Ok(rarities.and_then(|rarities| rarities.iter().copied().max()))
    }

    /// The size of the index in bytes.
    #[doc(hidden)]
    pub fn size(&self) -> u64 {
        self.file.size()
    }

    /// The number of components that have a distance table.
    #[doc(hidden)]
    pub fn table_count(&self) -> usize {
        let matrix = |number| self.file.optional_section(layout::TABLE_MATRIX, number as u32);
        (0..self.sound.len()).filter(|&number| matches!(matrix(number), Ok(Some(_)))).count()
    }

    pub(crate) fn lexicon(&self) -> Lexicon<'_> {
        Lexicon::new(self).expect("the sections were found when the index was opened")
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").field("words", &self.word_count()).finish_non_exhaustive()
    }
}
