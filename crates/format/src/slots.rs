//! The stored hash tables: open addressing with linear probing.
//!
//! A slot holds a word's id plus one in its low bits, or zero when empty. The bits that the ids
//! leave spare repeat bits of the hash, so a probe seldom has to look at the wrong word.

use twox_hash::XxHash3_64;

use crate::{Result, Section, Spelling, prefetch};

/// The key of a word.
#[inline]
pub fn word_hash(word: &[u8]) -> u64 {
    XxHash3_64::oneshot(word)
}

/// The key that a word shares with its anagrams.
pub fn anagram_hash(spelling: &Spelling, word: &str) -> u64 {
    spelling.letters(word).fold(0, |sum, letter| sum.wrapping_add(word_hash(letter.as_bytes())))
}

fn id_mask(words: u32) -> u32 {
    u32::MAX.checked_shr(words.leading_zeros()).unwrap_or(0)
}

#[inline]
fn home(hash: u64, slots: usize) -> usize {
    (((hash >> 32) * slots as u64) >> 32) as usize
}

/// Builds a table of `(id, hash)` entries for a dictionary of `words` words.
///
/// Earlier entries get the better slots, which favours the words of the large components.
pub fn build(words: u32, mut entries: impl Iterator<Item = (u32, u64)>) -> Vec<u32> {
    let mut slots = vec![0; words as usize * 3 / 2 + 1];
    let tag_mask = !id_mask(words);
    let mut group = Vec::new();
    loop {
        group.clear();
        group.extend(entries.by_ref().take(64).map(|(id, hash)| {
            let at = home(hash, slots.len());
            prefetch(&slots, at);
            (at, hash as u32 & tag_mask | (id + 1))
        }));
        if group.is_empty() {
            return slots;
        }
        for &(mut at, value) in &group {
            while slots[at] != 0 {
                at = if at + 1 == slots.len() { 0 } else { at + 1 };
            }
            slots[at] = value;
        }
    }
}

/// A stored table, for reading.
#[derive(Clone, Copy)]
pub struct Slots<'a> {
    slots: Section<'a, u32>,
    id_mask: u32,
}

impl<'a> Slots<'a> {
    /// The table in `slots`, of a dictionary of `words` words.
    pub fn new(slots: Section<'a, u32>, words: u32) -> Self {
        Self { slots, id_mask: id_mask(words) }
    }

    /// See [`Section::trust_after`].
    pub fn trust_after(&mut self, reads: usize) -> Result<()> {
        self.slots.trust_after(reads)
    }

    /// Hints that `hash` is about to be looked up.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        self.slots.prefetch(home(hash, self.slots.len()));
    }

    /// The first id stored under `hash` that `is_wanted` accepts.
    #[inline(always)]
    pub fn find(
        &self,
        hash: u64,
        mut is_wanted: impl FnMut(u32) -> Result<bool>,
    ) -> Result<Option<u32>> {
        let mut at = home(hash, self.slots.len());
        for _ in 0..self.slots.len() {
            let slot = *self.slots.at(at)?;
            if slot == 0 {
                break;
            }
            let id = (slot & self.id_mask).wrapping_sub(1);
            if (slot ^ hash as u32) & !self.id_mask == 0 && is_wanted(id)? {
                return Ok(Some(id));
            }
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
        Ok(None)
    }
}
