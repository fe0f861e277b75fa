//! Showing text that came from a user.

use std::borrow::Cow;

/// `text` with control and direction characters escaped, so that a terminal or a
/// tab-separated row shows them instead of obeying them.
///
/// ```
/// # use word_ladder_format::*;
/// assert_eq!(printable("a\tb"), r"a\tb");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_control) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// The start of `text`, short enough for a message.
pub fn excerpt(text: &str) -> &str {
    &text[..text.char_indices().nth(40).map_or(text.len(), |(at, _)| at)]
}

/// `text` as a message shows it: quoted, printable and short.
pub fn quoted(text: &str) -> String {
    let start = excerpt(text);
    format!("\"{}{}\"", printable(start), if start.len() < text.len() { "…" } else { "" })
}

/// `text` as a CSV field that a spreadsheet will not run as a formula. Quoting it is up to the caller.
pub fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text
    }
}

/// `text` as the content or a quoted attribute of an XML or HTML element.
pub fn markup_text(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if !text.contains(['&', '<', '>', '"', '\'']) {
        return text;
    }
    let escapes = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    escapes.into_iter().fold(text.into_owned(), |text, (c, entity)| text.replace(c, entity)).into()
}

pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
            | '\u{fffe}' | '\u{ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_and_markup_stay_text() {
        assert_eq!(spreadsheet_text("=1+1"), "'=1+1");
        assert_eq!(spreadsheet_text("x-ray"), "x-ray");
        assert_eq!(markup_text("<a b='&'>"), "&lt;a b=&#39;&amp;&#39;&gt;");
    }

    #[test]
    fn escapes_only_what_a_terminal_would_obey() {
        assert_eq!(printable("año \"x\""), "año \"x\"");
        assert_eq!(printable("a\tb\x1b[2J\u{202e}"), "a\\tb\\u{1b}[2J\\u{202e}");
    }
}
