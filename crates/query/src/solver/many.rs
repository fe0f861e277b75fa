//! Many pairs at once.
//!
//! With a table, an answer is little work but a chain of cache misses: the slot, the word, its
//! gates, the matrix, and then a few more for each step. So pairs go through in groups, a stage at
//! a time, and each stage prefetches for the next. Any pair that this shortcut does not fit, such
//! as one with a capital letter or an unlisted end, is answered in its turn the usual way.

use std::ops::Range;

use ladder_format::slots::word_hash;
use ladder_format::{ErrorKind, Result};
use petgraph::graph::NodeIndex;

use super::Solver;
use super::shelf::Shelf;
use crate::Graph;
use crate::index::LARGE_COMPONENT;
use crate::lexicon::{Extent, Lexicon, WordId};
use crate::table::{Spot, Table};
use crate::walk::Walk;

/// Enough pairs to hide the time that memory takes, and few enough to stay in the first cache.
const GROUP: usize = 32;

/// One answer of [`Solver::solve_many`].
#[derive(Clone, Copy)]
pub struct Solved<'a> {
    /// The ends, as the index spells them.
    pub ends: [&'a str; 2],
    /// Words in the ladder, or 0 for none.
    pub length: usize,
    ladder: Words<'a>,
}

#[derive(Clone, Copy)]
enum Words<'a> {
    Spelled(&'a [u8]),
    Nodes(&'a Graph<'a>, &'a [NodeIndex]),
}

impl Solved<'_> {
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

#[derive(Default)]
pub(super) struct Group<'i> {
    lanes: Vec<Lane<'i>>,
    /// The lanes that a stage still has work for.
    busy: Vec<usize>,
}

/// One pair on its way through the stages.
#[derive(Clone, Default)]
struct Lane<'i> {
    hashes: [u64; 2],
    ids: [WordId; 2],
    spans: [Range<usize>; 2],
    extent: Extent,
    nodes: [NodeIndex; 2],
    spots: [Spot<'i>; 2],
    /// Set once the shortcut has the answer.
    length: Option<usize>,
    walk: Walk<'i>,
}

impl Solver<'_> {
    /// Shows `sink` the position and answer of each pair, in order. It gives what [`Self::ladder`] or
    /// [`Self::length`] would, only sooner. A pair that is not two words gets an error of its own.
    #[doc(hidden)]
    pub fn solve_many(
        &mut self,
        pairs: &[[&str; 2]],
        with_ladders: bool,
        mut sink: impl FnMut(usize, Result<Solved>),
    ) -> Result<()> {
        let weighs_rarity = with_ladders && self.lexicon.rarity.is_some();
        let takes_shortcut = !weighs_rarity && !self.question.filter.bars_words();
        self.group.lanes.resize_with(GROUP, Lane::default);
        for (first, pairs) in (0..).step_by(GROUP).zip(pairs.chunks(GROUP)) {
            self.group.lanes.iter_mut().for_each(|lane| lane.length = None);
            if takes_shortcut {
                self.group.look_up(&self.lexicon, pairs)?;
                self.group.measure(&mut self.shelf)?;
                if with_ladders {
                    self.group.walk(&self.shelf)?;
                }
            }
            for (at, &ends) in pairs.iter().enumerate() {
                let lane = &self.group.lanes[at];
                if let Some(length) = lane.length {
                    let ladder = if with_ladders && length > 0 {
                        Words::Nodes(&self.shelf.get(lane.extent).graph, &lane.walk.path)
                    } else {
                        Words::Spelled(&[])
                    };
                    sink(first + at, Ok(Solved { ends, length, ladder }));
                    continue;
                }
                match self.solve_one(ends, with_ladders) {
                    Err(error) if error.kind() != ErrorKind::InvalidWord => return Err(error),
                    answer => sink(first + at, answer),
                }
            }
        }
        Ok(())
    }

    fn solve_one(&mut self, [from, to]: [&str; 2], with_ladder: bool) -> Result<Solved<'_>> {
        let length = if with_ladder {
            self.ladder(from, to)?.map_or(0, |ladder| ladder.length())
        } else {
            self.length(from, to)?
        };
        let text = if with_ladder && length > 0 { &self.best.text[..] } else { &[] };
        Ok(Solved { ends: self.question.words(), length, ladder: Words::Spelled(text) })
    }
}

