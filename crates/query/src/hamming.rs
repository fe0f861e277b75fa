//! Pruning a search of a dense component by the letters that still have to change.
//!
//! A step changes one letter, so a word that differs from the goal in *k* letters is at least *k*
//! steps from it. Where most steps are words, as in sets of DNA strings, ladders are barely longer
//! than that. A search that assumes so, and allows one step more each time it fails, visits
//! hundreds of words in place of hundreds of thousands.

use ladder_format::Moves;
use petgraph::graph::NodeIndex;
use petgraph::visit::{IntoNeighbors, NodeIndexable};

use crate::Graph;
use crate::bfs::{BfsScratch, Side, Touch};
use crate::lexicon::Lexicon;

/// A smaller component is searched whole faster than several times in part.
const MIN_WORDS: usize = 4096;
/// Dense means that at least one in this many possible steps is a word.
const MAX_SPARSITY: usize = 8;
/// Past this many steps more than the bound, it prunes too little to pay.
const MAX_DETOUR: u32 = 4;

/// The words of a dense component, as rows of equal length.
#[derive(Clone, Copy)]
pub(crate) struct Hamming<'a> {
    text: &'a [u8],
    letters: usize,
    /// The top bit of each of the (at most 16) bytes that are compared.
    counted: u128,
}

impl<'a> Hamming<'a> {
    /// The bound for a component, if it holds and is worth using.
    pub fn new(lexicon: &Lexicon, graph: Graph<'a>) -> ladder_format::Result<Option<Self>> {
        if graph.node_count() < MIN_WORDS || lexicon.rules.moves != Moves::CHANGE {
            return Ok(None);
        }
        let alphabet = lexicon.alphabet.all()?;
        let letters = graph.text.len() / graph.node_count();
        let possible_steps = letters * (alphabet.len() / 2).saturating_sub(1) * graph.node_count();
        let letters_are_bytes = alphabet.chunks(2).all(|letter| letter.ends_with(b"\n"));
        let fits =
            letters_are_bytes && letters > 0 && graph.edges.len() * MAX_SPARSITY >= possible_steps;
        Ok(fits.then(|| {
            let counted = u128::from_le_bytes([0x80; 16]) >> (128 - 8 * letters.min(16));
            Self { text: graph.text, letters, counted }
        }))
    }

    /// Looks for a short path between `seeds`. Each of `ends` is a word, and how many steps its
    /// seeds are from it.
    pub fn search<G: IntoNeighbors<NodeId = NodeIndex> + NodeIndexable>(
        self,
        graph: G,
        seeds: [&[NodeIndex]; 2],
        ends: [(&str, u32); 2],
        scratch: &mut BfsScratch,
    ) -> Option<Touch> {
        if !ends.iter().all(|(word, _)| word.is_ascii()) {
            return None;
        }
        let [(from, from_gap), (to, to_gap)] = ends.map(|(word, gap)| (pack(word.as_bytes()), gap));
        let least = self.differing(from, to).saturating_sub(from_gap + to_gap);
        (least..=least + MAX_DETOUR).find_map(|steps| {
            scratch.search(graph, seeds, steps, |side, node, depth| {
                let (end, gap) = if side == Side::Start { (to, to_gap) } else { (from, from_gap) };
                let word = pack(&self.text[node.index() * self.letters..]);
                depth + self.differing(word, end) <= steps + gap
            })
        })
    }

    #[inline]
    fn differing(&self, a: u128, b: u128) -> u32 {
        // Adding 0x7f carries into a byte's top bit unless the byte is zero. No ASCII byte overflows.
        let flags = (a ^ b).wrapping_add(u128::from_le_bytes([0x7f; 16])) & self.counted;
        let ones = (flags as u64 >> 7) + ((flags >> 64) as u64 >> 7);
        (ones.wrapping_mul(u64::from_le_bytes([1; 8])) >> 56) as u32
    }
}

/// The first 16 bytes, or as many as there are.
#[inline]
fn pack(bytes: &[u8]) -> u128 {
    u128::from_le_bytes(bytes.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 16];
        padded[..bytes.len()].copy_from_slice(bytes);
        padded
    }))
}
