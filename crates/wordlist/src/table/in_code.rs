//! Which of the literals in source code may be its list of words.

use std::collections::HashSet;

use ladder_format::quoted;
use serde_json::Value;

use super::shape;
use crate::error::Problem;
use crate::heading::heading_key;
use crate::options::Column;
use crate::report::{Purpose, Report};
use crate::{code, json};

/// A list this long is never taken for an incidental one, such as a game's messages.
const SUBSTANTIAL: usize = 20;

/// The lists, each with its name. Those that are tiny beside the longest are passed over, unless
/// `column` names them, or they have a name and every entry matters.
pub(super) fn lists(
    text: &str,
    column: Option<&Column>,
    report: &mut Report,
) -> Result<Vec<(String, Value)>, Problem> {
    let mut lists = Vec::new();
    for (literal, value) in json::in_code(text)? {
        let words = words_in(&value);
        if shape::is_list(&value) && words > 0 {
            lists.push((words, literal, value));
        }
    }
    let candidates = lists.iter().filter(|(words, literal, _)| !is_call(*words, literal));
    let Some(most) = candidates.map(|list| list.0).max() else {
        return Err(Problem::unreadable(
            "is source code with no list of quoted words; save the words one a line",
        ));
    };
    if report.purpose == Purpose::Avoid {
        warn_of_strays(text, lists.iter().map(|list| &list.2).collect(), report);
    }
    let is_asked_for = |name: &str| matches!(column, Some(Column::Name(asked)) if heading_key(asked) == heading_key(name));
    let all_matter = report.purpose != Purpose::Dictionary;
    let (kept, passed): (Vec<_>, Vec<_>) = lists.into_iter().partition(|(words, literal, _)| {
        let is_rival = match &*literal.name {
            "" => *words == most,
            _ => words * 20 >= most || all_matter,
        };
        is_rival && !is_call(*words, literal)
            || *words >= SUBSTANTIAL
            || is_asked_for(&literal.name)
    });
    let describe = |lists: &[(usize, code::Literal, Value)]| {
        let each = lists.iter().map(|(_, literal, _)| match &*literal.name {
            "" => format!("the one on line {}", literal.line),
            name => format!("{} (line {})", quoted(name), literal.line),
        });
        some_of(each.collect())
    };
    // A long program with only short lists keeps its words elsewhere.
    let is_doubtful = most < SUBSTANTIAL && text.len() > 100 * SUBSTANTIAL;
    let notes = if is_doubtful { &mut report.doubts } else { &mut report.notes };
    notes.push(format!("the lists of strings found: {}", describe(&kept)).into());
    if !passed.is_empty() {
        let notes = if all_matter { &mut report.doubts } else { &mut report.notes };
        notes.push(format!("passed over as too short: {}", describe(&passed)).into());
    }
    Ok(kept.into_iter().map(|(_, literal, value)| (literal.name, value)).collect())
}

/// Names the strings that are in none of the lists, such as that of `BAD.push('cord')`.
fn warn_of_strays(text: &str, mut values: Vec<&Value>, report: &mut Report) {
    fn runs(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty())
    }
    let mut listed = HashSet::new();
    while let Some(value) = values.pop() {
        listed.extend(value.as_str().into_iter().flat_map(runs));
        values.extend(value.as_array().into_iter().flatten());
        for (key, value) in value.as_object().into_iter().flatten() {
            listed.extend(runs(key));
            values.push(value);
        }
    }
    let strays = code::strings(text).filter(|it| !runs(&it.0).all(|run| listed.contains(run)));
    let strays: Vec<_> =
        strays.map(|(stray, line)| format!("{} (line {line})", quoted(&stray))).collect();
    if !strays.is_empty() {
        let remedy = "to bar them, move them into one";
        report.doubts.push(format!("strings in no list: {}; {remedy}", some_of(strays)).into());
    }
}

/// The first few, and how many more there are.
fn some_of(mut all: Vec<String>) -> String {
    if all.len() > 5 {
        all[5] = format!("{} more", all.len() - 5);
        all.truncate(6);
    }
    all.join(", ")
}

/// Whether so few words are only what some function is called with.
fn is_call(words: usize, literal: &code::Literal) -> bool {
    literal.is_arguments && words < if literal.name.is_empty() { SUBSTANTIAL } else { 2 }
}

/// How many strings in `value` could be words. Paths and the keys of a keyboard are not.
fn words_in(value: &Value) -> usize {
    let is_word = |text: &str| {
        text.len() > 1 && text.contains(char::is_alphanumeric) && !text.trim().contains([' ', '/'])
    };
    match value {
        Value::String(text) => usize::from(is_word(text)),
        Value::Array(items) => items.iter().map(words_in).sum(),
        Value::Object(fields) => {
            let inside: usize = fields.values().map(words_in).sum();
            let are_entries = inside == 0 || !shape::is_small(fields);
            inside + fields.keys().filter(|key| are_entries && is_word(key)).count()
        }
        _ => 0,
    }
}
