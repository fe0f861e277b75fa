//! Rows that are filled in memory once questions have paid for them.
//!
//! A goal's *row* answers every question that ends there: a byte for each word of its component,
//! with the word's distance or its next step. The rows of goals that lie together are filled at once,
//! as a *tile*, when the questions about those goals show that it will repay itself.

use std::sync::Arc;

use ladder_rows::{FAMILIAR_GOALS, Filler, GOALS, Network, Tolls, goals_in_order};
use petgraph::graph::NodeIndex;

use crate::earned::Earned;
use crate::lexicon::LARGE_COMPONENT;
use crate::room::{Lease, Room};
use crate::{Demand, Graph};

/// A tile of a larger component would hold up one question for too long.
const MAX_WORDS: u32 = 16_384;
/// Questions seldom reach past this many of the largest components.
const MAX_COMPONENTS: usize = 512;
/// About how many nanoseconds a sheet takes to lay out, and how many bytes, for each word.
const SHEET_COST: u32 = 100;
const SHEET_BYTES: usize = 24;

/// What a row holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Distances,
    NextSteps,
}

/// The rows of one index with one set of words barred.
pub(crate) struct RowCache {
    room: Arc<Room>,
    /// By the component's number.
    sheets: Box<[Earned<Box<Sheet>>]>,
}

/// A question that was answered without its row.
pub(crate) struct Toil<'a> {
    pub graph: &'a Graph<'a>,
    pub kind: Kind,
    pub goal: NodeIndex,
    /// About how many nanoseconds the row would have saved.
    pub work: u32,
    pub demand: Demand,
}

/// The tiles of one component.
struct Sheet {
    /// The words, in the order that tiles take them, and each word's place in that order.
    goals: Vec<u32>,
    places: Vec<u32>,
    barred: Vec<bool>,
    tolls: Option<Tolls>,
    /// By kind.
    tilings: [Tiling; 2],
    _lease: Lease,
}

struct Tiling {
    /// A tile has two to the power of this many rows.
    shift: u32,
    /// About how many nanoseconds one takes to fill.
    price: u32,
    /// None if this kind of row cannot describe the component.
    tiles: Box<[Earned<Tile>]>,
}

/// No cells if a ladder is too long for them.
#[derive(Default)]
struct Tile {
    cells: Box<[u8]>,
    _lease: Option<Lease>,
}

impl RowCache {
    pub fn new(room: Arc<Room>, large_components: usize) -> Self {
        let sheets = (0..large_components.min(MAX_COMPONENTS)).map(|_| Earned::default());
        Self { room, sheets: sheets.collect() }
    }

    /// Whether too little has been asked for it to hold anything.
    pub fn is_empty(&self) -> bool {
        self.sheets.iter().all(|sheet| sheet.get().is_none())
    }

    #[inline(always)]
    pub fn row(&self, graph: &Graph, kind: Kind, goal: NodeIndex) -> Option<&[u8]> {
        let sheet = self.sheets.get(graph.extent.number as usize)?.get()?;
        let (tiling, place) = (&sheet.tilings[kind as usize], sheet.places[goal.index()] as usize);
        let tile = tiling.tiles.get(place >> tiling.shift)?.get()?;
        let start = (place & ((1 << tiling.shift) - 1)) * graph.node_count();
        tile.cells.get(start..start + graph.node_count())
    }

    /// Counts a question towards its row, and fills that if it is now paid for.
    pub fn pay(&self, toil: Toil, is_barred: &dyn Fn(NodeIndex) -> bool, filler: &mut Filler) {
        let Toil { graph, kind, goal, work, demand } = toil;
        let fits = (LARGE_COMPONENT..=MAX_WORDS).contains(&graph.extent.len);
        let Some(earned) = self.sheets.get(graph.extent.number as usize).filter(|_| fits) else {
            return;
        };
        let Some(sheet) = earned.get() else {
            return earned.pay(work, graph.extent.len * SHEET_COST, || {
                let lease = self.room.lease(graph.node_count() * SHEET_BYTES)?;
                Some(Box::new(Sheet::new(graph, is_barred, filler, lease)))
            });
        };
        let tiling = &sheet.tilings[kind as usize];
        let number = (sheet.places[goal.index()] >> tiling.shift) as usize;
        let Some(tile) = tiling.tiles.get(number) else { return };
        tile.pay(work, demand.threshold(tiling.price), || {
            let goals = sheet.goals.chunks(1 << tiling.shift).nth(number)?;
            let lease = self.room.lease(goals.len() * graph.node_count())?;
            let mut cells =
                bytemuck::try_zeroed_slice_box(goals.len() * graph.node_count()).ok()?;
            let rows = &mut Vec::from_iter(cells.chunks_mut(graph.node_count()));
            let network = network(graph, sheet.tolls.as_ref(), &sheet.barred);
            let filled = match kind {
                Kind::Distances => filler.distances(&network, goals, rows),
                Kind::NextSteps => filler.next_steps(&network, goals, rows),
            };
            Some(filled.map_or(Tile::default(), |()| Tile { cells, _lease: Some(lease) }))
        });
    }
}

impl Sheet {
    fn new(
        graph: &Graph,
        is_barred: &dyn Fn(NodeIndex) -> bool,
        filler: &Filler,
        lease: Lease,
    ) -> Self {
        let (words, network) = (graph.node_count(), network(graph, None, &[]));
        let goals = goals_in_order(&network);
        let mut places = vec![0; words];
        (0..).zip(&goals).for_each(|(place, &goal)| places[goal as usize] = place);
        let tolls = graph.rarity.and_then(Tolls::new);
        let tiling = |is_possible: bool, with_tolls: bool| {
            let rows = if with_tolls { FAMILIAR_GOALS } else { GOALS };
            let tiles = if is_possible { words.div_ceil(rows) } else { 0 };
            let price = (rows * words).saturating_mul(filler.cost(&network, with_tolls));
            Tiling {
                shift: rows.ilog2(),
                price: price.try_into().unwrap_or(u32::MAX),
                tiles: (0..tiles).map(|_| Earned::default()).collect(),
            }
        };
        let has_next_steps = network.has_next_steps() && tolls.is_some() == graph.rarity.is_some();
        Self {
            tilings: [tiling(true, false), tiling(has_next_steps, tolls.is_some())],
            barred: (0..words).map(|word| is_barred(NodeIndex::new(word))).collect(),
            goals,
            places,
            tolls,
            _lease: lease,
        }
    }
}

fn network<'a>(graph: &Graph<'a>, tolls: Option<&'a Tolls>, barred: &'a [bool]) -> Network<'a> {
    Network { offsets: graph.edge_offsets, edges: graph.edges, tolls, barred }
}
