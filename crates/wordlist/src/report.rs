//! What was read, what was skipped, and why.

use std::collections::BTreeMap;
use std::fmt;

use ladder_format::{Flaw, printable};

use crate::encoding::Encoding;
use crate::token::quoted;

/// An account of reading one list. `Display` gives all of it, over several lines.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(crate) name: String,
    /// Such as "one word a line".
    pub(crate) form: &'static str,
    pub(crate) encoding: Option<Encoding>,
    /// The name of the sheet, if the file is a workbook.
    pub(crate) sheet: Option<String>,
    pub(crate) place: Place,
    pub(crate) tally: Tally,
    /// Decisions that the user may want to know of.
    pub(crate) notes: Vec<String>,
    /// Decisions that may be wrong.
    pub(crate) doubts: Vec<String>,
}

/// What the positions in a list count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Place {
    #[default]
    Line,
    Row,
    Item,
}

/// Why an entry was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Title,
    Capitalized,
    Flaw(Flaw),
}

/// The entries kept and skipped in a list, or in a part of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub kept: usize,
    /// How many of those kept started with a capital.
    pub capitalized: usize,
    skipped: BTreeMap<Reason, Skipped>,
}

#[derive(Clone, Debug)]
struct Skipped {
    count: usize,
    /// The first such entry, quoted, and its position.
    example: String,
    at: usize,
}

impl Tally {
    pub fn skip(&mut self, reason: Reason, entry: &str, at: usize) {
        let first = || Skipped { count: 0, example: quoted(entry), at };
        self.skipped.entry(reason).or_insert_with(first).count += 1;
    }

    /// Adds the tally of a later part, whose positions count from `offset`.
    pub fn append(&mut self, later: Self, offset: usize) {
        self.kept += later.kept;
        self.capitalized += later.capitalized;
        for (reason, Skipped { count, example, at }) in later.skipped {
            let first = Skipped { count: 0, example, at: at + offset };
            self.skipped.entry(reason).or_insert(first).count += count;
        }
    }

    fn count(&self, reason: Reason) -> usize {
        self.skipped.get(&reason).map_or(0, |skipped| skipped.count)
    }
}

impl Report {
    /// How many entries were kept, repeats included.
    pub fn kept(&self) -> usize {
        self.tally.kept
    }

    /// How many entries were skipped. Blank lines, comments and a header are not entries.
    pub fn skipped(&self) -> usize {
        self.tally.skipped.values().map(|skipped| skipped.count).sum()
    }

    /// What looks wrong, as one line each that starts with the name of the list.
    pub fn warnings(&self) -> Vec<String> {
        let name = printable(&self.name);
        self.concerns().map(|concern| format!("{name}: {concern}")).collect()
    }

    fn concerns(&self) -> impl Iterator<Item = String> {
        self.doubts.iter().cloned().chain(self.heavy_loss())
    }

    /// Dictionaries are full of possessives, and names are skipped on request, so those losses are
    /// suspect only when they are most of the list. Phrases suggest a mistaken layout much sooner.
    fn heavy_loss(&self) -> Option<String> {
        let all = self.kept() + self.skipped();
        let suspect = |&(reason, skipped): &(&Reason, &Skipped)| match reason {
            Reason::Title | Reason::Flaw(Flaw::Symbol) => skipped.count > self.kept(),
            Reason::Capitalized => skipped.count > self.kept() * 9,
            Reason::Flaw(_) => skipped.count * 5 > all,
        };
        let suspects = self.tally.skipped.iter().filter(suspect);
        let (&reason, skipped) = suspects.max_by_key(|(_, skipped)| skipped.count)?;
        let remedy = match reason {
            Reason::Flaw(Flaw::Symbol) => "--keep-symbols keeps them",
            Reason::Flaw(Flaw::Control) => "check --encoding",
            Reason::Capitalized => "without --skip-capitalized they are lower-cased",
            _ => "--column 1 takes the first word of each line, and --column all every word",
        };
        let example = self.example(skipped);
        let (count, all) = (grouped(skipped.count), grouped(all));
        Some(format!("skipped {count} of {all} entries {reason}, {example}; {remedy}"))
    }

    fn example(&self, skipped: &Skipped) -> String {
        format!("such as {} ({} {})", skipped.example, self.place, skipped.at)
    }

    fn names_hint(&self) -> Option<String> {
        let Tally { kept, capitalized, .. } = self.tally;
        let mixed = capitalized > 0 && capitalized < kept;
        (mixed && self.tally.count(Reason::Capitalized) == 0).then(|| {
            format!(
                "lower-cased {} with a capital; if those are names, use --skip-capitalized",
                entries(capitalized)
            )
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", printable(&self.name), self.form)?;
        if let Some(encoding) = self.encoding {
            write!(f, ", in {encoding}")?;
        }
        if let Some(sheet) = &self.sheet {
            write!(f, ", in sheet {} of an Excel workbook", quoted(sheet))?;
        }
        match (self.kept(), self.skipped()) {
            (0, 0) => write!(f, "\n  has no entries")?,
            (kept, _) => write!(f, "\n  kept {}", entries(kept))?,
        }
        for (reason, skipped) in &self.tally.skipped {
            write!(
                f,
                "\n  skipped {} {reason}, {}",
                grouped(skipped.count),
                self.example(skipped)
            )?;
        }
        for note in self.notes.iter().cloned().chain(self.names_hint()) {
            write!(f, "\n  {note}")?;
        }
        self.concerns().try_for_each(|concern| write!(f, "\n  warning: {concern}"))
    }
}

fn entries(count: usize) -> String {
    format!("{} {}", grouped(count), if count == 1 { "entry" } else { "entries" })
}

/// `count` with commas between its thousands.
fn grouped(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Line => "line",
            Self::Row => "row",
            Self::Item => "item",
        })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Title => "as a title above the words",
            Self::Capitalized => "with a capital",
            Self::Flaw(Flaw::TooLong) => "as too long for a word",
            Self::Flaw(Flaw::Space) => "with a space",
            Self::Flaw(Flaw::Control) => "with a control character or an undecodable byte",
            Self::Flaw(Flaw::Symbol) => "with a digit or punctuation",
            Self::Flaw(_) => "as no word",
        })
    }
}
