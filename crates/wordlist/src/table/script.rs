//! Finding the arrays in JavaScript or TypeScript, as games keep their words.
//!
//! Nothing is run. The brackets outside strings and comments show where each literal starts and
//! ends, and a JSON5 parser reads it.

use std::borrow::Cow;

use super::node::{Node, without_position};
use crate::error::Problem;
use crate::limits::{MAX_CELLS, MAX_JSON_DEPTH};
use crate::text::line_at;

/// The outermost literals of a script, as an object keyed by the names they are declared under.
pub(super) fn literals(text: &str) -> Result<Node<'_>, Problem> {
    check_limits(text)?;
    let mut fields = Vec::new();
    let (mut depth, mut start, mut last_end) = (0_usize, 0, 0);
    for (at, byte) in punctuation(text) {
        match byte {
            b'[' | b'{' => {
                start = if depth == 0 { at } else { start };
                depth += 1;
            }
            b']' | b'}' if depth > 1 => depth -= 1,
            b']' | b'}' if depth == 1 => {
                depth = 0;
                match json5::from_str::<Node<'_>>(&text[start..=at]) {
                    // The brackets of `string[]`.
                    Ok(literal) if literal.size() == Some(0) => continue,
                    Ok(literal) => {
                        let name = Cow::Borrowed(declared_name(&text[last_end..start]));
                        fields.push((Node::Text(name), literal));
                    }
                    Err(error) if is_meant_as_data(&text[start..=at]) => {
                        let line = line_at(text, start) + error.position().map_or(0, |at| at.line);
                        return Err(Problem::Syntax { line, detail: without_position(&error) });
                    }
                    // A function, an import or a type.
                    Err(_) => {}
                }
                last_end = at + 1;
            }
            _ => {}
        }
    }
    let detail = match () {
        () if depth > 0 => "this bracket is never closed",
        () if fields.is_empty() => "expected an array of quoted words",
        () => return Ok(Node::Object(fields)),
    };
    Err(Problem::Syntax { line: line_at(text, start), detail: detail.into() })
}

fn is_meant_as_data(block: &str) -> bool {
    block.starts_with('[') && block.contains(['"', '\'', '`'])
}

/// The name in code that ends like `export const WORDS: string[] = `.
fn declared_name(code: &str) -> &str {
    let target = code.rsplit_once('=').map_or("", |(target, _)| target);
    let target = target.rsplit(['\n', ';']).next().unwrap_or_default();
    let untyped = target.split(':').next().unwrap_or_default().trim_end();
    untyped.rsplit([' ', '.', ',']).next().unwrap_or_default()
}

/// Refuses what would overflow a parser's stack or fill the memory, before either is spent.
pub(super) fn check_limits(text: &str) -> Result<(), Problem> {
    let (mut depth, mut values) = (0_usize, 0);
    for (at, byte) in punctuation(text) {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        values += usize::from(!matches!(byte, b']' | b'}'));
        if depth > MAX_JSON_DEPTH {
            return Err(Problem::TooDeep { line: line_at(text, at) });
        }
        if values > MAX_CELLS {
            return Err(Problem::TooManyCells);
        }
    }
    Ok(())
}

/// The brackets and commas that are outside strings and comments, with their offsets.
fn punctuation(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let bytes = text.as_bytes();
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let at = next;
            next += match bytes.get(at..)? {
                [] => return None,
                [byte @ (b'[' | b']' | b'{' | b'}' | b','), ..] => {
                    next += 1;
                    return Some((at, *byte));
                }
                [b'`', b'`', b'`', ..] => 3,
                [quote @ (b'"' | b'\'' | b'`'), rest @ ..] => 1 + string_len(rest, *quote),
                // JavaScript also ends a line at U+2028 and U+2029.
                [b'/', b'/', ..] => text[at..].find(['\n', '\u{2028}', '\u{2029}'])?,
                [b'/', b'*', rest @ ..] => memchr::memmem::find(rest, b"*/")? + 4,
                _ => 1,
            };
        }
    })
}

/// The length of a string after its opening quote. One that is never closed ends with its line.
fn string_len(bytes: &[u8], quote: u8) -> usize {
    let mut len = 0;
    while let Some(&byte) = bytes.get(len) {
        len += if byte == b'\\' { 2 } else { 1 };
        if byte == quote || byte == b'\n' && quote != b'`' {
            break;
        }
    }
    len
}