impl<'i> Group<'i> {
    /// Runs a stage for each busy lane. A lane stays busy if the stage says `true`.
    #[inline(always)]
    fn stage(&mut self, mut work: impl FnMut(usize, &mut Lane<'i>) -> Result<bool>) -> Result<()> {
        let mut kept = 0;
        for next in 0..self.busy.len() {
            let at = self.busy[next];
            self.busy[kept] = at;
            kept += usize::from(work(at, &mut self.lanes[at])?);
        }
        self.busy.truncate(kept);
        Ok(())
    }

    /// Keeps the lanes whose words are both listed just as they are written.
    fn look_up(&mut self, lexicon: &Lexicon<'i>, pairs: &[[&str; 2]]) -> Result<()> {
        self.busy.clear();
        self.busy.extend(0..pairs.len());
        self.stage(|at, lane| {
            for (hash, word) in lane.hashes.iter_mut().zip(pairs[at]) {
                *hash = word_hash(word.as_bytes());
                lexicon.slots.prefetch(*hash);
            }
            Ok(true)
        })?;
        self.stage(|_, lane| {
            for (id, &hash) in lane.ids.iter_mut().zip(&lane.hashes) {
                let Some(likely) = lexicon.slots.find(hash, |_| Ok(true))? else {
                    return Ok(false);
                };
                *id = WordId(likely);
                lexicon.text_offsets.prefetch(id.index());
            }
            Ok(true)
        })?;
        self.stage(|_, lane| {
            for (span, &id) in lane.spans.iter_mut().zip(&lane.ids) {
                *span = lexicon.span(id)?;
                lexicon.text.prefetch(span.start);
            }
            lane.extent = lexicon.extent_of(lane.ids[0]);
            Ok(true)
        })?;
        self.stage(|at, lane| {
            let is_it = |end: usize| {
                lexicon
                    .text
                    .get(lane.spans[end].clone())
                    .map(|word| word == pairs[at][end].as_bytes())
            };
            Ok(is_it(0)? && is_it(1)?)
        })
    }

    /// Finds the length for lanes that no search is needed for, and keeps those with a ladder.
    fn measure(&mut self, shelf: &mut Shelf<'i>) -> Result<()> {
        self.stage(|_, lane| {
            let [Some(from), Some(to)] = lane.ids.map(|id| lane.extent.node(id)) else {
                lane.length = Some(0);
                return Ok(false);
            };
            lane.nodes = [from, to];
            if lane.extent.len < LARGE_COMPONENT {
                return Ok(false);
            }
            let Some(table) = &shelf.open(lane.extent)?.table else { return Ok(false) };
            lane.nodes.iter().for_each(|node| table.nodes.prefetch(node.index()));
            Ok(true)
        })?;
        self.stage(|_, lane| {
            let table = table_of(shelf, lane);
            for (spot, &node) in lane.spots.iter_mut().zip(&lane.nodes) {
                *spot = table.spot(node)?;
                table.gates.prefetch(spot.node.gates as usize);
            }
            Ok(true)
        })?;
        self.stage(|_, lane| {
            table_of(shelf, lane).prefetch(&lane.spots[0], &lane.spots[1]);
            Ok(true)
        })?;
        self.stage(|_, lane| {
            let steps = table_of(shelf, lane).steps(&lane.spots[0], &lane.spots[1])?;
            lane.length = Some(steps as usize + 1);
            Ok(true)
        })
    }

    fn walk(&mut self, shelf: &Shelf<'i>) -> Result<()> {
        self.stage(|_, lane| {
            let steps = lane.length.map_or(0, |length| length as u32 - 1);
            lane.walk.begin(table_of(shelf, lane), lane.nodes[0], &lane.spots, steps)?;
            Ok(!lane.walk.is_done())
        })?;
        while !self.busy.is_empty() {
            self.stage(|_, lane| {
                lane.walk.find_exits(table_of(shelf, lane), &shelf.get(lane.extent).graph)?;
                Ok(true)
            })?;
            self.stage(|_, lane| {
                lane.walk.prefetch_cells();
                Ok(true)
            })?;
            self.stage(|_, lane| {
                lane.walk.step(table_of(shelf, lane), &shelf.get(lane.extent).graph)?;
                Ok(!lane.walk.is_done())
            })?;
        }
        Ok(())
    }
}

#[inline]
fn table_of<'s, 'i>(shelf: &'s Shelf<'i>, lane: &Lane) -> &'s Table<'i> {
    shelf.get(lane.extent).table.as_ref().expect("only lanes with a table stay busy")
}
