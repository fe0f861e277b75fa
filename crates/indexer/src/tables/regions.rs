//! Distances for the words outside the core.
//!
//! A shortest ladder from such a word either stays in its region or first leaves it by a core word
//! on the boundary. A search inside the region gives the first kind, and the matrix the second.

use ladder_format::layout::{Gate, TableNode};
use rayon::prelude::*;

use super::core::Core;
use super::matrix::Matrix;
use crate::adjacency::ComponentGraph;

pub struct Regions {
    /// One for each word and one more. Their exits are not filled in.
    pub nodes: Vec<TableNode>,
    pub gates: Vec<Gate>,
    pub triangles: Vec<u8>,
}

/// What one region knows of its words, in the order of their places.
struct Measured {
    gates: Vec<Vec<Gate>>,
    reaches: Vec<u16>,
    triangle: Vec<u8>,
}

impl Regions {
    pub fn measure(graph: ComponentGraph, core: &Core, matrix: &Matrix) -> Self {
        let (regions, places) = split(graph, core);
        let measure =
            |words: &Vec<usize>| Region { graph, core, places: &places, words }.measure(matrix);
        let measured: Vec<Measured> = regions.par_iter().map(measure).collect();

        let in_core = TableNode { region: TableNode::CORE, ..TableNode::default() };
        let mut nodes = vec![in_core; graph.len() + 1];
        let mut gates_of: Vec<&[Gate]> = vec![&[]; graph.len()];
        let mut triangles = Vec::new();
        for (words, measured) in regions.iter().zip(&measured) {
            for (place, &word) in words.iter().enumerate() {
                nodes[word].region = triangles.len() as u32;
                nodes[word].reach = measured.reaches[place];
                gates_of[word] = &measured.gates[place];
            }
            triangles.extend(&measured.triangle);
        }
        let mut gates = Vec::new();
        for word in 0..graph.len() {
            nodes[word].place = places[word];
            gates.extend(core.places[word].map(|core| Gate { core, steps: 0 }));
            gates.extend(gates_of[word]);
            nodes[word + 1].gates = gates.len() as u32;
        }
        Self { nodes, gates, triangles }
    }

    pub fn gates_of(&self, word: usize) -> &[Gate] {
        &self.gates[self.nodes[word].gates as usize..self.nodes[word + 1].gates as usize]
    }
}

/// The words of each region, and each word's place in its region or in the core.
fn split(graph: ComponentGraph, core: &Core) -> (Vec<Vec<usize>>, Vec<u16>) {
    let mut places = core.places.clone();
    let mut regions = Vec::new();
    for first in 0..graph.len() {
        if places[first].is_some() {
            continue;
        }
        places[first] = Some(0);
        let (mut words, mut next) = (vec![first], 0);
        while let Some(&word) = words.get(next) {
            for neighbor in graph.neighbors(word) {
                if places[neighbor].is_none() {
                    places[neighbor] = Some(words.len() as u16);
                    words.push(neighbor);
                }
            }
            next += 1;
        }
        regions.push(words);
    }
    (regions, places.into_iter().flatten().collect())
}

struct Region<'a> {
    graph: ComponentGraph<'a>,
    core: &'a Core,
    places: &'a [u16],
    words: &'a [usize],
}

impl Region<'_> {
    fn measure(&self, matrix: &Matrix) -> Measured {
        // Each boundary word, with the places next to it.
        let mut doors: Vec<(u16, usize)> = Vec::new();
        for (place, &word) in self.words.iter().enumerate() {
            let cores =
                self.graph.neighbors(word).filter_map(|neighbor| self.core.places[neighbor]);
            doors.extend(cores.map(|core| (core, place)));
        }
        doors.sort_unstable();
        let (boundary, inside): (Vec<u16>, Vec<Vec<u16>>) = (doors.chunk_by(|a, b| a.0 == b.0))
            .map(|doors| (doors[0].0, self.steps_inside(doors.iter().map(|door| door.1), 1)))
            .unzip();

        // The fewest steps from each boundary word to each place by way of another boundary word.
        let mut around = vec![vec![u16::MAX; self.words.len()]; boundary.len()];
        for (from, around) in boundary.iter().zip(&mut around) {
            for (by, inside) in boundary.iter().zip(&inside).filter(|(by, _)| *by != from) {
                shorten(around, matrix.steps(*from, *by), inside);
            }
        }

        let mut measured =
            Measured { gates: Vec::new(), reaches: Vec::new(), triangle: Vec::new() };
        for place in 0..self.words.len() {
            let (mut gates, mut reach) = (Vec::new(), 0);
            let mut row = self.steps_inside([place], 0);
            for ((&core, inside), around) in boundary.iter().zip(&inside).zip(&around) {
                let steps = inside[place];
                if steps <= around[place] {
                    reach = reach.max(steps);
                }
                if steps < around[place] {
                    gates.push(Gate { core, steps });
                    shorten(&mut row[..place], steps, inside);
                    shorten(&mut row[..place], steps, around);
                }
            }
            measured.gates.push(gates);
            measured.reaches.push(reach);
            measured.triangle.extend(row[..=place].iter().map(|&steps| steps as u8));
        }
        measured
    }

    /// The steps to each place without leaving the region, where `starts` are at `first` steps.
    fn steps_inside(&self, starts: impl IntoIterator<Item = usize>, first: u16) -> Vec<u16> {
        let mut steps = vec![u16::MAX; self.words.len()];
        let mut queue = Vec::with_capacity(self.words.len());
        queue.extend(starts.into_iter().inspect(|&place| steps[place] = first));
        let mut next = 0;
        while let Some(&place) = queue.get(next) {
            for neighbor in self.graph.neighbors(self.words[place]) {
                let onward = usize::from(self.places[neighbor]);
                if self.core.places[neighbor].is_none() && steps[onward] == u16::MAX {
                    steps[onward] = steps[place] + 1;
                    queue.push(onward);
                }
            }
            next += 1;
        }
        steps
    }
}

/// Lowers each of `best` to `first` steps and then the matching one of `onward`, if that is fewer.
fn shorten(best: &mut [u16], first: u16, onward: &[u16]) {
    for (best, onward) in best.iter_mut().zip(onward) {
        *best = onward.saturating_add(first).min(*best);
    }
}
