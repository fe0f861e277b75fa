//! Telling a table of records from one ladder a line, by the lines that have arrived.

use ladder_format::{Setting, Spelling, message, quoted};
use serde_json::Value;

use super::cursor::{Cursor, is_blank};
use super::gather::{Gatherer, Schema, names};
use super::options::{Field, RecordOptions};
use super::rows::{self, Rows};
use crate::error::Problem;
use crate::heading::{LADDER, heading_key, rank};
use crate::quoting::{RowEnd, Splitter, row_end};
use crate::token::without_bullet;

/// How many lines may stand above the header.
pub(super) const MAX_TITLE_LINES: usize = 8;

const DELIMITERS: [u8; 5] = *b"\t,;| ";

/// The reader of a table whose header is near the cursor, which is then moved past it.
pub(super) fn headed_table(cursor: &mut Cursor, gatherer: &mut Gatherer) -> Option<Rows> {
    let options = &gatherer.options;
    let mut splitters = DELIMITERS.map(Splitter::new);
    let starts = line_starts(cursor.rest());
    for (index, &start) in starts.iter().enumerate().take(MAX_TITLE_LINES + 1) {
        let rest = &cursor.rest()[start..];
        if let Some((delimiter, schema, len)) =
            splitters.iter_mut().find_map(|splitter| header(rest, splitter, options))
        {
            if index > 0 {
                let title = quoted(cursor.rest_of_line().trim());
                let note = format!(
                    "what is above the header, from line {}, {title}, was taken as a title",
                    cursor.line
                );
                gatherer.notes.push(note.into());
            }
            cursor.advance(start + len);
            return Some(Rows::new(delimiter, schema, true));
        }
        if is_ladder(&options.spelling.split_ladder(rest.lines().next().unwrap_or_default())) {
            break;
        }
    }
    None
}

/// Where the first lines start that are not blank.
fn line_starts(text: &str) -> Vec<usize> {
    let mut end = 0;
    let starts = text.split_inclusive('\n').filter_map(|line| {
        end += line.len();
        (!is_blank(line)).then_some(end - line.len())
    });
    starts.take(50).collect()
}

/// The delimiter, the meaning and the length of the row that opens `text`, if it is a header.
fn header(
    text: &str,
    splitter: &mut Splitter,
    options: &RecordOptions,
) -> Option<(u8, Schema, usize)> {
    let RowEnd::At(len) = row_end(text, &[splitter.delimiter]) else { return None };
    let headings = rows::cells(splitter, &text[..len]);
    let schema = rows::schema(headings.iter().cloned(), options);
    let (plan, ladder) = (&schema.plan, schema.plan.get(Field::Ladder));
    let is_unsplit = headings.len() == 1 && headings[0].contains([',', ';', '|', '\t']);
    let mut named = options.fields.iter().filter(|(_, name)| name.parse::<usize>().is_err());
    let is_header = if named.clone().next().is_some() {
        named.all(|(field, _)| plan.get(*field).is_some())
    } else if splitter.delimiter == b' ' {
        plan.get(Field::From)
            .and(plan.get(Field::To))
            .and(plan.get(Field::Par).or(ladder))
            .is_some()
    } else {
        let plan = rows::schema(headings.iter().cloned(), &options.without_fields()).plan;
        // These names are words too: "bath,path,pith" is a ladder, and "The answer" is a sentence.
        let is_sure =
            |at: usize| headings.len() > 1 || rank(LADDER, &heading_key(&headings[at])).is_some();
        plan.has_ends(options)
            || plan.get(Field::Ladder).is_some_and(is_sure) && !is_ladder(&headings)
    };
    (is_header && !is_unsplit).then_some((splitter.delimiter, schema, len))
}

/// Whether most of these words are one letter from the next.
fn is_ladder(words: &[String]) -> bool {
    let is_step = |two: &&[String]| {
        two.iter().all(|word| (1..100).contains(&word.len()))
            && strsim::levenshtein(&two[0], &two[1]) <= 1
    };
    words.len() > 1 && 2 * words.windows(2).filter(is_step).count() >= words.len()
}

/// A table without known headings is read if its columns are numbered or plain to see. `None` if
/// the lines are ladders.
pub(super) fn unnamed_table(
    cursor: &mut Cursor,
    options: &RecordOptions,
) -> Result<Option<Rows>, Problem> {
    let lines: Vec<&str> = line_starts(cursor.rest())
        .iter()
        .filter_map(|&at| cursor.rest()[at..].lines().next())
        .collect();
    let Some(first) = lines.first() else { return Ok(None) };
    let delimiter = DELIMITERS.into_iter().find(|delimiter| first.as_bytes().contains(delimiter));
    let splitter = &mut Splitter::new(delimiter.unwrap_or(b','));
    let table: Vec<_> =
        lines.iter().map(|line| rows::cells(splitter, without_bullet(line))).collect();
    let headings = || names(table[0].iter().map(String::as_str));
    if let Some((_, name)) = options.fields.iter().find(|(_, name)| name.parse::<usize>().is_err())
    {
        let cause = format!(
            "has no header with {}; its first row is {}, so check ",
            quoted(name),
            headings()
        );
        return Err(Problem::unreadable(message![cause, Setting::Field]));
    }
    let has_number =
        |row: &Vec<String>| row.iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    let has_header = !options.fields.is_empty()
        && !has_number(&table[0])
        && table.get(1).is_some_and(has_number);
    let cells: Vec<Value> =
        table[usize::from(has_header)].iter().map(|cell| cell.as_str().into()).collect();
    if let Some(schema) = rows::unnamed_schema(&cells, options) {
        if has_header {
            cursor.skip_line();
        }
        return Ok(Some(Rows::new(splitter.delimiter, schema, false)));
    }
    if is_not_ladders(&table, splitter.delimiter, &options.spelling) {
        return Err(no_known_fields(&headings()));
    }
    Ok(None)
}

/// Whether the rows are of one width, and a whole column is not single words.
fn is_not_ladders(table: &[Vec<String>], delimiter: u8, spelling: &Spelling) -> bool {
    let [first, body @ ..] = table else { return false };
    let is_even = 10 * body.iter().filter(|row| row.len() == first.len()).count() >= 8 * body.len();
    let is_figure = |cell: &str| {
        cell.contains(|c: char| c.is_ascii_digit())
            && spelling.admit(&spelling.normalize(cell)).is_err()
            && !cell.contains(' ')
    };
    let is_date = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit()) && cell.contains(' ');
    let is_odd_column = |at: usize| {
        let all = |test: &dyn Fn(&str) -> bool| {
            10 * body.iter().filter(|row| row.get(at).is_some_and(|cell| test(cell))).count()
                >= 9 * body.len()
        };
        all(&|cell| {
            is_figure(cell) && cell.chars().filter(|c| c.is_alphabetic()).count() < 2
                || is_date(cell)
        }) || delimiter != b' '
            && !is_ladder(&spelling.split_ladder(&first[at]))
            && all(&|cell| is_ladder(&spelling.split_ladder(cell)))
    };
    !body.is_empty() && first.len() > 1 && is_even && (0..first.len().min(100)).any(is_odd_column)
}

/// The one refusal of a file whose records have nothing that is known to be a ladder or an end.
pub(super) fn no_known_fields(names: &str) -> Problem {
    Problem::unreadable(message![
        format!("has no ladders, and none of {names} is known as a ladder or its ends; "),
        "say which is which with ",
        Setting::Field.to("ladder=COLUMN"),
        ", or ",
        Setting::Field.to("from=COLUMN"),
        " and ",
        Setting::Field.to("to=COLUMN"),
    ])
}
