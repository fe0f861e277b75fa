//! Keeping users' words as text in CSV and DOT.

use std::borrow::Cow;

use ladder_format::spreadsheet_text;

/// One CSV field, quoted if need be, that a spreadsheet will not run.
pub fn csv(text: &str) -> Cow<'_, str> {
    if is_plain(text.as_bytes()) {
        return text.into();
    }
    let text = spreadsheet_text(text);
    if text.contains([',', '"', ';']) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text
    }
}

/// A quick test that most words and ladders pass, and then they need no escaping.
#[inline]
pub fn is_plain(text: &[u8]) -> bool {
    text.iter().fold(true, |plain, &byte| plain & (byte.is_ascii_lowercase() | (byte == b' ')))
}

/// A quoted DOT name. Graphviz reads both backslashes and entities in the label that it draws.
pub fn dot(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}
