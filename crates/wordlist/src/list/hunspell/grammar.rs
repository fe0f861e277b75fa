//! The `.aff` file: as much of it as decides which single words there are.
//!
//! The lines about suggestions and compounds are passed over.

use std::collections::BTreeMap;

use ladder_format::{Error, ErrorKind, MAX_WORD_BYTES, Result, Spelling, quoted};

use super::affix::{Affix, Condition, Side};
use super::flags::{Flag, Notation, Style};

/// Affixes by the flag that allows them.
pub(super) type Groups = BTreeMap<Flag, Vec<Affix>>;

#[derive(Default)]
pub(super) struct Grammar {
    pub notation: Notation,
    /// The affixes of which a word may have two: suffixes, except under `COMPLEXPREFIXES`.
    pub twofold: Groups,
    /// Those on the other side.
    pub single: Groups,
    pub forbidden: Option<Flag>,
    pub needs_affix: Option<Flag>,
    pub only_in_compound: Option<Flag>,
    pub circumfix: Option<Flag>,
    pub full_strip: bool,
    /// The line of the first affix that could not be decoded.
    pub undecodable: Option<u64>,
    /// Characters that count for nothing, such as stress marks.
    ignored: String,
    /// Letters that the dictionary writes in its own way, such as Dutch `ĳ`, and their usual form.
    conversions: Vec<(String, String)>,
}

/// The line that opens a group of affixes, and how many of them are still to come.
#[derive(Clone, Copy)]
struct Heading {
    side: Side,
    flag: Flag,
    crosses: bool,
    left: usize,
    line: u64,
}

