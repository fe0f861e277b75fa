//! The components in which the ends of a question could meet.

use ladder_format::Result;
use petgraph::graph::NodeIndex;

use super::leg::Leg;
use super::question::Question;
use super::row_source::RowSource;
use super::shelf::Shelf;
use crate::ids::WordId;

impl Question {
    pub fn legs(&self) -> Legs<'_> {
        Legs { question: self, starts: &self.ends[0].seeds }
    }
}

/// Goes through the components that hold seeds of both ends.
pub(super) struct Legs<'q> {
    question: &'q Question,
    starts: &'q [WordId],
}

impl<'q> Legs<'q> {
    /// The next leg. Its starts and goals go into `seeds`, alphabetically.
    pub fn next<'s, 'i>(
        &mut self,
        shelf: &'s mut Shelf<'i>,
        seeds: &mut [Vec<NodeIndex>; 2],
    ) -> Result<Option<Leg<'s, 'i>>>
    where
        'q: 's,
    {
        while let Some(&first) = self.starts.first() {
            let extent = shelf.lexicon.extent_of(first);
            for (nodes, ids) in seeds.iter_mut().zip([self.starts, &self.question.ends[1].seeds]) {
                nodes.clear();
                nodes.extend(ids.iter().filter_map(|&id| extent.node(id)));
            }
            self.starts = &self.starts[seeds[0].len()..];
            if !seeds[1].is_empty() {
                let (file, source) =
                    (shelf.lexicon.file, RowSource::new(shelf.commons, self.question));
                return Ok(Some(Leg::new(file, self.question, source, shelf.open(extent)?)));
            }
        }
        Ok(None)
    }
}
