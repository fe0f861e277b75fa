//! Grading a ladder against the rules and par.

use std::collections::HashSet;

use ladder_format::{Error, ErrorKind, Moves, Result, printable};
use ladder_query::{Index, Narrowing, Solver};
use serde::Serialize;

use crate::difficulty::letters_apart;

/// The verdict on one ladder, in the shape of its JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Grade {
    /// Whether nothing is wrong with it.
    pub valid: bool,
    /// Its steps, if they are all legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
    /// The fewest steps between its ends, over the whole dictionary.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<usize>,
    /// Whether it is at par.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
    /// The first thing that is wrong with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Fault>,
}

/// What is wrong with a ladder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    /// The illegal step, counting from 1, if a step is to blame.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// A sentence for people, safe to print.
    pub reason: String,
}

impl Grade {
    /// The grade of a ladder that has this fault.
    pub fn faulty(step: Option<usize>, reason: String) -> Self {
        Self { error: Some(Fault { step, reason }), ..Self::default() }
    }
}

/// Grades ladders. Narrowing decides what is legal, and never changes par.
#[derive(Debug)]
pub struct Grader<'i> {
    pub(crate) index: &'i Index,
    pub(crate) solver: Solver<'i>,
    strict: bool,
    barred: HashSet<String>,
    top: Option<u32>,
}

impl<'i> Grader<'i> {
    /// A grader for one game. It keeps its working memory between ladders.
    pub fn new(index: &'i Index, narrowing: &Narrowing) -> Result<Self> {
        // The solver is the judge of whether a narrowing suits an index.
        index.solver().narrow(narrowing)?;
        let barred = narrowing.avoid.iter().map(|word| index.spelling().normalize(word).into());
        let Narrowing { strict, top, .. } = *narrowing;
        Ok(Self { index, solver: index.solver(), strict, barred: barred.collect(), top })
    }

    /// Grades the way from a ladder's first word to its last. Any legal ladder is valid.
    pub fn grade(&mut self, ladder: &[impl AsRef<str>]) -> Result<Grade> {
        let spelling = self.index.spelling();
        let words: Vec<_> = ladder.iter().map(|word| spelling.normalize(word.as_ref())).collect();
        let Some(steps) = words.len().checked_sub(1) else {
            return Err(Error::new(ErrorKind::InvalidOptions, "the ladder has no words"));
        };
        for (at, word) in words.iter().enumerate() {
            let before = at.checked_sub(1).map(|before| &*words[before]);
            if let Some(reason) = self.objection(before, word, at == 0 || at == steps)? {
                return Ok(Grade::faulty(Some(at.max(1)), reason));
            }
        }
        let par = self.par(&words[0], &words[steps])?;
        let optimal = Some(par == Some(steps));
        Ok(Grade { valid: true, steps: Some(steps), par, optimal, error: None })
    }

    /// Whether `word` is in the dictionary.
    pub fn contains(&self, word: &str) -> Result<bool> {
        self.solver.contains(word)
    }

    pub(crate) fn par(&mut self, from: &str, to: &str) -> Result<Option<usize>> {
        Ok(self.solver.length(from, to)?.checked_sub(1))
    }

    /// Why `word` may not stand where it does.
    pub(crate) fn objection(
        &self,
        before: Option<&str>,
        word: &str,
        is_end: bool,
    ) -> Result<Option<String>> {
        if let Err(flaw) = self.index.spelling().admit(word) {
            return Ok(Some(format!("\"{:.40}\" {flaw}", printable(word))));
        }
        if let Some(before) = before.filter(|before| !self.index.rules().is_step(before, word)) {
            return Ok(Some(self.why_not_a_step(before, word)));
        }
        if (!is_end || self.strict) && !self.contains(word)? {
            return Ok(Some(format!("{word} is not in the dictionary")));
        }
        Ok(match self.top {
            _ if is_end => None,
            _ if self.barred.contains(word) => Some(format!("{word} is barred")),
            Some(top) if self.index.rarity(word)? >= Some(top) => {
                Some(format!("{word} is not among the {top} most common words"))
            }
            _ => None,
        })
    }

    fn why_not_a_step(&self, a: &str, b: &str) -> String {
        let rules = self.index.rules();
        let [a_letters, b_letters] = [a, b].map(|word| rules.spelling.letters(word).count());
        if a == b {
            format!("{a} to {b} changes nothing")
        } else if rules.moves != Moves::CHANGE {
            format!("{a} to {b} is not one move ({})", rules.moves)
        } else if a_letters != b_letters {
            format!("{a} to {b} changes the number of letters, from {a_letters} to {b_letters}")
        } else {
            format!("{a} to {b} changes {} letters", letters_apart(rules, a, b))
        }
    }
}
