//! Bidirectional breadth-first search: the engine wherever no distance table answers.
//!
//! Two searches grow towards each other a level at a time, the smaller frontier first. The first
//! edge between them closes a shortest path, since a shorter one would have closed a level sooner.

use std::hint::select_unpredictable;

use petgraph::Undirected;
use petgraph::visit::{GraphProp, IntoNeighbors, NodeIndexable};

/// How far ahead in its queue a search asks for neighbours.
const AHEAD: usize = 8;

/// Which end a search grew from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Start,
    Goal,
}

/// Keeps a search away from nodes that cannot be on the path it wants. `()` keeps every node.
pub(crate) trait Pruning {
    /// Hears that `level` is about to be expanded, and that a path may take only `steps` from there
    /// to the other side's last level. Moves the nodes still worth it to the front, and counts them.
    /// It is shown the marks so that it can prefetch them.
    fn narrow(&self, level: &mut [u32], _other: &[u32], _steps: u32, _marks: &[u32]) -> usize {
        level.len()
    }

    /// Whether to go through `node` when `side` reaches it at `depth`.
    fn keeps(&self, _side: Side, _node: usize, _depth: u32) -> bool {
        true
    }
}

impl Pruning for () {}

/// Working memory for [`bidirectional_bfs`]. Once it has grown to fit, searches allocate nothing.
#[derive(Clone, Debug, Default)]
pub struct BfsScratch {
    /// `epoch + 2 * depth + side` for each node reached. A lower mark is left from an earlier
    /// search, so nothing needs clearing.
    marks: Vec<u32>,
    epoch: u32,
    /// Above every mark made so far.
    next_epoch: u32,
    frontiers: [Frontier; 2],
}

/// The nodes that one side has reached, in order. The last level is `nodes[level..len]`.
#[derive(Clone, Debug, Default)]
struct Frontier {
    nodes: Vec<u32>,
    level: usize,
    len: usize,
    depth: u32,
}

/// A search that found a path.
#[derive(Debug)]
pub struct Meeting<'s> {
    scratch: &'s mut BfsScratch,
    /// The side that was growing, and how far into its last level it got without meeting the
    /// other. `None` if a start is also a goal.
    touch: Option<(usize, usize)>,
}

/// Searches an undirected graph for a shortest path from any of `starts` to any of `goals`.
///
/// It takes O(V + E) time at worst, and usually far less than a search from one end. Wrap the
/// graph in petgraph's `NodeFiltered` to bar nodes. The graph may have up to 2³⁰ nodes.
///
/// ```
/// use petgraph::graph::UnGraph;
/// # use word_ladder_query::{BfsScratch, bidirectional_bfs};
///
/// let ring = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)]);
/// let mut scratch = BfsScratch::default();
/// let meeting = bidirectional_bfs(&ring, &[0.into()], &[3.into()], &mut scratch).unwrap();
/// assert_eq!(meeting.steps(), 2);
/// assert!(meeting.path(&ring).eq([0.into(), 4.into(), 3.into()]));
/// ```
pub fn bidirectional_bfs<'s, G>(
    graph: G,
    starts: &[G::NodeId],
    goals: &[G::NodeId],
    scratch: &'s mut BfsScratch,
) -> Option<Meeting<'s>>
where
    G: IntoNeighbors + NodeIndexable + GraphProp<EdgeType = Undirected>,
{
    let touch = scratch.search(graph, [starts, goals], u32::MAX, &())?;
    Some(scratch.meeting(touch))
}

/// Where a search stopped. [`BfsScratch::meeting`] turns it into a [`Meeting`].
pub(crate) struct Touch(Option<(usize, usize)>);

