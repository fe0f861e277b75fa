//! The lists in `data/sources/`, and what they change in SCOWL.
//!
//! A label that matches nothing, or contradicts another, is an error: it is most likely a typo.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Levels, Words, is_plain_word};

/// The contents of `data/sources/`.
#[derive(Default)]
pub struct Labels {
    cuss: Words,
    additions: Words,
    exceptions: Words,
    pub sensitive: Words,
    non_words: Words,
    missing_words: Levels,
    level_changes: Levels,
}

impl Labels {
    pub fn read(folder: &Path) -> Result<Self> {
        Ok(Self {
            cuss: read_file(folder, "cuss.js", |text| Ok(parse_cuss(text)))?,
            additions: read_file(folder, "offensive-additions.txt", parse_words)?,
            exceptions: read_file(folder, "offensive-exceptions.txt", parse_words)?,
            sensitive: read_file(folder, "sensitive.txt", parse_words)?,
            non_words: read_file(folder, "non-words.txt", parse_words)?,
            missing_words: read_file(folder, "missing-words.tsv", parse_levels)?,
            level_changes: read_file(folder, "level-changes.tsv", parse_levels)?,
        })
    }

    /// The words of cuss and the additions, without the exceptions and the sensitive words.
    pub fn offensive(&self) -> Result<Words> {
        let allowed = &self.exceptions | &self.sensitive;
        reject(self.exceptions.difference(&self.cuss), "exceptions that cuss does not rate 2")?;
        reject(self.additions.intersection(&allowed), "words both offensive and allowed")?;
        Ok(&(&self.cuss - &allowed) | &self.additions)
    }

    /// Adds the missing words to SCOWL's, drops non-words and `offensive` words, and changes levels.
    pub fn apply(&self, mut words: Levels, offensive: &Words) -> Result<Levels> {
        let known = self.missing_words.keys().filter(|word| words.contains_key(*word));
        reject(known, "missing words that SCOWL has")?;
        words.extend(self.missing_words.clone());

        let unknown = self.non_words.iter().filter(|word| !words.contains_key(*word));
        reject(unknown, "non-words that SCOWL does not have")?;
        words.retain(|word, _| !self.non_words.contains(word) && !offensive.contains(word));

        let unknown = self.level_changes.keys().filter(|word| !words.contains_key(*word));
        reject(unknown, "level changes for words outside the dictionary")?;
        words.extend(self.level_changes.clone());
        Ok(words)
    }
}

fn reject<'a>(words: impl Iterator<Item = &'a String>, problem: &str) -> Result<()> {
    let words: Vec<_> = words.map(String::as_str).collect();
    ensure!(words.is_empty(), "data/sources has {problem}: {}", words.join(", "));
    Ok(())
}

fn read_file<T>(folder: &Path, name: &str, parse: fn(&str) -> Result<T>) -> Result<T> {
    let path = folder.join(name);
    let context = || format!("cannot read {}", path.display());
    parse(&fs::read_to_string(&path).with_context(context)?).with_context(context)
}

/// Takes the single words rated 2, "likely profane", from lines such as `  word: 2,`.
fn parse_cuss(script: &str) -> Words {
    script
        .lines()
        .filter_map(|line| line.trim().trim_end_matches(',').strip_suffix(": 2"))
        .filter(|entry| is_plain_word(entry))
        .map(String::from)
        .collect()
}

fn parse_words(text: &str) -> Result<Words> {
    entries(text).map(parse_word).collect()
}

fn parse_levels(text: &str) -> Result<Levels> {
    entries(text)
        .map(|line| {
            let expected = || format!("expected a word, a tab and a level, found {line:?}");
            let (word, level) = line.split_once('\t').with_context(expected)?;
            Ok((parse_word(word)?, level.parse().with_context(expected)?))
        })
        .collect()
}

fn parse_word(text: &str) -> Result<String> {
    ensure!(is_plain_word(text), "expected a word of the letters a to z, found {text:?}");
    Ok(text.to_owned())
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Words {
        text.split(' ').map(String::from).collect()
    }

    #[test]
    fn only_single_words_rated_two_come_from_cuss() {
        let script = "{\n  darn: 2,\n  'darn it': 2,\n  d4rn: 2,\n  drat: 1,\n  heck: 2\n}";
        assert_eq!(parse_cuss(script), words("darn heck"));
    }

    #[test]
    fn exceptions_and_sensitive_words_are_not_offensive() {
        let labels = Labels {
            cuss: words("darn drat heck"),
            additions: words("gosh"),
            exceptions: words("drat"),
            sensitive: words("heck"),
            ..Labels::default()
        };
        assert_eq!(labels.offensive().unwrap(), words("darn gosh"));
    }

    #[test]
    fn whole_words_are_added_removed_and_moved() {
        let labels = Labels {
            non_words: words("cs"),
            missing_words: parse_levels("app\t35\n").unwrap(),
            level_changes: parse_levels("# odd\nweer\t50\n").unwrap(),
            ..Labels::default()
        };
        let scowl = parse_levels("check\t10\ncs\t10\nheck\t40\nweer\t35\n").unwrap();
        let english = labels.apply(scowl, &words("heck")).unwrap();
        assert_eq!(english, parse_levels("app\t35\ncheck\t10\nweer\t50\n").unwrap());
    }

    #[test]
    fn contradictory_and_unmatched_labels_are_named() {
        let labels = Labels {
            additions: words("heck"),
            sensitive: words("heck"),
            non_words: words("cs"),
            ..Labels::default()
        };
        assert!(labels.offensive().unwrap_err().to_string().ends_with(": heck"));
        let error = labels.apply(Levels::new(), &Words::new()).unwrap_err();
        assert!(error.to_string().ends_with(": cs"));
    }
}
