//! JSON values that borrow their strings and keep the order of their keys.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::script;
use crate::error::Problem;
use crate::token::content_lines;

#[derive(Debug)]
pub(super) enum Node<'a> {
    /// `null`, `true` or `false`.
    Nothing,
    Number(f64),
    Text(Cow<'a, str>),
    Array(Vec<Node<'a>>),
    Object(Vec<(Node<'a>, Node<'a>)>),
}

impl Node<'_> {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// How many values an array or an object holds. `None` for anything else.
    pub fn size(&self) -> Option<usize> {
        match self {
            Self::Array(items) => Some(items.len()),
            Self::Object(fields) => Some(fields.len()),
            _ => None,
        }
    }
}

/// Parses JSON, JSON Lines, or JSON as people write it: with comments and loose commas and quotes.
pub(super) fn parse(text: &str) -> Result<Node<'_>, Problem> {
    let (text, lines_above) = without_margins(text);
    script::check_limits(text).map_err(|problem| match problem {
        Problem::TooDeep { line } => Problem::TooDeep { line: lines_above + line },
        problem => problem,
    })?;
    let values = serde_json::Deserializer::from_str(text).into_iter();
    match values.collect::<Result<Vec<Node<'_>>, _>>() {
        Ok(mut values) if values.len() == 1 => Ok(values.remove(0)),
        Ok(values) => Ok(Node::Array(values)),
        Err(error) => json5::from_str(text.trim_end().trim_end_matches(';')).map_err(|_| {
            Problem::Syntax { line: lines_above + error.line(), detail: without_position(&error) }
        }),
    }
}

/// `text` without the comments above it and a fence below it, and how many lines were above.
fn without_margins(text: &str) -> (&str, usize) {
    let lines_above = content_lines(text).next().map_or(0, |(_, at)| at - 1);
    let start: usize = text.split_inclusive('\n').take(lines_above).map(str::len).sum();
    (text[start..].trim_end().trim_end_matches('`'), lines_above)
}

/// A parser's message without the position at its end.
pub(super) fn without_position(error: &impl fmt::Display) -> String {
    let message = error.to_string();
    format!("bad JSON or JavaScript ({})", message.split(" at line ").next().unwrap_or_default())
}

impl<'de> Deserialize<'de> for Node<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E: Error>(self) -> Result<Node<'de>, E> {
        Ok(Node::Nothing)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Node<'de>, E> {
        Ok(Node::Nothing)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Node<'de>, E> {
        Ok(Node::Number(number as f64))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Node<'de>, E> {
        Ok(Node::Number(number as f64))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Node<'de>, E> {
        Ok(Node::Number(number))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Node<'de>, E> {
        Ok(Node::Text(Cow::Borrowed(text)))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node<'de>, E> {
        Ok(Node::Text(Cow::Owned(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node<'de>, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.collect::<Result<_, _>>().map(Node::Array)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node<'de>, A::Error> {
        let fields = std::iter::from_fn(|| fields.next_entry().transpose());
        fields.collect::<Result<_, _>>().map(Node::Object)
    }
}
