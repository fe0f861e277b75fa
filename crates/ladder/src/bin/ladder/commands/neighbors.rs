//! `ladder neighbors`

use std::io::Write;

use anyhow::Result;
use rayon::slice::ParallelSliceMut;
use word_ladder::Index;
use word_ladder::petgraph::visit::{IntoNeighbors, IntoNodeIdentifiers};

use super::{Outcome, note_if_unlisted};
use crate::flags::DictionaryFlags;
use crate::progress::Progress;
use crate::terminal;

/// List the words one step from a word
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ladder neighbors cold
  ladder neighbors --all --index words.idx > neighbors.tsv")]
pub struct Args {
    /// The word, which need not be in the dictionary
    #[arg(required_unless_present = "all")]
    word: Option<String>,
    /// For every word instead, print the word, a count and its neighbours, with tabs between
    #[arg(long, conflicts_with = "word")]
    all: bool,
    #[command(flatten)]
    dictionary: DictionaryFlags,
}

pub fn run(args: Args) -> Result<Outcome> {
    let index = args.dictionary.open()?;
    let mut out = terminal::stdout();
    match args.word {
        Some(word) => {
            let neighbors = index.neighbors(&word)?;
            note_if_unlisted(index, &word)?;
            if neighbors.is_empty() {
                terminal::note(format_args!(
                    "{} has no neighbours",
                    index.spelling().normalize(&word)
                ));
            }
            neighbors.iter().try_for_each(|neighbor| writeln!(out, "{neighbor}"))?;
        }
        None => write_all(index, &mut out)?,
    }
    out.flush()?;
    Ok(Outcome::Yes)
}

fn write_all(index: &Index, out: &mut impl Write) -> Result<()> {
    let _progress = Progress::beside_output("Listing neighbours");
    let graphs = index.components().collect::<Result<Vec<_>, _>>()?;
    let mut words = Vec::with_capacity(index.word_count());
    for (number, graph) in (0u32..).zip(&graphs) {
        words.extend(graph.node_identifiers().map(|node| (graph.word(node), number, node)));
    }
    words.par_sort_by_key(|&(word, ..)| word);
    for (word, number, node) in words {
        let graph = graphs[number as usize];
        write!(out, "{word}\t{}\t", graph.neighbors(node).len())?;
        for (nth, neighbor) in graph.neighbors(node).enumerate() {
            out.write_all(if nth == 0 { b"" } else { b" " })?;
            out.write_all(graph.word(neighbor).as_bytes())?;
        }
        out.write_all(b"\n")?;
    }
    Ok(())
}
