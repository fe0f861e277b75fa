//! A request's parameters, read within the limits.
//!
//! A route takes each parameter that it knows, and then calls [`Params::finish`], so a misspelled
//! name is refused instead of quietly changing the answer. Names may repeat and switches need no
//! value, which serde's readers of query strings do not allow.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ladder_format::{Error, ErrorKind, Flaw, Message, Result, Spelling, message, quoted};
use ladder_query::Narrowing;

use super::limits;

pub struct Params<'a>(Vec<&'a (String, String)>);

impl<'a> Params<'a> {
    pub fn new(query: &'a [(String, String)]) -> Self {
        Self(query.iter().collect())
    }

    /// A value that may be left out. An empty one, as a form sends it, counts as left out.
    pub fn text(&mut self, name: &str) -> Result<Option<&'a str>> {
        let value = self.take(name)?.filter(|value| !value.trim().is_empty());
        value.map_or(Ok(()), |value| check_length(name, value))?;
        Ok(value)
    }

    /// Text that may hold many words.
    pub fn long_text(&mut self, name: &str) -> Result<Option<&'a str>> {
        match (self.take(name)?, limits::TEXT_CHARACTERS) {
            (Some(text), most) if text.chars().count() > most => {
                Err(unfit(name, text, format!("give up to {most} characters")))
            }
            (text, _) => Ok(text.filter(|text| !text.trim().is_empty())),
        }
    }

    pub fn word(&mut self, name: &str) -> Result<&'a str> {
        self.text(name)?.ok_or_else(|| malformed(format!("{name} is missing; give a word")))
    }

    /// Words with commas between. The name may be repeated.
    pub fn words(&mut self, name: &str) -> Result<Vec<&'a str>> {
        let lists = self.0.extract_if(.., |(key, _)| key == name);
        let words = lists.flat_map(|(_, list)| list.split(',')).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words);
        if words.len() > limits::LIST_WORDS {
            let (given, most) = (words.len(), limits::LIST_WORDS);
            return Err(malformed(format!("{name} has {given} words; give up to {most}")));
        }
        words.iter().try_for_each(|word| check_length(name, word))?;
        Ok(words)
    }

    /// A switch, which its name alone turns on.
    pub fn flag(&mut self, name: &str) -> Result<bool> {
        match self.take(name)? {
            Some("" | "true" | "1") => Ok(true),
            None | Some("false" | "0") => Ok(false),
            Some(other) => Err(unfit(name, other, "give true or false")),
        }
    }

    pub fn number<N>(&mut self, name: &str, range: RangeInclusive<N>) -> Result<Option<N>>
    where
        N: FromStr + PartialOrd + Display,
    {
        let parse = |text: &str| {
            text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                unfit(
                    name,
                    text,
                    format!("give a number from {} to {}", range.start(), range.end()),
                )
            })
        };
        self.text(name)?.map(parse).transpose()
    }

    /// A value of a type that checks itself.
    pub fn parsed<T: FromStr<Err = Error>>(&mut self, name: &str) -> Result<Option<T>> {
        let parse =
            |text: &str| text.parse().map_err(|error: Error| unfit(name, text, error.message()));
        self.text(name)?.map(parse).transpose()
    }

    pub fn letters(&mut self) -> Result<Option<usize>> {
        self.number("letters", 1..=limits::WORD_CHARACTERS)
    }

    pub fn narrowing(&mut self, spelling: &Spelling) -> Result<Narrowing> {
        let mut narrowing = Narrowing::default();
        narrowing.strict = self.flag("strict")?;
        narrowing.strict_to = self.flag("strict-to")?;
        narrowing.top = self.number("top", 1..=u32::MAX)?;
        // A program may pass on a list of its own, in which a word such as `don't` does no harm.
        let is_harmless =
            |word: &str| spelling.admit(&spelling.normalize(word)) == Err(Flaw::Symbol);
        narrowing
            .bar(spelling, self.words("avoid")?.into_iter().filter(|word| !is_harmless(word)))?;
        Ok(narrowing)
    }

    /// Refuses whatever has not been taken.
    pub fn finish(&self) -> Result<()> {
        self.0.first().map_or(Ok(()), |(name, _)| {
            Err(malformed(format!("this route has no parameter {}", quoted(name))))
        })
    }

    fn take(&mut self, name: &str) -> Result<Option<&'a str>> {
        let mut values = self.0.extract_if(.., |(key, _)| key == name).map(|(_, value)| &**value);
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            _ => Err(malformed(format!("{name} is given twice; give it once"))),
        }
    }
}

pub fn malformed(reason: impl Into<Message>) -> Error {
    Error::new(ErrorKind::InvalidOptions, reason)
}

fn check_length(name: &str, text: &str) -> Result<()> {
    match limits::WORD_CHARACTERS {
        most if text.chars().count() > most => {
            Err(unfit(name, text, format!("give up to {most} characters")))
        }
        _ => Ok(()),
    }
}

fn unfit(name: &str, value: &str, remedy: impl Into<Message>) -> Error {
    malformed(message![format!("{name} cannot be {}; ", quoted(value)), remedy.into()])
}
