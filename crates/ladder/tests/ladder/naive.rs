//! The rules of the game in their plainest form, sharing no code with the engine.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub type Words = Vec<String>;

#[derive(Clone, Debug, Default)]
pub struct Game {
    pub change: bool,
    pub add_remove: bool,
    pub anagram: bool,
    pub units: Vec<&'static str>,
}

impl Game {
    pub fn classic() -> Self {
        Self { change: true, ..Self::default() }
    }

    pub fn letters<'w>(&self, mut word: &'w str) -> Vec<&'w str> {
        let mut letters = Vec::new();
        while let Some(first) = word.chars().next() {
            let units = self.units.iter().filter(|unit| word.starts_with(**unit));
            let letter;
            (letter, word) =
                word.split_at(units.map(|u| u.len()).max().unwrap_or(first.len_utf8()));
            letters.push(letter);
        }
        letters
    }

    pub fn is_step(&self, a: &str, b: &str) -> bool {
        self.joins(&self.letters(a), &self.letters(b))
    }

    fn joins(&self, a: &[&str], b: &[&str]) -> bool {
        if a.len() == b.len() {
            let changes = a.iter().zip(b).filter(|(a, b)| a != b).count();
            let times =
                |word: &[&str], letter| word.iter().filter(|&other| other == letter).count();
            self.change && changes == 1
                || self.anagram && changes > 0 && a.iter().all(|l| times(a, l) == times(b, l))
        } else {
            let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
            let drops = |at: usize| long[..at] == short[..at] && long[at + 1..] == short[at..];
            self.add_remove && long.len() == short.len() + 1 && (0..long.len()).any(drops)
        }
    }
}

/// A dictionary, with the narrowing that applies to its questions.
#[derive(Clone, Debug)]
pub struct Naive {
    pub game: Game,
    pub strict: bool,
    pub avoid: Words,
    pub top: Option<u32>,
    adjacent: BTreeMap<String, Words>,
    rarity: BTreeMap<String, u32>,
}

impl Naive {
    /// A word that `counts` leaves out is among the rarest.
    pub fn new(game: Game, words: &[String], counts: &BTreeMap<String, u32>) -> Self {
        let words: BTreeSet<&String> = words.iter().collect();
        let spelled: Vec<_> = words.iter().map(|&word| (word, game.letters(word))).collect();
        let adjacent = spelled.iter().map(|(word, letters)| {
            let near = spelled.iter().filter(|(_, other)| game.joins(letters, other));
            (word.to_string(), near.map(|(other, _)| other.to_string()).collect())
        });
        let ranks: Vec<_> = words.iter().map(|&word| counts.get(word)).collect();
        let rarity = words.iter().zip(&ranks).map(|(word, rank)| {
            (word.to_string(), ranks.iter().filter(|&other| other > rank).count() as u32)
        });
        let (adjacent, rarity) = (adjacent.collect(), rarity.collect());
        Self { game, strict: false, avoid: Vec::new(), top: None, adjacent, rarity }
    }

    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.adjacent.keys()
    }

    pub fn contains(&self, word: &str) -> bool {
        self.adjacent.contains_key(word)
    }

    pub fn rarity(&self, word: &str) -> u32 {
        self.rarity[word]
    }

    /// The listed words one step from any word.
    pub fn neighbors(&self, word: &str) -> Words {
        let search = || self.words().filter(|w| self.game.is_step(word, w)).cloned().collect();
        self.adjacent.get(word).cloned().unwrap_or_else(search)
    }

    /// Steps from `start` to itself and to each word that may be inside a ladder.
    pub fn reach(&self, start: &str) -> BTreeMap<String, usize> {
        let mut steps = BTreeMap::from([(start.to_owned(), 0)]);
        let mut queue = VecDeque::from([start.to_owned()]);
        while let Some(word) = queue.pop_front() {
            for next in self.neighbors(&word) {
                if self.may_be_inside(&next) && !steps.contains_key(&next) {
                    steps.insert(next.clone(), steps[&word] + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    pub fn may_be_inside(&self, word: &String) -> bool {
        !self.avoid.contains(word) && self.top.is_none_or(|top| self.rarity(word) < top)
    }

    /// Every ladder up to `extra` steps longer than the shortest: by length, then alphabetically.
    pub fn ladders(&self, from: &str, to: &str, extra: usize) -> Vec<Words> {
        if self.strict && !(self.contains(from) && self.contains(to)) {
            return Vec::new();
        }
        if from == to {
            return vec![vec![from.to_owned()]];
        }
        let to_end = self.reach(to);
        let onward = |word: &str| {
            let mut next = self.neighbors(word);
            next.retain(|next| next != to && to_end.contains_key(next));
            next.extend(self.game.is_step(word, to).then(|| to.to_owned()));
            next
        };
        let Some(least) = onward(from).iter().map(|next| to_end[next] + 1).min() else {
            return Vec::new();
        };
        let (mut ladders, mut open) = (Vec::new(), vec![vec![from.to_owned()]]);
        while let Some(ladder) = open.pop() {
            for next in onward(&ladder[ladder.len() - 1]) {
                if !ladder.contains(&next) && ladder.len() + to_end[&next] <= least + extra {
                    let pile = if next == to { &mut ladders } else { &mut open };
                    pile.push([&ladder[..], &[next]].concat());
                }
            }
        }
        ladders.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        ladders
    }

    /// The one of some equally long ladders that the tie rule picks.
    pub fn best<'l>(&self, ladders: &'l [Words]) -> Option<&'l Words> {
        ladders.iter().min_by_key(|&ladder| {
            let rarities = inner(ladder).iter().map(|word| self.rarity(word));
            (rarities.clone().max(), rarities.sum::<u32>(), ladder)
        })
    }
}

/// A ladder without its ends.
pub fn inner(ladder: &[String]) -> &[String] {
    ladder.get(1..ladder.len() - 1).unwrap_or_default()
}
