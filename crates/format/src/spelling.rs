//! What counts as a letter, and when two spellings are the same word.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use crate::printable::is_control;

/// The longest word, in bytes of normalized UTF-8.
pub const MAX_WORD_BYTES: usize = 512;

/// Spelling rules. An index records them and applies them to every query.
///
/// Words are always lower-cased and composed (NFC), and a letter is a grapheme: what a reader
/// sees as one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub(crate) fold_accents: bool,
    pub(crate) keep_letters: Vec<String>,
    pub(crate) keep_symbols: bool,
    /// Longest first.
    pub(crate) units: Vec<String>,
}

/// Why a normalized entry cannot be a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// There is nothing in it.
    #[error("is empty")]
    Empty,
    /// It is longer than the limit.
    #[error("is longer than {MAX_WORD_BYTES} bytes")]
    TooLong,
    /// It holds white space.
    #[error("has a space in it")]
    Space,
    /// It holds a control character, or the mark of a failed decoding.
    #[error("has a control character or an undecodable byte in it")]
    Control,
    /// It holds a digit or punctuation, and the rules do not keep symbols.
    #[error("has a digit or punctuation in it")]
    Symbol,
}

impl Spelling {
    /// Drops accents, except on the letters of `keep`: `"ñ"` for Spanish, `""` for French.
    #[must_use]
    pub fn fold_accents(mut self, keep: &str) -> Self {
        let keep = Self::default().normalize(keep);
        self.fold_accents = true;
        self.keep_letters =
            keep.graphemes(true).filter(|g| !g.is_ascii()).map(Into::into).collect();
        self.keep_letters.sort();
        self.keep_letters.dedup();
        let units = std::mem::take(&mut self.units);
        self.units(units)
    }

    /// Admits words that hold digits or punctuation.
    #[must_use]
    pub fn keep_symbols(mut self) -> Self {
        self.keep_symbols = true;
        self
    }

    /// Counts each of these groups, such as `"sh"`, as one letter. The longest match wins.
    #[must_use]
    pub fn units(mut self, units: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let units = units.into_iter().map(|unit| self.normalize(unit.as_ref()).into_owned());
        self.units = units.filter(|unit| unit.graphemes(true).count() > 1).collect();
        self.units.sort_by(|a, b| b.len().cmp(&a.len()).then_with(|| a.cmp(b)));
        self.units.dedup();
        self
    }

