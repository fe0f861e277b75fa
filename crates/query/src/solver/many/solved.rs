//! One answer among many, in the form that is quickest to print.

use petgraph::graph::NodeIndex;

use crate::{Answer, Graph, short};

/// One answer of [`solve_many`](super::solve_many).
#[derive(Clone, Copy)]
pub struct Solved<'a> {
    /// The ends, as the index spells them.
    pub ends: [&'a str; 2],
    /// Words in the ladder, or 0 for none.
    pub length: usize,
    /// Each end again, perhaps with more text after it.
    pub(super) padded_ends: [&'a [u8]; 2],
    pub(super) ladder: Words<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Words<'a> {
    Spelled(&'a [u8]),
    Nodes(&'a Graph<'a>, &'a [NodeIndex]),
}

/// A word, perhaps with more text after it, which makes it quicker to copy.
#[derive(Clone, Copy)]
pub struct Padded<'a>(&'a [u8], usize);

impl Padded<'_> {
    /// Appends the word and then `end`.
    #[inline(always)]
    pub fn push(self, end: u8, out: &mut Vec<u8>) {
        short::push(self.0, self.1, end, out);
    }
}

impl<'a> Solved<'a> {
    /// The ends again, for copying.
    #[inline(always)]
    pub fn padded_ends(&self) -> [Padded<'a>; 2] {
        [0, 1].map(|at| Padded(self.padded_ends[at], self.ends[at].len()))
    }

    /// Makes `answer` that of this pair, which has a ladder, in the memory that it already has.
    pub fn fill(&self, answer: &mut Answer, with_ladder: bool) {
        self.ends[0].clone_into(&mut answer.from);
        self.ends[1].clone_into(&mut answer.to);
        (answer.length, answer.steps) = (self.length, self.length.checked_sub(1));
        if !with_ladder {
            return;
        }
        let words = answer.ladder.get_or_insert_default();
        words.resize(self.length, String::new());
        match self.ladder {
            Words::Spelled(text) => (text.split(|&byte| byte == b' ').zip(words))
                .for_each(|(bytes, word)| *word = String::from_utf8_lossy(bytes).into_owned()),
            Words::Nodes(graph, path) => {
                path.iter().zip(words).for_each(|(&node, word)| graph.word(node).clone_into(word))
            }
        }
    }

    /// Appends the ladder's words, with spaces between, if ladders were asked for.
    #[inline]
    pub fn write_ladder(&self, out: &mut Vec<u8>) {
        let start = out.len();
        match self.ladder {
            Words::Spelled(text) => out.extend_from_slice(text),
            Words::Nodes(graph, path) => path.iter().for_each(|&node| graph.push_word(node, out)),
        }
        out.truncate(start.max(out.len().saturating_sub(1)));
    }
}
