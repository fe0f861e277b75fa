//! Reading `english.tsv`. The build script shares this file.

use ladder_format::Entries;

/// Every English word, with a count that is greater the lower its SCOWL level is.
pub fn english_entries() -> Entries {
    let mut entries = Entries::default();
    for line in include_str!("../english.tsv").lines() {
        let (word, level) = line.split_once('\t').expect("each line is a word, a tab and a level");
        let level: u8 = level.parse().expect("a level is a small number");
        entries.push(word, Some(-f64::from(level)));
    }
    entries
}
