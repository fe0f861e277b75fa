//! Where a question's row comes from: the index file, or memory.

use ladder_format::Result;
use ladder_rows::Filler;
use petgraph::graph::NodeIndex;

use super::question::Question;
use super::shelf::Component;
use crate::Demand;
use crate::bars::{Bars, Commons};
use crate::row_cache::{Kind, RowCache, Toil};
use crate::table::Table;

/// Less work than this is hardly more than reading a row, and than keeping count.
const LEAST_WORK: usize = 100;

/// The rows that are right under one narrowing.
#[derive(Clone, Copy)]
pub(super) struct RowSource<'s> {
    pub bars: Option<&'s Bars>,
    cache: &'s RowCache,
    demand: Demand,
}

impl<'s> RowSource<'s> {
    #[inline]
    pub fn new(commons: &'s Commons, question: &'s Question) -> Self {
        let bars = question.filter.bars();
        Self { bars, cache: bars.map_or(&commons.rows, |bars| &bars.rows), demand: question.demand }
    }

    /// The component's distance table, if that applies.
    #[inline(always)]
    pub fn table<'c, 'i>(self, component: &'c Component<'i>) -> Option<&'c Table<'i>> {
        component.table.as_ref().filter(|_| self.bars.is_none())
    }

    #[inline(always)]
    pub fn row(
        self,
        component: &Component<'s>,
        kind: Kind,
        goal: NodeIndex,
    ) -> Result<Option<&'s [u8]>> {
        match &component.next_steps {
            Some(stored) if kind == Kind::NextSteps && self.bars.is_none() => {
                let words = component.graph.node_count();
                let start = goal.index().saturating_mul(words);
                stored.get(start..start.saturating_add(words)).map(Some)
            }
            _ => Ok(self.cache.row(&component.graph, kind, goal)),
        }
    }

    /// Reports that a question took about `work` nanoseconds for want of its row.
    #[inline(always)]
    pub fn pay(
        self,
        component: &Component,
        kind: Kind,
        goal: NodeIndex,
        work: usize,
        filler: &mut Filler,
    ) {
        if work >= LEAST_WORK {
            let (graph, work) = (&component.graph, work.try_into().unwrap_or(u32::MAX));
            let is_barred = |node| self.bars.is_some_and(|bars| !bars.allow(graph, node));
            self.cache.pay(
                Toil { graph, kind, goal, work, demand: self.demand },
                &is_barred,
                filler,
            );
        }
    }
}
