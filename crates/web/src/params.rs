//! A request's query string, read within the limits.
//!
//! A route takes each parameter that it knows, and then calls [`Params::finish`], so a misspelled
//! name is refused instead of quietly changing the answer.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use ladder_format::{Flaw, Spelling, printable};
use ladder_query::Narrowing;

use crate::limits;
use crate::reply::{Refusal, Reply};

pub struct Params(Vec<(String, String)>);

impl<S: Sync> FromRequestParts<S> for Params {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Reply<Self> {
        let query = request.uri.query().unwrap_or_default();
        if query.len() > limits::QUERY_BYTES {
            let reason = format!("the query is longer than {} bytes", limits::QUERY_BYTES);
            return Err(Refusal::new(StatusCode::URI_TOO_LONG, reason));
        }
        Ok(Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect()))
    }
}

impl Params {
    /// A value that may be left out. An empty one, as a form sends it, counts as left out.
    pub fn text(&mut self, name: &str) -> Reply<Option<String>> {
        let value = self.take(name)?.filter(|value| !value.trim().is_empty());
        value.as_ref().map_or(Ok(()), |value| check_length(name, value))?;
        Ok(value)
    }

    pub fn word(&mut self, name: &str) -> Reply<String> {
        self.text(name)?.ok_or_else(|| Refusal::bad(format!("{name} is missing; give a word")))
    }

    /// Words with commas between. The name may be repeated.
    pub fn words(&mut self, name: &str) -> Reply<Vec<String>> {
        let mut words = Vec::new();
        for (_, list) in self.0.extract_if(.., |(key, _)| key == name) {
            words.extend(list.split(',').filter(|word| !word.is_empty()).map(str::to_owned));
        }
        if words.len() > limits::LIST_WORDS {
            let (given, most) = (words.len(), limits::LIST_WORDS);
            return Err(Refusal::bad(format!("{name} has {given} words; give up to {most}")));
        }
        words.iter().try_for_each(|word| check_length(name, word))?;
        Ok(words)
    }

    /// A switch, which its name alone turns on.
    pub fn flag(&mut self, name: &str) -> Reply<bool> {
        match self.take(name)?.as_deref() {
            Some("" | "true" | "1") => Ok(true),
            None | Some("false" | "0") => Ok(false),
            Some(other) => Err(unfit(name, other, "true or false")),
        }
    }

    pub fn number<N>(&mut self, name: &str, range: RangeInclusive<N>) -> Reply<Option<N>>
    where
        N: FromStr + PartialOrd + Display,
    {
        let parse = |text: String| {
            text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                unfit(name, &text, format!("a number from {} to {}", range.start(), range.end()))
            })
        };
        self.text(name)?.map(parse).transpose()
    }

    /// `N` or `MIN..MAX`, from 1 up.
    pub fn range(&mut self, name: &str) -> Reply<Option<RangeInclusive<usize>>> {
        let parse = |text: String| {
            let (min, max) = text.split_once("..").unwrap_or((&text, &text));
            match (min.parse::<u16>(), max.parse::<u16>()) {
                (Ok(min @ 1..), Ok(max)) if min <= max => Ok(min.into()..=max.into()),
                _ => Err(unfit(name, &text, "a number such as 5, or a range such as 4..6")),
            }
        };
        self.text(name)?.map(parse).transpose()
    }

    pub fn letters(&mut self) -> Reply<Option<usize>> {
        self.number("letters", 1..=limits::WORD_CHARACTERS)
    }

    /// `strict`, `avoid` and `top`.
    pub fn narrowing(&mut self, spelling: &Spelling) -> Reply<Narrowing> {
        let mut narrowing = Narrowing::default();
        narrowing.strict = self.flag("strict")?;
        narrowing.top = self.number("top", 1..=u32::MAX)?;
        for word in self.words("avoid")? {
            let word = spelling.normalize(&word).into_owned();
            if let Err(Flaw::Space | Flaw::Control) = spelling.admit(&word) {
                return Err(unfit("avoid", &word, "words in UTF-8 with commas between"));
            }
            narrowing.avoid.push(word);
        }
        Ok(narrowing)
    }

    /// Refuses whatever has not been taken.
    pub fn finish(self) -> Reply<()> {
        self.0.first().map_or(Ok(()), |(name, _)| {
            Err(Refusal::bad(format!("this route has no parameter {}", quoted(name))))
        })
    }

    fn take(&mut self, name: &str) -> Reply<Option<String>> {
        let mut values = self.0.extract_if(.., |(key, _)| key == name).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (value, None) => Ok(value),
            _ => Err(Refusal::bad(format!("{name} is given twice; give it once"))),
        }
    }
}

fn check_length(name: &str, text: &str) -> Reply<()> {
    match limits::WORD_CHARACTERS {
        most if text.chars().count() > most => {
            Err(unfit(name, text, format!("up to {most} characters")))
        }
        _ => Ok(()),
    }
}

fn unfit(name: &str, value: &str, wanted: impl Display) -> Refusal {
    Refusal::bad(format!("{name} cannot be {}; give {wanted}", quoted(value)))
}

fn quoted(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", printable(&start))
}
