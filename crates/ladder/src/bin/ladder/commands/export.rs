//! `ladder export`

use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::{Result, bail};
use clap::ValueEnum;
use ladder_format::markup_text;
use word_ladder::petgraph::visit::{IntoEdgeReferences, IntoNodeIdentifiers, NodeFiltered};
use word_ladder::{Graph, Index};

use super::{Outcome, unlisted};
use crate::escape;
use crate::flags::DictionaryFlags;
use crate::progress::Progress;
use crate::terminal::{self, counted};

/// Write the graph for other tools
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ladder export --letters 4 --format graphml > four.graphml
  ladder export --component ladder --format dot | sfdp -Tsvg > ladder.svg")]
pub struct Args {
    /// The file format; CSV lists edges alone, so it leaves out isolated words
    #[arg(long, default_value = "graphml")]
    format: Format,
    /// Only the words of this length
    #[arg(long, value_name = "N")]
    letters: Option<NonZeroUsize>,
    /// Only the words that this word leads to
    #[arg(long, value_name = "WORD")]
    component: Option<String>,
    #[command(flatten)]
    dictionary: DictionaryFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Graphml,
    Dot,
    Csv,
}

pub fn run(args: Args) -> Result<Outcome> {
    let index = args.dictionary.open()?;
    let graphs: Box<dyn Iterator<Item = _>> = match &args.component {
        Some(word) => Box::new(std::iter::once(Ok(component(index, word, args.letters)?))),
        None => Box::new(index.components()),
    };
    let progress = Progress::beside_output("Writing words");
    let mut out = terminal::stdout();
    let (opening, closing) = args.format.frame();
    out.write_all(opening.as_bytes())?;
    let mut written = 0;
    for graph in graphs {
        let graph = graph?;
        let view = NodeFiltered::from_fn(graph, |node| fits(index, graph.word(node), args.letters));
        for node in (&view).node_identifiers() {
            args.format.write_node(&mut out, graph.word(node))?;
            written += 1;
            progress.add(1);
        }
        for (source, target, ()) in (&view).edge_references() {
            args.format.write_edge(&mut out, graph.word(source), graph.word(target))?;
        }
    }
    out.write_all(closing.as_bytes())?;
    out.flush()?;
    if let Some(letters) = args.letters.filter(|_| written == 0) {
        terminal::note(format_args!("no word has {}", counted(letters, "letter")));
    }
    Ok(Outcome::Yes)
}

fn fits(index: &Index, word: &str, letters: Option<NonZeroUsize>) -> bool {
    letters.is_none_or(|letters| index.spelling().letters(word).count() == letters.get())
}

fn component<'i>(index: &'i Index, word: &str, letters: Option<NonZeroUsize>) -> Result<Graph<'i>> {
    let Some(graph) = index.component(word)? else {
        bail!("{}; give --component a listed word", unlisted(index, word)?.unwrap_or_default());
    };
    if !graph.node_identifiers().any(|node| fits(index, graph.word(node), letters)) {
        let word = index.spelling().normalize(word);
        bail!("{word} leads to no word of that length; leave out --letters or --component");
    }
    Ok(graph)
}

impl Format {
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

    fn write_node(self, out: &mut impl Write, word: &str) -> io::Result<()> {
        match self {
            Self::Graphml => writeln!(out, "  <node id=\"{}\"/>", markup_text(word)),
            Self::Dot => writeln!(out, "  {};", escape::dot(word)),
            Self::Csv => Ok(()),
        }
    }

    fn write_edge(self, out: &mut impl Write, source: &str, target: &str) -> io::Result<()> {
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
