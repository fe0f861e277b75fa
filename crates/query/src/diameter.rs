//! Distances from one place to everywhere, and the exact diameter from few such searches.
//!
//! A search from `v` bounds the eccentricity of every `w`: at least `d(v,w)` and `ecc(v) - d(v,w)`,
//! and at most `ecc(v) + d(v,w)`. A word whose upper bound is no more than the longest ladder found
//! cannot end a longer one, and drops out. Searching in turn from the likeliest outlier and the
//! likeliest centre leaves none after a few dozen searches (Takes and Kosters, "Determining the
//! Diameter of Small World Networks", CIKM 2011).

use std::cmp::Reverse;

use petgraph::graph::NodeIndex;
use petgraph::visit::{IntoNeighbors, NodeIndexable};

/// The distance of a node that a sweep did not reach.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// A plain breadth-first search that keeps every distance.
#[derive(Debug, Default)]
pub(crate) struct Sweep {
    /// The nodes reached, nearest first.
    pub order: Vec<NodeIndex>,
    steps: Vec<u32>,
}

impl Sweep {
    pub fn run<G: IntoNeighbors<NodeId = NodeIndex> + NodeIndexable>(
        &mut self,
        graph: G,
        starts: impl IntoIterator<Item = NodeIndex>,
        max_steps: u32,
    ) {
        self.order.drain(..).for_each(|node| self.steps[node.index()] = UNREACHED);
        self.steps.resize(graph.node_bound().max(self.steps.len()), UNREACHED);
        self.order.extend(starts.into_iter().inspect(|start| self.steps[start.index()] = 0));
        let mut next = 0;
        while let Some(&node) = self.order.get(next).filter(|&&node| self.steps(node) < max_steps) {
            for neighbor in graph.neighbors(node) {
                if self.steps(neighbor) == UNREACHED {
                    self.steps[neighbor.index()] = self.steps(node) + 1;
                    self.order.push(neighbor);
                }
            }
            next += 1;
        }
    }

    #[inline]
    pub fn steps(&self, node: NodeIndex) -> u32 {
        self.steps[node.index()]
    }
}

/// The diameter of the connected `members` of a graph, and two nodes that far apart.
/// `searched` hears of each search.
pub(crate) fn diameter<G: IntoNeighbors<NodeId = NodeIndex> + NodeIndexable>(
    graph: G,
    members: &[NodeIndex],
    sweep: &mut Sweep,
    mut searched: impl FnMut(),
) -> (u32, [NodeIndex; 2]) {
    struct Bounds {
        node: NodeIndex,
        least: u32,
        most: u32,
    }
    let unknown = |&node| Bounds { node, least: 0, most: u32::MAX };
    let mut open: Vec<Bounds> = members.iter().map(unknown).collect();
    let mut longest = (0, [members[0]; 2]);
    for from_outlier in [true, false].into_iter().cycle() {
        let source = if from_outlier {
            open.iter().min_by_key(|bounds| Reverse((bounds.most, bounds.least)))
        } else {
            open.iter().min_by_key(|bounds| bounds.least)
        };
        let Some(source) = source.map(|bounds| bounds.node) else { break };
        sweep.run(graph, [source], UNREACHED);
        searched();
        let furthest = sweep.order[sweep.order.len() - 1];
        let eccentricity = sweep.steps(furthest);
        if eccentricity > longest.0 {
            longest = (eccentricity, [source.min(furthest), source.max(furthest)]);
        }
        open.retain_mut(|bounds| {
            let steps = sweep.steps(bounds.node).min(eccentricity);
            bounds.least = bounds.least.max(steps).max(eccentricity - steps);
            bounds.most = bounds.most.min(eccentricity + steps);
            bounds.most > longest.0
        });
    }
    longest
}
