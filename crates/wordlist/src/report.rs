//! What was read, what was skipped, and why.

use std::fmt;

use ladder_format::{Flaw, Message, Setting, message, printable, quoted};

use crate::encoding::Encoding;
use crate::tally::{MAX_EXAMPLES, Reason, Skipped, Tally};

/// An account of reading one list. It displays as its [`message`](Self::message).
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(crate) name: String,
    /// Such as "one word a line".
    pub(crate) form: &'static str,
    pub(crate) encoding: Option<Encoding>,
    /// The name of the sheet, if the file is a workbook.
    pub(crate) sheet: Option<String>,
    pub(crate) place: Place,
    pub(crate) purpose: Purpose,
    pub(crate) tally: Tally,
    /// Decisions that the user may want to know of.
    pub(crate) notes: Vec<Message>,
    /// Decisions that may be wrong.
    pub(crate) doubts: Vec<Message>,
}

/// What the positions in a list count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Place {
    #[default]
    Line,
    Row,
    Item,
}

/// What a list is for, which decides how much a lost entry matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A dictionary is expected to hold some entries that are not words.
    #[default]
    Dictionary,
    /// Every entry was meant.
    Exact,
    /// Every entry was meant, and a word too many is better than one too few.
    Avoid,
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
    pub fn warnings(&self) -> Vec<Message> {
        let losses = self.losses().filter(|_| self.purpose != Purpose::Dictionary);
        losses.chain(self.concerns()).map(|concern| about(&self.name, concern)).collect()
    }

    /// The whole account, over several lines.
    pub fn message(&self) -> Message {
        let mut form = self.form.to_owned();
        form.extend(self.encoding.map(|encoding| format!(", in {encoding}")));
        let sheet = self.sheet.as_deref().map(quoted);
        form.extend(sheet.map(|sheet| format!(", in sheet {sheet} of an Excel workbook")));
        let kept = match (self.kept(), self.skipped()) {
            (0, 0) => "has no entries".into(),
            (kept, _) => format!("kept {}", entries(kept)),
        };
        let lines = [about(&self.name, form), kept.into()].into_iter().chain(self.losses());
        let notes = self.notes.iter().cloned().chain(self.names_hint());
        let concerns = self.concerns().map(|concern| message!["warning: ", concern]);
        Message::join(lines.chain(notes).chain(concerns), "\n  ")
    }

    fn losses(&self) -> impl Iterator<Item = Message> {
        self.tally.skipped.iter().map(|(reason, skipped)| {
            format!("skipped {} {reason}, {}", grouped(skipped.count), self.example(skipped)).into()
        })
    }

    fn concerns(&self) -> impl Iterator<Item = Message> {
        let loss = self.heavy_loss().filter(|_| self.purpose == Purpose::Dictionary);
        self.doubts.iter().cloned().chain(loss).chain(self.casing_hint())
    }

    fn casing_hint(&self) -> Option<Message> {
        let example = self.tally.dotted_capital.as_ref()?;
        let cause = format!("{example} has an İ; Turkish and Azeri capitals are misspelt without ");
        Some(message![cause, Setting::Language.to("tr"), " or ", Setting::Language.to("az")])
    }

    /// Dictionaries are full of possessives, and names are skipped on request, so those losses are
    /// suspect only when they are most of the list. Phrases suggest a mistaken layout much sooner.
    fn heavy_loss(&self) -> Option<Message> {
        let all = self.kept() + self.skipped();
        let suspect = |&(reason, skipped): &(&Reason, &Skipped)| match reason {
            Reason::Title | Reason::Flaw(Flaw::Symbol) => skipped.count > self.kept(),
            Reason::NoWordAlone | Reason::OtherColumn => false,
            Reason::Capitalized => skipped.count > self.kept() * 9,
            Reason::Flaw(_) => skipped.count * 5 > all,
        };
        let suspects = self.tally.skipped.iter().filter(suspect);
        let (&reason, skipped) = suspects.max_by_key(|(_, skipped)| skipped.count)?;
        let remedy = match reason {
            Reason::Flaw(Flaw::Symbol) => message![Setting::KeepSymbols.on(), " keeps them"],
            Reason::Flaw(Flaw::Control) => message!["check ", Setting::Encoding],
            Reason::Capitalized => {
                message!["without ", Setting::SkipCapitalized.on(), " they are lower-cased"]
            }
            _ => message![
                Setting::Column.at(1),
                " takes the first word of each line, and ",
                Setting::Column.to("all"),
                " every word"
            ],
        };
        let example = self.example(skipped);
        let (count, all) = (grouped(skipped.count), grouped(all));
        Some(message![format!("skipped {count} of {all} entries {reason}, {example}; "), remedy])
    }

    fn example(&self, skipped: &Skipped) -> String {
        let shown = if self.purpose == Purpose::Dictionary { 1 } else { MAX_EXAMPLES };
        let examples = skipped.examples.iter().take(shown);
        let examples = examples.map(|(entry, at)| format!("{entry} ({} {at})", self.place));
        format!("such as {}", examples.collect::<Vec<_>>().join(", "))
    }

    fn names_hint(&self) -> Option<Message> {
        let Tally { kept, capitalized, .. } = self.tally;
        let mixed = capitalized > 0 && capitalized < kept;
        (mixed && self.tally.count(Reason::Capitalized) == 0).then(|| {
            let done = format!("lower-cased {} with a capital", entries(capitalized));
            message![done, "; if those are names, use ", Setting::SkipCapitalized.on()]
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// A note that starts with the name of its file.
pub(crate) fn about(name: &str, note: impl Into<Message>) -> Message {
    message![format!("{}: ", printable(name)), note.into()]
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
