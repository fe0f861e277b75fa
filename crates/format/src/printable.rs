//! Showing text that came from a user.

use std::borrow::Cow;

/// `text` with control and direction characters escaped, so that a terminal or a
/// tab-separated row shows them instead of obeying them.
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

pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
            | '\u{fffe}' | '\u{ffff}')
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn escapes_only_what_a_terminal_would_obey() {
        assert_eq!(printable("año \"x\""), "año \"x\"");
        assert_eq!(printable("a\tb\x1b[2J\u{202e}"), "a\\tb\\u{1b}[2J\\u{202e}");
    }
}
