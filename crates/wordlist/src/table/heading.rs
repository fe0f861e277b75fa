//! What the usual headings of columns mean.

use crate::token::{heading_key, is_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    /// The words, beyond doubt.
    Word,
    /// The words, unless there is a [`Heading::Word`].
    Entry,
    /// A greater number is a more common word.
    Count,
    /// A smaller number is a more common word.
    Rank,
    Clue,
    Definition,
    /// Neither words nor commonness.
    Other,
}

const HEADINGS: [(Heading, &str); 7] = [
    (
        Heading::Word,
        "word words wordlist wordform wort wörter mot mots palabra palabras parola parole palavra \
         palavras woord woorden ord słowo słowa slovo слово слова vorto 词 词语 单词 単語",
    ),
    (
        Heading::Entry,
        "lemma lemmas headword term terms token entry entries answer vocabulary ortho",
    ),
    (
        Heading::Count,
        "count counts wordcount occurrences occurences hits zipf zipfvalue permillion commonness \
         popularity häufigkeit anzahl fréquence frecuencia frequenza frequência частота",
    ),
    (Heading::Rank, "rank ranking wordrank rang rango"),
    (Heading::Clue, "clue clues hint hints"),
    (Heading::Definition, "definition definitions meaning gloss description"),
    (
        Heading::Other,
        "id no nr number index row length len letters distance steps depth score points value level \
         year date class pos partofspeech type category tag tags note notes comment comments example",
    ),
];

impl Heading {
    pub fn of(text: &str) -> Option<Self> {
        if text.len() > 40 {
            return None;
        }
        // A field of a nested record has a name such as "stats.count".
        let key = heading_key(text.trim_end_matches('.').rsplit('.').next().unwrap_or(text));
        let listed = HEADINGS.iter().find(|(_, names)| names.split(' ').any(|name| name == key));
        // Corpora have many, such as "FREQcount", "freq_per_million" and "Frequency rank".
        let is_frequency = key.starts_with("freq") && !key.starts_with("frequent")
            || key.ends_with("freq")
            || key.ends_with("frequency") && key != "infrequency";
        match listed {
            Some(&(heading, _)) => Some(heading),
            None if text == "#" => Some(Self::Other),
            None if key.contains("freq") && key.contains("rank") => Some(Self::Rank),
            None => is_frequency.then_some(Self::Count),
        }
    }

    pub fn names_words(self) -> bool {
        matches!(self, Self::Word | Self::Entry)
    }

    /// Whether a row names the words and one thing more, which a row of entries hardly does.
    pub fn is_certain_header<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
        let cells = cells.filter(|cell| !cell.is_empty());
        let known: Vec<Self> = cells.clone().filter_map(Self::of).collect();
        known.iter().any(|heading| heading.names_words())
            && known.iter().any(|heading| !heading.names_words())
            && known.len() * 8 >= cells.clone().count()
            && !cells.clone().any(is_number)
    }
}