impl BfsScratch {
    /// Searches for a path of at most `max_steps`, through the nodes that `pruning` keeps.
    pub(crate) fn search<G: IntoNeighbors + NodeIndexable>(
        &mut self,
        graph: G,
        ends: [&[G::NodeId]; 2],
        max_steps: u32,
        pruning: &impl Pruning,
    ) -> Option<Touch> {
        if self.plant(graph, ends) {
            return Some(Touch(None));
        }
        loop {
            let [start, goal] = &self.frontiers;
            let sizes = [start.len - start.level, goal.len - goal.level];
            if sizes.contains(&0) || start.depth + goal.depth >= max_steps {
                return None;
            }
            let side = if sizes[0] <= sizes[1] { Side::Start } else { Side::Goal };
            let steps = max_steps - start.depth - goal.depth;
            let [start, goal] = &mut self.frontiers;
            let (own, other) = if side == Side::Start { (start, goal) } else { (goal, start) };
            let level = &mut own.nodes[own.level..own.len];
            own.len = own.level
                + pruning.narrow(level, &other.nodes[other.level..other.len], steps, &self.marks);
            if let Some(at) = self.grow(graph, side, pruning) {
                return Some(Touch(Some((side as usize, at))));
            }
        }
    }

    pub(crate) fn meeting(&mut self, touch: Touch) -> Meeting<'_> {
        Meeting { scratch: self, touch: touch.0 }
    }

    /// Starts a search, and says whether a start is also a goal.
    fn plant<G: NodeIndexable>(&mut self, graph: G, ends: [&[G::NodeId]; 2]) -> bool {
        let nodes = graph.node_bound();
        if self.marks.len() < nodes || self.next_epoch as usize + 2 * nodes + 8 > u32::MAX as usize
        {
            let nodes = nodes.max(self.marks.len());
            (self.marks, self.next_epoch) = (vec![0; nodes], 2);
            self.frontiers.iter_mut().for_each(|frontier| frontier.nodes = vec![0; nodes + 1]);
        }
        self.epoch = self.next_epoch;
        self.next_epoch += 4;
        let mut shared = false;
        for (side, frontier) in self.frontiers.iter_mut().enumerate() {
            (frontier.level, frontier.len, frontier.depth) = (0, 0, 0);
            let mark = self.epoch + side as u32;
            for node in ends[side].iter().map(|&node| graph.to_index(node)) {
                let old = std::mem::replace(&mut self.marks[node], mark);
                if old != mark {
                    shared |= old >= self.epoch;
                    frontier.nodes[frontier.len] = node as u32;
                    frontier.len += 1;
                }
            }
        }
        shared
    }

    /// Adds a level to one side, or stops at the first of its nodes that touches the other.
    #[inline]
    fn grow<G: IntoNeighbors + NodeIndexable>(
        &mut self,
        graph: G,
        side: Side,
        pruning: &impl Pruning,
    ) -> Option<usize> {
        self.next_epoch += 2;
        let other = 1 - side as usize;
        let (epoch, theirs) = (self.epoch, self.mark(other, self.frontiers[other].depth));
        let depth = self.frontiers[side as usize].depth + 1;
        let mine = self.mark(side as usize, depth);
        let frontier = &mut self.frontiers[side as usize];
        let (marks, nodes, mut len) = (&mut self.marks[..], &mut frontier.nodes[..], frontier.len);
        let end = frontier.len;
        for at in frontier.level..end {
            // Asking for a list early gives a graph the chance to fetch it from memory.
            drop(graph.neighbors(graph.from_index(nodes[(at + AHEAD).min(end - 1)] as usize)));
            for neighbor in graph.neighbors(graph.from_index(nodes[at] as usize)) {
                let index = graph.to_index(neighbor);
                if !pruning.keeps(side, index, depth) {
                    continue;
                }
                let old = marks[index];
                if old == theirs {
                    return Some(at);
                }
                // Whether a node is new is a coin toss, so do not branch on it.
                marks[index] = select_unpredictable(old < epoch, mine, old);
                nodes[len] = index as u32;
                len += usize::from(old < epoch);
            }
        }
        (frontier.level, frontier.len, frontier.depth) = (frontier.len, len, depth);
        None
    }

    fn mark(&self, side: usize, depth: u32) -> u32 {
        self.epoch + 2 * depth + side as u32
    }
}

impl<'s> Meeting<'s> {
    /// The number of edges on a shortest path.
    pub fn steps(&self) -> usize {
        let [start, goal] = &self.scratch.frontiers;
        self.touch.map_or(0, |_| (start.depth + goal.depth + 1) as usize)
    }

