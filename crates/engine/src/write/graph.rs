//! The graph for other tools.

use std::collections::HashMap;
use std::io::{self, Write};

use ladder_format::{Error, ErrorKind, Result, Setting, markup_text, message};
use ladder_query::{Graph, Index};
use petgraph::visit::{IntoEdgeReferences, IntoNodeIdentifiers, NodeFiltered};

use super::{Buffered, buffered, cannot_write, escape};

/// Which part of a dictionary's graph to write, and how. The default is all of it, in GraphML.
///
/// ```
/// # use word_ladder_engine as word_ladder;
/// use word_ladder::{Builder, Export, GraphFormat};
///
/// let (mut export, mut csv) = (Export::default(), Vec::new());
/// export.format = GraphFormat::Csv;
/// export.write(&Builder::new().build(["cat", "cot"])?, &mut csv)?;
/// assert_eq!(csv, b"source,target\ncat,cot\n");
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The file format.
    pub format: GraphFormat,
    /// Only the words of this length.
    pub letters: Option<usize>,
    /// Only the words that this word leads to.
    pub component: Option<String>,
}

/// The formats of an [`Export`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphFormat {
    /// GraphML, for Gephi, NetworkX and igraph.
    #[default]
    Graphml,
    /// DOT, for Graphviz.
    Dot,
    /// A list of edges, which therefore leaves out isolated words.
    Csv,
}

impl Export {
    /// Shows `visit` each chosen word with no second word, and each edge between two of them once.
    /// A word comes before its edges.
    ///
    /// ```
    /// # use word_ladder_engine::*;
    /// let (index, mut seen) = (Builder::new().build(["cat", "cot"])?, Vec::new());
    /// Export::default().walk(&index, &mut |word, neighbor| Ok(seen.push((word, neighbor))))?;
    /// assert_eq!(seen, [("cat", None), ("cot", None), ("cat", Some("cot"))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidOptions`] if `component` is unlisted or has no word of `letters` letters,
    /// those of `visit`, or if the index is damaged.
    pub fn walk<'i>(
        &self,
        index: &'i Index,
        visit: &mut dyn FnMut(&'i str, Option<&'i str>) -> Result<()>,
    ) -> Result<()> {
        self.walk_in(index, self.chosen_component(index)?, visit)
    }

    fn walk_in<'i>(
        &self,
        index: &'i Index,
        component: Option<Graph<'i>>,
        visit: &mut dyn FnMut(&'i str, Option<&'i str>) -> Result<()>,
    ) -> Result<()> {
        let mut walk = |graph: Graph<'i>| {
            let view = NodeFiltered::from_fn(graph, |node| self.fits(index, graph.word(node)));
            (&view).node_identifiers().try_for_each(|node| visit(graph.word(node), None))?;
            let mut edges = (&view).edge_references();
            edges.try_for_each(|(source, target, ())| {
                visit(graph.word(source), Some(graph.word(target)))
            })
        };
        match component {
            Some(graph) => walk(graph),
            None => index.components().try_for_each(|graph| walk(graph?)),
        }
    }

    /// The chosen words in order, and each edge once, as two positions among them.
    ///
    /// ```
    /// # use word_ladder_engine as word_ladder;
    /// let index = word_ladder::Builder::new().build(["cot", "cat", "bus"])?;
    /// let (words, edges) = word_ladder::Export::default().numbered(&index)?;
    /// assert_eq!((words, edges), (vec!["bus", "cat", "cot"], vec![[1, 2]]));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`walk`](Self::walk).
    pub fn numbered<'i>(&self, index: &'i Index) -> Result<(Vec<&'i str>, Vec<[u32; 2]>)> {
        let (mut words, mut edges) = (Vec::new(), Vec::new());
        self.walk(index, &mut |word, neighbor| {
            words.extend(neighbor.is_none().then_some(word));
            Ok(())
        })?;
        words.sort_unstable();
        let numbers: HashMap<&str, u32> = words.iter().copied().zip(0..).collect();
        self.walk(index, &mut |word, neighbor| {
            edges.extend(neighbor.map(|neighbor| [numbers[word], numbers[neighbor]]));
            Ok(())
        })?;
        Ok((words, edges))
    }

    /// Writes the graph, and gives the number of words in it.
    ///
    /// # Errors
    ///
    /// Those of [`walk`](Self::walk), and [`ErrorKind::Io`] if `out` fails.
    pub fn write(&self, index: &Index, out: &mut dyn Write) -> Result<usize> {
        // A refusal must come before any output.
        let (component, out) = (self.chosen_component(index)?, &mut buffered(out));
        let ((opening, closing), mut words) = (self.format.frame(), 0);
        out.write_all(opening.as_bytes()).map_err(cannot_write)?;
        self.walk_in(index, component, &mut |word, neighbor| {
            words += usize::from(neighbor.is_none());
            let written = match neighbor {
                None => self.format.write_node(out, word),
                Some(neighbor) => self.format.write_edge(out, word, neighbor),
            };
            written.map_err(cannot_write)
        })?;
        out.write_all(closing.as_bytes()).and_then(|()| out.flush()).map_err(cannot_write)?;
        Ok(words)
    }

    fn fits(&self, index: &Index, word: &str) -> bool {
        self.letters.is_none_or(|letters| index.spelling().letters(word).count() == letters)
    }

    fn chosen_component<'i>(&self, index: &'i Index) -> Result<Option<Graph<'i>>> {
        let Some(word) = &self.component else { return Ok(None) };
        let refusal = match index.component(word)? {
            Some(graph) if graph.node_identifiers().any(|it| self.fits(index, graph.word(it))) => {
                return Ok(Some(graph));
            }
            Some(_) => {
                let word = index.spelling().normalize(word);
                let cause = format!("{word} leads to no word of that length; leave out ");
                message![cause, Setting::Letters, " or ", Setting::Component]
            }
            None => {
                let cause = index.unlisted_note(word)?.unwrap_or_default();
                message![cause, "; give ", Setting::Component, " a listed word"]
            }
        };
        Err(Error::new(ErrorKind::InvalidOptions, refusal))
    }
}

impl GraphFormat {
    fn frame(self) -> (&'static str, &'static str) {
        match self {
            Self::Graphml => (
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
                 <graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n\
                 <graph id=\"ladder\" edgedefault=\"undirected\">\n",
                "</graph>\n</graphml>\n",
            ),
            Self::Dot => ("graph ladder {\n", "}\n"),
            Self::Csv => ("source,target\n", ""),
        }
    }

    fn write_node(self, out: &mut Buffered, word: &str) -> io::Result<()> {
        match self {
            Self::Graphml => writeln!(out, "  <node id=\"{}\"/>", markup_text(word)),
            Self::Dot => writeln!(out, "  {};", escape::dot(word)),
            Self::Csv => Ok(()),
        }
    }

    fn write_edge(self, out: &mut Buffered, source: &str, target: &str) -> io::Result<()> {
        match self {
            Self::Graphml => {
                let (source, target) = (markup_text(source), markup_text(target));
                writeln!(out, "  <edge source=\"{source}\" target=\"{target}\"/>")
            }
            Self::Dot => writeln!(out, "  {} -- {};", escape::dot(source), escape::dot(target)),
            Self::Csv => writeln!(out, "{},{}", escape::csv(source), escape::csv(target)),
        }
    }
}
