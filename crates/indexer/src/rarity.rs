//! From counts to rarity: the number of dictionary words that are more common.

use ladder_format::Entries;
use rayon::prelude::*;

use crate::words::Words;

pub struct Rarity {
    /// In alphabetical order. Words without a count tie as the rarest.
    pub of_word: Vec<u32>,
    /// How many words have a count.
    pub counted: u32,
}

/// Ranks `words` by `counts`, or gives `None` if no word has one. A word that is counted more than
/// once keeps its greatest count, so repeating a line changes nothing.
pub fn rank(words: &Words, counts: &Entries) -> Option<Rarity> {
    let counts: Vec<_> = counts.iter().filter_map(|(word, count)| Some((word, count?))).collect();
    let mut found: Vec<(usize, f64)> = counts
        .par_iter()
        .filter_map(|&(word, count)| Some((words.position(word)?, count)))
        .collect();
    found.par_sort_unstable_by(|a, b| b.1.total_cmp(&a.1));

    let mut of_word = vec![u32::MAX; words.len()];
    let mut counted = 0;
    for tied in found.chunk_by(|a, b| a.1 == b.1) {
        let more_common = counted;
        for &(word, _) in tied {
            if of_word[word] == u32::MAX {
                of_word[word] = more_common;
                counted += 1;
            }
        }
    }
    of_word.iter_mut().for_each(|rarity| *rarity = counted.min(*rarity));
    (counted > 0).then_some(Rarity { of_word, counted })
}