    /// The nodes of a shortest path in the graph that was searched, both ends included.
    ///
    /// Among shortest paths, it is the first in the order of the starts and then of each node's
    /// neighbours.
    pub fn path<G>(self, graph: G) -> impl Iterator<Item = G::NodeId> + use<'s, G>
    where
        G: IntoNeighbors + NodeIndexable,
    {
        let mut left = self.steps() as u32;
        let trail = self.trail(graph);
        let starts = trail.0.frontiers[0].nodes.iter().map(|&node| node as usize);
        let first = starts.take(trail.0.frontiers[0].len).find(|&node| trail.is_at(node, left));
        std::iter::successors(first.map(|node| graph.from_index(node)), move |&node| {
            left = left.checked_sub(1)?;
            graph.neighbors(node).find(|&next| trail.is_at(graph.to_index(next), left))
        })
    }

    /// Extends the goal's marks back to the starts, along every shortest path and no further.
    pub(crate) fn trail<G: IntoNeighbors + NodeIndexable>(self, graph: G) -> Trail<'s> {
        let steps = self.steps() as u32;
        let scratch = self.scratch;
        let Some((side, at)) = self.touch else { return Trail(scratch) };
        let depth = scratch.frontiers[0].depth;
        let (start_mark, goal_mark) = (scratch.mark(0, depth), scratch.mark(1, steps - depth - 1));
        let BfsScratch { marks, frontiers: [start, goal], .. } = &mut *scratch;
        let neighbors = |node: u32| {
            graph.neighbors(graph.from_index(node as usize)).map(|next| graph.to_index(next))
        };

        // The goal's queue goes on to hold the nodes whose neighbours are to be marked next.
        let mut level = at..goal.len;
        let (mut wanted, mut mark) = (start_mark, goal_mark + 2);
        if side == 0 {
            level = goal.len..goal.len;
            for &node in &start.nodes[at..start.len] {
                if neighbors(node).fold(false, |touches, next| touches | (marks[next] == goal_mark))
                {
                    marks[node as usize] = mark;
                    goal.nodes[level.end] = node;
                    level.end += 1;
                }
            }
            (wanted, mark) = (wanted - 2, mark + 2);
        }
        for _ in 0..depth + side as u32 {
            let mut len = level.end;
            for at in level.clone() {
                for next in neighbors(goal.nodes[at]) {
                    if marks[next] == wanted {
                        marks[next] = mark;
                        goal.nodes[len] = next as u32;
                        len += 1;
                    }
                }
            }
            (level, wanted, mark) = (level.end..len, wanted - 2, mark + 2);
        }
        Trail(scratch)
    }
}

/// The distance to the goals, known for every node that is on a shortest path.
#[derive(Clone, Copy)]
pub(crate) struct Trail<'s>(&'s BfsScratch);

impl Trail<'_> {
    /// Whether `node` is `steps` from the goals. Ask only of a start, or of a neighbour of a node
    /// that is on a shortest path and one step further away.
    #[inline]
    pub fn is_at(self, node: usize, steps: u32) -> bool {
        self.0.marks[node] == self.0.mark(1, steps)
    }
}

#[cfg(test)]
mod tests {
    use petgraph::graph::UnGraph;

    use super::*;

    #[test]
    fn marks_survive_the_end_of_their_range() {
        let line = UnGraph::<(), ()>::from_edges((0..9).map(|node| (node, node + 1)));
        let mut scratch = BfsScratch::default();
        let steps = |scratch: &mut BfsScratch, to: u32| {
            bidirectional_bfs(&line, &[0.into()], &[to.into()], scratch)
                .map(|m| m.path(&line).count())
        };
        assert_eq!(steps(&mut scratch, 1), Some(2));
        scratch.next_epoch = u32::MAX - 101;
        for to in (0..10).cycle().take(40) {
            assert_eq!(steps(&mut scratch, to), Some(to as usize + 1));
        }
        assert!(scratch.next_epoch < 1000);
    }
}
