//! Hunspell dictionaries: a count, then a stem and its affix flags on each line.

use std::path::Path;

use super::sieve::Sieve;
use crate::encoding::Encoding;
use crate::source::Source;
use crate::token::content_lines;

pub(super) const STEMS_ONLY: &str = "a Hunspell dictionary holds stems only, so plurals and other \
    forms are missing; for all of them, expand it with `unmunch NAME.dic NAME.aff > words.txt`";

pub(super) fn read(text: &str, sieve: &mut Sieve<'_>) {
    for (line, at) in content_lines(text).skip(1) {
        let stem = line.split(['/', '\t']).next().unwrap_or_default();
        // Fields such as `po:noun` follow a space, but so do the words of a phrase.
        let is_field = |&(space, _): &(usize, &str)| stem.as_bytes().get(space + 3) == Some(&b':');
        let end = stem.match_indices(' ').find(is_field).map_or(stem.len(), |(space, _)| space);
        sieve.offer(&stem[..end], None, at);
    }
}

/// The encoding that the `.aff` file beside a dictionary declares.
pub(super) fn declared_encoding(dictionary: &Path) -> Option<Encoding> {
    let affixes = Source::File(dictionary.with_extension("aff")).read().ok()?;
    let affixes = String::from_utf8_lossy(&affixes);
    let (line, _) = content_lines(&affixes).find(|(line, _)| line.starts_with("SET"))?;
    line.split_whitespace().nth(1)?.parse().ok()
}
