//! Reading one field of a record.

use ladder_format::{Message, Spelling, excerpt, printable, quoted};
use serde_json::Value;

use crate::heading::{Heading, LADDER, heading_key, rank};
use crate::token::unquote;

/// The words of a string, of an array, or of an object that has one of those as its ladder.
pub(super) fn ladder(value: &Value, spelling: &Spelling) -> Result<Vec<String>, Message> {
    let words = match value {
        Value::Null => Some(Vec::new()),
        Value::String(text) => Some(split(text, spelling)),
        Value::Array(items) => items.iter().map(|item| text(item).map(str::to_owned)).collect(),
        Value::Object(fields) => {
            let ranks = fields.iter().filter_map(|(key, value)| {
                let key = heading_key(key);
                Some((rank(LADDER, &key).or((key == "words").then_some(usize::MAX))?, value))
            });
            ranks.min_by_key(|ranked| ranked.0).and_then(|(_, value)| ladder(value, spelling).ok())
        }
        _ => None,
    };
    let shown = || printable(excerpt(&value.to_string())).into_owned();
    words.ok_or_else(|| format!("{} is not a ladder; give an array of words", shown()).into())
}

/// The words of a written ladder, which a program may have printed as a list.
pub(super) fn split(text: &str, spelling: &Spelling) -> Vec<String> {
    let listed = text.trim().strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    match listed.filter(|inside| inside.contains(',') || inside.is_empty()) {
        Some(inside) => inside
            .split(',')
            .map(unquote)
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect(),
        None => spelling.split_ladder(text),
    }
}

/// A string, or the word of a rung such as `{"word": "cold", "clue": …}`.
fn text(value: &Value) -> Option<&str> {
    let is_word = |key: &str| Heading::of(key).is_some_and(Heading::names_words);
    value.as_str().or_else(|| value.as_object()?.iter().find(|(key, _)| is_word(key))?.1.as_str())
}

pub(super) fn word((name, value): (&str, &Value)) -> Result<String, Message> {
    let cause = || format!("{} is not a word; put it in quotes", printable(excerpt(name))).into();
    text(value).map(str::to_owned).ok_or_else(cause)
}

/// A whole number, perhaps as a spreadsheet writes it: `4.0`, `4,00` or `4E+00`.
pub(super) fn number((name, value): (&str, &Value)) -> Result<u64, Message> {
    if let Some(number) = value.as_u64() {
        return Ok(number);
    }
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    let plain = match text.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => &text,
    };
    let scientific = || {
        let value: f64 = plain.contains(['e', 'E']).then(|| plain.parse().ok())??;
        (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
    };
    let cause =
        || format!("{} is {}; give a whole number", printable(excerpt(name)), quoted(&text));
    plain.parse().ok().or_else(scientific).ok_or_else(|| cause().into())
}
