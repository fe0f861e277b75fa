//! A whole answer in the shape of its JSON, shared by the commands and the server.

use ladder_format::Result;
use serde::Serialize;

use crate::Solver;

/// How many ladders `--all` lists unless told otherwise.
pub const DEFAULT_LIMIT: usize = 100;

/// What to work out besides the length.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ask {
    /// Leave out the ladder.
    pub length_only: bool,
    /// Give the easiest ladder in place of the shortest.
    pub easiest: bool,
    /// Count the shortest ladders.
    pub count: bool,
    /// Count them and list up to this many.
    pub list: Option<usize>,
    /// Let the list go on to ladders up to this many steps longer.
    pub extra: usize,
}

/// The answer to one pair.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Answer {
    /// The first end, as the index spells it.
    pub from: String,
    /// The last end, likewise.
    pub to: String,
    /// Words in the ladder, or 0 for none.
    pub length: usize,
    /// Steps in the ladder.
    pub steps: Option<usize>,
    /// Its words, unless only the length was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ladder: Option<Vec<String>>,
    /// Why there is no ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The number of shortest ladders: a string, since JavaScript rounds large numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<String>,
    /// The listed ladders.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ladders: Option<Vec<Vec<String>>>,
    /// Whether the limit cut the list short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub truncated: Option<bool>,
}

impl Solver<'_> {
    #[doc(hidden)]
    pub fn answer(&mut self, from: &str, to: &str, ask: Ask) -> Result<Answer> {
        let mut answer = Answer::default();
        if ask.length_only && !ask.easiest {
            answer.length = self.length(from, to)?;
        } else {
            let ladder = if ask.easiest { self.easiest(from, to)? } else { self.ladder(from, to)? };
            let words = ladder.map(|ladder| ladder.to_vec()).unwrap_or_default();
            answer.length = words.len();
            answer.ladder = (!ask.length_only).then_some(words);
        }
        [answer.from, answer.to] = self.latest_ends().map(str::to_owned);
        answer.steps = answer.length.checked_sub(1);
        if answer.length == 0 {
            answer.reason = self.why_not(from, to)?;
        }
        if ask.count || ask.list.is_some() {
            answer.count = Some(self.count(from, to)?.to_string());
        }
        if let Some(limit) = ask.list {
            let mut ladders = self.all(from, to, ask.extra)?;
            answer.ladders = Some(ladders.by_ref().take(limit).collect());
            answer.truncated = Some(ladders.next().is_some());
        }
        Ok(answer)
    }
}
