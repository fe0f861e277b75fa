//! Reads SCOWL, which has one file for each spelling, category and level.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Levels, is_plain_word};

const LEVELS: [u8; 8] = [10, 20, 35, 40, 50, 55, 60, 70];

/// The spellings taken, each with the lowest level that it may give a word. Players may type
/// `colour` or `nite`, but puzzles, which show levels up to 35, keep to one spelling.
const SPELLINGS: [(&str, u8); 7] = [
    ("english", 10),
    ("american", 10),
    ("british", 40),
    ("british_z", 40),
    ("variant_1", 50),
    ("british_variant_1", 50),
    ("variant_2", 50),
];

/// Reads the common words of `folder`, each with its lowest level.
pub fn read(folder: &Path) -> Result<Levels> {
    let mut words = Levels::new();
    for (spelling, floor) in SPELLINGS {
        for level in LEVELS {
            let path = folder.join(format!("{spelling}-words.{level}"));
            let list = fs::read_to_string(&path).with_context(|| {
                format!(
                    "cannot read {}; install SCOWL (`apt install scowl` on Debian or Ubuntu), or \
                     give the folder of its lists, in UTF-8, with --scowl",
                    path.display()
                )
            })?;
            add_list(&mut words, &list, level.max(floor));
        }
    }
    Ok(words)
}

fn add_list(words: &mut Levels, list: &str, level: u8) {
    for word in list.lines().map(without_accents).filter(|word| is_plain_word(word)) {
        let lowest = words.entry(word).or_insert(level);
        *lowest = level.min(*lowest);
    }
}

/// Spells `café` as players type it.
fn without_accents(entry: &str) -> String {
    entry.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_are_dropped_and_names_and_possessives_skipped() {
        let mut words = Levels::new();
        add_list(&mut words, "café\ncafé's\nParis\n\nx-ray\n", 35);
        assert_eq!(words, Levels::from([("cafe".into(), 35)]));
    }

    #[test]
    fn a_word_keeps_its_lowest_level() {
        let mut words = Levels::new();
        for (list, level) in [("résumé", 35), ("resume", 20), ("resume", 50)] {
            add_list(&mut words, list, level);
        }
        assert_eq!(words["resume"], 20);
    }

    #[test]
    fn a_missing_scowl_says_what_to_install() {
        let error = read(Path::new("no-such-folder")).unwrap_err();
        assert!(error.to_string().contains("apt install scowl"), "{error}");
    }
}