impl Grammar {
    /// An error names its line, but no file.
    pub fn parse(text: &str) -> Result<Self> {
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.starts_with('#'));
        let fields =
            lines.map(|(line, at)| (line.split_ascii_whitespace().collect::<Vec<_>>(), at));
        let mut grammar = Self::default();
        // These say how to read the other lines, wherever they stand.
        let mut complex_prefixes = false;
        for (fields, at) in fields.clone() {
            match fields[..] {
                ["FLAG", "long", ..] => grammar.notation.style = Style::TwoCharacters,
                ["FLAG", "num", ..] => grammar.notation.style = Style::Numbers,
                ["FLAG", "UTF-8", ..] => {}
                ["FLAG", ..] => return Err(malformed(&fields, at, "FLAG long, num or UTF-8")),
                ["IGNORE", characters, ..] => grammar.ignored = characters.into(),
                ["COMPLEXPREFIXES", ..] => complex_prefixes = true,
                _ => {}
            }
        }
        let mut aliases = fields.clone().filter(|(fields, _)| fields.first() == Some(&"AF"));
        // The first is their count.
        aliases.next();
        for (fields, at) in aliases {
            let flags = grammar.notation.spelled_out(fields.get(1).unwrap_or(&""));
            grammar.notation.aliases.push(flags.ok_or_else(|| malformed(&fields, at, "flags"))?);
        }
        let mut heading = None;
        for (fields, at) in fields {
            grammar.read_line(&fields, at, &mut heading)?;
        }
        close(heading)?;
        if complex_prefixes {
            std::mem::swap(&mut grammar.twofold, &mut grammar.single);
        }
        Ok(grammar)
    }

    fn read_line(&mut self, fields: &[&str], at: u64, heading: &mut Option<Heading>) -> Result<()> {
        let flag = fields.get(1).and_then(|flag| self.notation.one(flag));
        let defined = || flag.map(Some).ok_or_else(|| malformed(fields, at, "one flag"));
        match *fields {
            ["FORBIDDENWORD", ..] => self.forbidden = defined()?,
            ["NEEDAFFIX" | "PSEUDOROOT", ..] => self.needs_affix = defined()?,
            ["ONLYINCOMPOUND", ..] => self.only_in_compound = defined()?,
            ["CIRCUMFIX", ..] => self.circumfix = defined()?,
            ["FULLSTRIP", ..] => self.full_strip = true,
            ["OCONV", own, usual, ..] if changes_letters(own, usual) => {
                self.conversions.push((own.into(), usual.into()));
            }
            [name @ ("PFX" | "SFX"), ..] => {
                let side = if name == "PFX" { Side::Prefix } else { Side::Suffix };
                let is_noise = |c: char| c == char::REPLACEMENT_CHARACTER || c.is_ascii_control();
                if fields.iter().take(5).any(|field| field.contains(is_noise)) {
                    self.undecodable.get_or_insert(at);
                }
                let open = heading.filter(|open| (open.side, Some(open.flag)) == (side, flag));
                let read = match open.filter(|open| open.left > 0) {
                    Some(open) => self
                        .read_affix(fields, open)
                        .map(|()| Heading { left: open.left - 1, ..open }),
                    None => {
                        close(*heading)?;
                        read_heading(fields, side, flag, at)
                    }
                };
                let expected = "a heading such as \"SFX A Y 1\", and then so many rules such as \"SFX A y ies [^aeiou]y\"";
                *heading = Some(read.ok_or_else(|| malformed(fields, at, expected))?);
            }
            _ => {}
        }
        Ok(())
    }

    fn read_affix(&mut self, fields: &[&str], heading: Heading) -> Option<()> {
        let Heading { side, flag, crosses, .. } = heading;
        let (strip, add) = (*fields.get(2)?, *fields.get(3)?);
        let (add, flags) = add.split_once('/').unwrap_or((add, ""));
        let text = |field: &str| if field == "0" { String::new() } else { self.unmarked(field) };
        let affix = Affix {
            side,
            crosses,
            strip: text(strip),
            add: text(add),
            flags: self.notation.set(flags)?,
            condition: Condition::parse(fields.get(4).unwrap_or(&""))?,
        };
        let groups = if side == Side::Suffix { &mut self.twofold } else { &mut self.single };
        groups.entry(flag).or_default().push(affix);
        Some(())
    }

    /// `text` without the ignored characters, and without the backslash that escapes a slash.
    pub fn unmarked(&self, text: &str) -> String {
        let mut text = if text.contains('\\') { text.replace("\\/", "/") } else { text.into() };
        if !self.ignored.is_empty() {
            text.retain(|c| !self.ignored.contains(c));
        }
        text
    }

    /// A form as people write it.
    pub fn written(&self, form: String) -> String {
        let convert = |form: String, (own, usual): &(String, String)| {
            let fits = form.len() <= MAX_WORD_BYTES;
            if fits && form.contains(own) { form.replace(own, usual) } else { form }
        };
        self.conversions.iter().fold(form, convert)
    }

    /// Keeps only the affixes that are `wanted`.
    pub fn retain(&mut self, wanted: impl Fn(&Affix) -> bool) {
        for groups in [&mut self.twofold, &mut self.single] {
            groups.values_mut().for_each(|affixes| affixes.retain(&wanted));
            groups.retain(|_, affixes| !affixes.is_empty());
        }
    }
}

/// Other conversions choose between apostrophes or compose syllables, as the spelling rules do.
fn changes_letters(own: &str, usual: &str) -> bool {
    let spelling = Spelling::default();
    own.chars().all(char::is_alphabetic) && spelling.normalize(own) != spelling.normalize(usual)
}

fn read_heading(fields: &[&str], side: Side, flag: Option<Flag>, line: u64) -> Option<Heading> {
    let [_, _, crosses @ ("Y" | "N"), count, ..] = *fields else { return None };
    Some(Heading { side, flag: flag?, crosses: crosses == "Y", left: count.parse().ok()?, line })
}

fn close(heading: Option<Heading>) -> Result<()> {
    let Some(Heading { left: left @ 1.., line, .. }) = heading else { return Ok(()) };
    let cause =
        format!("the group lacks {left} of its rules; mend its count, or get the file again");
    Err(Error::new(ErrorKind::Unreadable, cause).at_line(line))
}

fn malformed(fields: &[&str], line: u64, expected: &str) -> Error {
    let cause = format!("found {}; write {expected}", quoted(&fields.join(" ")));
    Error::new(ErrorKind::Unreadable, cause).at_line(line)
}
