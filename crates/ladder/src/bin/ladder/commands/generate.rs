//! `ladder generate`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use word_ladder::{PackFormat, PackRequest, PackWriter, Source, Steps};

use super::Outcome;
use crate::flags::{
    DictionaryFlags, NarrowingFlags, SheetFlags, note_missing_clues, parse_positive, random_seed,
    read_ends,
};
use crate::progress::Progress;
use crate::terminal;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ladder generate
  ladder generate --count 365 --letters 4 --steps 4..6 --seed 7 --format json > year.json
  ladder generate --count 30 --to gold --unique --dict words.txt --frequencies english
  ladder generate --count 6 --steps 3 --clues english --format html > worksheet.html")]
pub struct Args {
    /// How many puzzles; a larger count extends the same pack
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_positive)]
    count: usize,
    /// The letters in each end [default: 4, or any if few such words connect]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    letters: Option<usize>,
    /// Par, or an inclusive range to spread over [default: 4..6, then others]
    #[arg(long, value_name = "N|MIN..MAX")]
    steps: Option<Steps>,
    /// The same seed, words and flags give the same pack [default: random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only puzzles that have exactly one shortest ladder
    #[arg(long)]
    unique: bool,
    /// Let puzzles show offensive and sensitive words
    #[arg(long)]
    allow_offensive: bool,
    /// Let puzzles show these words, though offensive or rare
    #[arg(long, value_delimiter = ',', value_name = "WORD,…")]
    allow: Vec<String>,
    /// Only the words of this list are ends
    #[arg(long, value_name = "LIST")]
    ends_file: Option<PathBuf>,
    /// End every puzzle at this word
    #[arg(long, value_name = "WORD")]
    to: Option<String>,
    /// Only puzzles that have a clue for every word between the ends; --clues english implies it
    #[arg(long, requires = "clues")]
    clued_only: bool,
    /// How to print the puzzles; html is a worksheet with an answer key
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    sheet: SheetFlags,
    #[command(flatten)]
    narrowing: NarrowingFlags,
    #[command(flatten)]
    dictionary: DictionaryFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Text,
    Json,
    Jsonl,
    Csv,
    Html,
}

pub fn run(args: Args) -> Result<Outcome> {
    if args.format != Format::Html {
        ensure!(
            args.sheet.title.is_none(),
            "--title is the heading of a worksheet; add --format html"
        );
        let has_instructions = args.sheet.instructions() == Some(true);
        ensure!(!has_instructions, "--instructions go on a worksheet; add --format html");
    }
    if let Some(ends) = &args.ends_file {
        args.narrowing.check_stdin(&args.dictionary, &Source::from_arg(ends), "ends")?;
    }
    args.sheet.check_stdin(&args.narrowing, &args.dictionary)?;
    let index = args.dictionary.open()?;
    let mut writer = PackWriter::default();
    writer.clues = args.sheet.clues(&index, &args.dictionary)?;
    (writer.format, writer.instructions) = (args.format.into(), args.sheet.instructions());
    writer.title = args.sheet.title;

    let mut request = PackRequest::default();
    (request.count, request.letters, request.steps) = (args.count, args.letters, args.steps);
    request.seed = args.seed.unwrap_or_else(random_seed);
    (request.unique, request.allow_offensive) = (args.unique, args.allow_offensive);
    (request.to, request.allow) = (args.to, args.allow);
    request.ends = read_ends(args.ends_file.as_deref(), &index, &args.dictionary)?;
    request.narrowing = args.narrowing.resolve(&index, &args.dictionary)?;
    writer.clues.iter().for_each(|clues| clues.steer(&mut request, args.clued_only));
    let pack = {
        let _progress = Progress::new("Making puzzles");
        request.generate(&index)?
    };
    terminal::print(|out| Ok(writer.write(&index, &pack.puzzles, out)?))?;

    terminal::notes(&pack.warnings);
    writer.clues.inspect(|clues| note_missing_clues(&clues.missing(&pack.puzzles)));
    if args.seed.is_none() && !pack.puzzles.is_empty() {
        terminal::note(format_args!("--seed {} makes this pack again", request.seed));
    }
    terminal::notes(&pack.shortfall);
    Ok(Outcome::of(pack.shortfall.is_none()))
}

impl From<Format> for PackFormat {
    fn from(format: Format) -> Self {
        match format {
            Format::Text => Self::Text,
            Format::Json => Self::Json,
            Format::Jsonl => Self::Jsonl,
            Format::Csv => Self::Csv,
            Format::Html => Self::Html,
        }
    }
}
