//! `ladder chain`

use anyhow::{Result, bail};
use clap::ValueEnum;
use word_ladder::{ChainFormat, ChainRequest, ChainWriter, Place};

use super::Outcome;
use crate::flags::{DictionaryFlags, NarrowingFlags, parse_positive, random_seed};
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ladder chain --length 10 --only s,a,t,p,i,n,m,d --pattern CVC
  ladder chain --length 8 --from cat --change first
  ladder chain --length 12 --pattern CVC --units sh,ch,th
  ladder chain --count 5 --pattern CVC,CVCe --moves change,add-remove --format html > week.html")]
pub struct Args {
    /// The words in each chain
    #[arg(long, value_name = "N", default_value_t = ChainRequest::default().length)]
    length: usize,
    /// How many chains; a larger count extends the same set
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_positive)]
    count: usize,
    /// The same seed, words and flags give the same chains [default: random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start every chain at this word
    #[arg(long, value_name = "WORD")]
    from: Option<String>,
    /// The spellings taught so far; a group such as sh is one letter, and a_e has a silent e
    #[arg(long, value_name = "s,a,t,sh,…")]
    only: Vec<String>,
    /// The shapes of the words: C is a consonant, V a vowel, and a lower-case letter itself
    #[arg(long, value_name = "CVC,CVCe,…")]
    pattern: Vec<String>,
    /// The places that may change [default: all, in turn]
    #[arg(long, value_delimiter = ',', value_name = "first,middle,last")]
    change: Vec<Place>,
    /// Let chains use these words, though they are rare, irregular or offensive
    #[arg(long, value_delimiter = ',', value_name = "WORD,…")]
    allow: Vec<String>,
    /// How to print the chains; html is a pupil's page and a teacher's script
    #[arg(long, default_value = "text")]
    format: Format,
    /// The heading of the sheet [default: Word chains]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    narrowing: NarrowingFlags,
    #[command(flatten)]
    dictionary: DictionaryFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

pub fn run(args: Args) -> Result<Outcome> {
    if args.title.is_some() && args.format != Format::Html {
        bail!("--title is the heading of a sheet; add --format html");
    }
    let index = args.dictionary.open()?;
    let mut request = ChainRequest::default();
    (request.length, request.count, request.from) = (args.length, args.count, args.from);
    (request.only, request.pattern, request.change) = (args.only, args.pattern, args.change);
    (request.seed, request.allow) = (args.seed.unwrap_or_else(random_seed), args.allow);
    request.narrowing = args.narrowing.resolve(&index, &args.dictionary)?;
    let set = request.generate(&index)?;

    let mut writer = ChainWriter::default();
    writer.title = args.title;
    writer.format = match args.format {
        Format::Text => ChainFormat::Text,
        Format::Json => ChainFormat::Json,
        Format::Html => ChainFormat::Html,
    };
    terminal::print(|out| Ok(writer.write(&index, &set.chains, out)?))?;

    terminal::notes(&set.warnings);
    if args.seed.is_none() && !set.chains.is_empty() {
        terminal::note(format_args!("--seed {} makes the same again", request.seed));
    }
    terminal::notes(&set.shortfall);
    Ok(Outcome::of(set.shortfall.is_none()))
}
