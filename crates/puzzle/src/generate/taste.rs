//! What a setter would frown at. These are preferences, which give way before a pack falls short.

use ladder_format::{Result, Rules};
use ladder_query::Index;

use crate::difficulty::letters_apart;

/// Endings, and what each may have replaced.
const ENDINGS: [(&str, &[&str]); 7] = [
    ("s", &[""]),
    ("es", &[""]),
    ("ies", &["y"]),
    ("ed", &["", "e"]),
    ("ied", &["y"]),
    ("ier", &["y"]),
    ("ing", &["", "e"]),
];

/// Whether a word looks like a plural or a verb form of another in the dictionary.
pub fn is_inflected(index: &Index, word: &str) -> Result<bool> {
    if word.ends_with("ss") || word.ends_with("eed") {
        return Ok(false);
    }
    for (ending, replaced) in ENDINGS {
        let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() >= 2) else { continue };
        // "Thing" is no form of "the", nor "shed" of "she".
        if replaced.contains(&"e") && !stem.contains(['a', 'e', 'i', 'o', 'u', 'y']) {
            continue;
        }
        let undoubled = match stem.as_bytes() {
            [.., a, b] if a == b && b.is_ascii() => Some(stem[..stem.len() - 1].to_owned()),
            _ => None,
        };
        for base in replaced.iter().map(|tail| format!("{stem}{tail}")).chain(undoubled) {
            if index.contains(&base)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Counts the blemishes that the two ends show.
pub fn blemishes_of_ends(rules: &Rules, from: &str, to: &str, steps: usize) -> u8 {
    let apart = letters_apart(rules, from, to);
    let letters = rules.spelling.letters(from).count().max(rules.spelling.letters(to).count());
    // Putting in the last word's letters one by one solves it.
    let is_straight = steps == apart;
    let are_alike = 2 * apart <= letters;
    u8::from(is_straight) + u8::from(are_alike)
}

/// Counts the blemishes of a solution's inner words.
pub fn blemishes_of_solution(inner_words: usize, inflected: usize) -> u8 {
    u8::from(2 * inflected > inner_words)
}
