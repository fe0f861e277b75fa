//! A table of neighbours.

use std::io::{self, Write};

use ladder_format::Result;
use ladder_query::Index;
use petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers};

use super::{Buffered, buffered, cannot_write};

/// Writes a row for each of `words`, listed or not, or else for every word of the index in order:
/// the word, the number of its neighbours and those neighbours, with tabs between.
///
/// ```
/// # use word_ladder_engine as word_ladder;
/// let index = word_ladder::Builder::new().build(["hot", "dot", "hat"])?;
/// let mut table = Vec::new();
/// word_ladder::write_neighbors(&index, Some(&["hit"]), &mut table)?;
/// assert_eq!(table, b"hit\t2\that hot\n");
/// # Ok::<(), word_ladder::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`Index::neighbors`], and [`Io`](crate::ErrorKind::Io) if `out` fails.
pub fn write_neighbors(index: &Index, words: Option<&[&str]>, out: &mut dyn Write) -> Result<()> {
    let mut out = buffered(out);
    match words {
        Some(words) => write_some(index, words, &mut out)?,
        None => write_all(index, &mut out)?,
    }
    out.flush().map_err(cannot_write)
}

fn write_some(index: &Index, words: &[&str], out: &mut Buffered) -> Result<()> {
    words.iter().try_for_each(|word| {
        let neighbors = index.neighbors(word)?.into_iter();
        write_row(out, &index.spelling().normalize(word), neighbors).map_err(cannot_write)
    })
}

fn write_all(index: &Index, out: &mut Buffered) -> Result<()> {
    let graphs = index.components().collect::<Result<Vec<_>>>()?;
    let mut words = Vec::with_capacity(index.word_count());
    for (number, graph) in (0u32..).zip(&graphs) {
        words.extend(graph.node_identifiers().map(|node| (graph.word(node), number, node)));
    }
    words.sort_by_key(|&(word, ..)| word);
    for (word, number, node) in words {
        let graph = graphs[number as usize];
        let neighbors = graph.neighbors(node).map(|neighbor| graph.word(neighbor));
        write_row(out, word, neighbors).map_err(cannot_write)?;
    }
    Ok(())
}

fn write_row<'w>(
    out: &mut Buffered,
    word: &str,
    neighbors: impl ExactSizeIterator<Item = &'w str>,
) -> io::Result<()> {
    write!(out, "{word}\t{}\t", neighbors.len())?;
    for (nth, neighbor) in neighbors.enumerate() {
        out.write_all(if nth == 0 { b"" } else { b" " })?;
        out.write_all(neighbor.as_bytes())?;
    }
    out.write_all(b"\n")
}