    /// `text` as these rules spell it: trimmed, lower-cased, composed and perhaps without accents.
    pub fn normalize<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if text.chars().all(|c| self.is_plain(c)) {
            return Cow::Borrowed(text);
        }
        let mut word = String::with_capacity(text.len());
        self.normalize_into(text, &mut word);
        Cow::Owned(word)
    }

    /// The letters of a normalized word.
    pub fn letters<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        let mut rest = word;
        std::iter::from_fn(move || {
            let (letter, after) = rest.split_at(self.first_letter_len(rest)?);
            rest = after;
            Some(letter)
        })
    }

    /// Replaces `word` with the normal form of `text`, reusing its memory.
    #[doc(hidden)]
    pub fn normalize_into(&self, text: &str, word: &mut String) {
        word.clear();
        let text = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        if text.is_ascii() {
            word.push_str(text);
            word.make_ascii_lowercase();
            return;
        }
        if text.contains('Σ') {
            // Only the whole-string method knows that a final sigma is written ς.
            word.extend(text.to_lowercase().chars().filter(|&c| !is_invisible(c)).nfc());
        } else {
            let visible = text.chars().filter(|&c| !is_invisible(c));
            word.extend(visible.flat_map(char::to_lowercase).nfc());
        }
        if self.fold_accents {
            self.fold(word);
        }
    }

    /// Whether a normalized entry may be a word.
    #[doc(hidden)]
    pub fn admit(&self, word: &str) -> Result<(), Flaw> {
        if word.is_empty() {
            return Err(Flaw::Empty);
        }
        if word.len() > MAX_WORD_BYTES {
            return Err(Flaw::TooLong);
        }
        let flaws = word.chars().filter(|&c| !is_letter_part(c)).filter_map(|c| match c {
            _ if c.is_whitespace() => Some(Flaw::Space),
            _ if is_control(c) || c == char::REPLACEMENT_CHARACTER => Some(Flaw::Control),
            _ => (!self.keep_symbols).then_some(Flaw::Symbol),
        });
        flaws.min().map_or(Ok(()), Err)
    }

    /// A quick test for the common case: text made only of such characters is already normal and
    /// admissible, and each of them is a grapheme. `false` only means "take the slow path".
    #[doc(hidden)]
    #[inline]
    pub fn is_plain(&self, c: char) -> bool {
        c.is_ascii_lowercase() || (!self.fold_accents && is_plain_beyond_ascii(c))
    }

    /// The groups that count as one letter.
    #[doc(hidden)]
    pub fn unit_list(&self) -> &[String] {
        &self.units
    }

    /// Whether words may hold digits or punctuation.
    #[doc(hidden)]
    pub fn keeps_symbols(&self) -> bool {
        self.keep_symbols
    }

    fn first_letter_len(&self, word: &str) -> Option<usize> {
        for unit in &self.units {
            // A unit must not steal the base of an accented letter.
            if word.starts_with(unit.as_str()) && ends_a_grapheme(word, unit.len()) {
                return Some(unit.len());
            }
        }
        let mut chars = word.chars();
        let first = chars.next()?;
        let alone = |c: char| c.is_ascii_graphic() || is_plain_beyond_ascii(c);
        if alone(first) && chars.next().is_none_or(alone) {
            return Some(first.len_utf8());
        }
        word.graphemes(true).next().map(str::len)
    }

    /// Writes the folded word behind the original and then drops the original.
    fn fold(&self, word: &mut String) {
        let (mut at, end) = (0, word.len());
        while let Some(letter) = word[at..end].graphemes(true).next() {
            let range = at..at + letter.len();
            at = range.end;
            if self.keep_letters.iter().any(|kept| kept == letter) {
                word.extend_from_within(range);
                continue;
            }
            let mut next = range.start;
            while let Some(c) = word[next..range.end].chars().next() {
                next += c.len_utf8();
                push_without_accent(c, word);
            }
        }
        word.drain(..end);
        if !word.is_ascii() && !unicode_normalization::is_nfc(word) {
            *word = word.nfc().collect();
        }
    }
}

fn ends_a_grapheme(word: &str, at: usize) -> bool {
    word.is_ascii() || word.grapheme_indices(true).any(|(start, g)| start + g.len() == at)
}

fn push_without_accent(c: char, word: &mut String) {
    let mut accented = false;
    decompose_canonical(c, |part| accented |= is_accent(part));
    let mut push = |c: char| match c {
        'ø' => word.push('o'),
        'ł' => word.push('l'),
        'đ' => word.push('d'),
        'ħ' => word.push('h'),
        'œ' => word.push_str("oe"),
        'æ' => word.push_str("ae"),
        _ if is_accent(c) => {}
        _ => word.push(c),
    };
    if accented { decompose_canonical(c, push) } else { push(c) }
}

/// Accents, and the optional vowel points of Hebrew and Arabic. The vowel signs of Indic scripts
/// and the voicing marks of kana are combining marks too, but they spell the word.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}')
        && is_combining_mark(c)
}

/// Soft hyphens, zero-width spaces and byte-order marks, which come along with pasted text.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn is_letter_part(c: char) -> bool {
    // Persian and Indic words hold joiners.
    c.is_alphabetic() || is_combining_mark(c) || matches!(c, '\u{200c}' | '\u{200d}')
}

/// The lower-case letters of the commonest Latin, Greek and Cyrillic blocks, and CJK ideographs.
#[inline]
fn is_plain_beyond_ascii(c: char) -> bool {
    let odd = u32::from(c) % 2 == 1;
    match c {
        'ß'..='ÿ' => c != '÷',
        'ā'..='ķ' | 'ŋ'..='ŷ' => odd,
        'ĺ'..='ň' | 'ź'..='ž' => !odd,
        'ά'..='ώ' | 'а'..='џ' | 'ґ' | '\u{4e00}'..='\u{9fff}' => true,
        _ => false,
    }
}
