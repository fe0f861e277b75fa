//! The words that a request could draw on, numbered in one run across their components.

use std::collections::HashSet;

use ladder_format::{Moves, Result};
use ladder_query::{Graph, Index};
use petgraph::graph::NodeIndex;
use petgraph::visit::IntoNodeIdentifiers;

use super::Request;
use super::familiar::{ENGLISH, familiar_top, is_unwelcome};
use super::taste::{is_inflected, is_listed_as_weak_end};

/// The classic game has four-letter words, given this many that are connected.
pub const USUAL_LETTERS: usize = 4;
const ENOUGH_WORDS: usize = 100;

/// A word's number in the pool.
pub type Id = usize;

pub struct Pool<'i> {
    /// Largest first.
    pub groups: Vec<Group<'i>>,
    pub roles: Vec<Role>,
    /// The letters in an end, if that is fixed.
    pub letters: Option<usize>,
    /// The default for `top`.
    pub familiar_top: Option<u32>,
    /// Only words of less rarity are shown.
    pub top: Option<u32>,
    keeps_length: bool,
}

/// One component.
#[derive(Clone, Copy)]
pub struct Group<'i> {
    pub graph: Graph<'i>,
    pub first: Id,
}

/// What a word may be in a puzzle.
#[derive(Clone, Copy, Default)]
pub struct Role {
    pub is_shown: bool,
    pub is_end: bool,
    pub is_inflected: bool,
    pub is_weak_end: bool,
}

impl<'i> Pool<'i> {
    pub fn new(index: &'i Index, request: &Request) -> Result<Self> {
        let spelling = index.spelling();
        let keeps_length = !index.moves().contains(Moves::ADD_REMOVE);
        let letters = match request.letters {
            None if keeps_length && request.to.is_none() => usual_letters(index)?,
            letters => letters,
        };
        let graphs = match &request.to {
            Some(to) => components_around(index, to)?,
            None => components_of(index, letters.filter(|_| keeps_length))?,
        };
        let familiar_top = familiar_top(index, &graphs)?;
        let top = request.narrowing.top.or(familiar_top);
        let avoid: HashSet<_> =
            request.narrowing.avoid.iter().map(|word| spelling.normalize(word)).collect();

        let (mut groups, mut roles) = (Vec::new(), Vec::new());
        for graph in graphs {
            groups.push(Group { graph, first: roles.len() });
            for node in graph.node_identifiers() {
                let word = graph.word(node);
                let is_shown = top.is_none_or(|top| graph.rarity(node) < Some(top))
                    && !avoid.contains(word)
                    && (request.allow_offensive || !is_unwelcome(word));
                // A list of four-letter words has "cats" without "cat".
                let is_inflected = is_shown && is_inflected(word, [index, &ENGLISH])?;
                roles.push(Role {
                    is_shown,
                    is_end: is_shown && letters.is_none_or(|n| spelling.letters(word).count() == n),
                    is_inflected,
                    is_weak_end: is_inflected || (is_shown && is_listed_as_weak_end(word)),
                });
            }
        }
        Ok(Self { groups, roles, letters, familiar_top, top, keeps_length })
    }

    pub fn locate(&self, id: Id) -> (Group<'i>, NodeIndex) {
        let group = self.groups[self.groups.partition_point(|group| group.first <= id) - 1];
        (group, NodeIndex::new(id - group.first))
    }

    pub fn word(&self, id: Id) -> &'i str {
        let (group, node) = self.locate(id);
        group.graph.word(node)
    }

    /// The least `top` that would show more words.
    pub fn next_top(&self) -> Option<u32> {
        let graphs = self.groups.iter().map(|group| group.graph);
        let rarities = graphs
            .flat_map(|graph| graph.node_identifiers().filter_map(move |at| graph.rarity(at)));
        let top = self.top?;
        rarities.filter(|&rarity| rarity >= top).min().map(|rarity| rarity + 1)
    }

    /// No puzzle has more steps than this.
    pub fn most_steps(&self) -> usize {
        self.groups.first().map_or(0, |group| group.graph.node_count())
    }

    /// Whether every word that is shown could also be an end.
    pub fn shows_only_ends(&self) -> bool {
        self.keeps_length || self.letters.is_none()
    }
}

fn usual_letters(index: &Index) -> Result<Option<usize>> {
    for graph in index.components() {
        let graph = graph?;
        if graph.node_count() < ENOUGH_WORDS {
            break;
        }
        if letters_in(index, graph) == USUAL_LETTERS {
            return Ok(Some(USUAL_LETTERS));
        }
    }
    Ok(None)
}

/// The components that have a step in them, and words of this length.
fn components_of(index: &Index, letters: Option<usize>) -> Result<Vec<Graph<'_>>> {
    let mut graphs = Vec::new();
    for graph in index.components() {
        let graph = graph?;
        if graph.node_count() == 1 {
            break;
        }
        if letters.is_none_or(|letters| letters_in(index, graph) == letters) {
            graphs.push(graph);
        }
    }
    Ok(graphs)
}

/// The components of a word's neighbours. Only an unlisted word can have several.
fn components_around<'i>(index: &'i Index, word: &str) -> Result<Vec<Graph<'i>>> {
    let mut graphs: Vec<Graph> = Vec::new();
    for neighbor in index.neighbors(word)? {
        if graphs.iter().all(|graph| graph.node(neighbor).is_none()) {
            graphs.extend(index.component(neighbor)?);
        }
    }
    graphs.sort_by_key(|graph| std::cmp::Reverse(graph.node_count()));
    Ok(graphs)
}

fn letters_in(index: &Index, graph: Graph) -> usize {
    index.spelling().letters(graph.word(NodeIndex::new(0))).count()
}
