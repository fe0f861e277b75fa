//! `cargo xtask bench`: ladder and its peers, in one run. `docs/performance.md` gives the method.

mod building;
mod commands;
mod peers;
mod queries;
mod report;
mod timing;
mod workload;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;

use self::workload::Workload;
use crate::workspace;

/// The flags of `cargo xtask bench`.
#[derive(clap::Args)]
pub struct Args {
    /// Use only the built-in dictionary and the Rust peers
    #[arg(long, conflicts_with = "workloads")]
    quick: bool,
    /// Measure only these
    #[arg(long, value_delimiter = ',', ignore_case = true, default_value = "english,a,b,c,d")]
    workloads: Vec<Workload>,
    /// Measure only these
    #[arg(long, value_delimiter = ',', default_value = "queries,building,commands")]
    parts: Vec<Part>,
    /// The folder that holds Debian's word lists
    #[arg(long, value_name = "DIR", default_value = "/usr/share/dict")]
    lists: PathBuf,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Queries,
    Building,
    Commands,
}

/// One workload, ready to be measured. Every command runs in its folder, and finds there
/// `words.txt`, `pairs.txt`, `apart.txt`, `tables.idx`, `plain.idx` and the peers' input.
struct Bench<'a> {
    workload: Workload,
    folder: PathBuf,
    programs: &'a Programs,
}

struct Programs {
    ladder: PathBuf,
    contenders: PathBuf,
    /// With NetworKit and NetworkX. `None` in quick mode.
    python: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let workloads = if args.quick { vec![Workload::English] } else { args.workloads };
    workloads.iter().try_for_each(|workload| workload.check_source(&args.lists))?;
    let ladder = workspace::build_ladder()?;
    let home = ladder.ancestors().nth(2).context("no target folder")?.join("bench");
    let programs = Programs {
        ladder,
        contenders: workspace::build("--package xtask --bin contenders --features contenders")?,
        python: (!args.quick).then(|| peers::install(&home.join("venv"))).transpose()?,
    };

    let mut build_rate_of_b = None;
    for workload in workloads {
        let bench = Bench { workload, folder: home.join(workload.name()), programs: &programs };
        fs::create_dir_all(&bench.folder)?;
        report::heading(workload.name());
        bench.prepare(&args.lists)?;
        if args.parts.contains(&Part::Queries) {
            bench.queries()?;
        }
        if args.parts.contains(&Part::Building) {
            bench.building(&mut build_rate_of_b)?;
        }
        if args.parts.contains(&Part::Commands) {
            bench.commands()?;
        }
    }
    Ok(())
}

impl Bench<'_> {
    fn ladder(&self, line: &str) -> Command {
        self.command(&self.programs.ladder, line)
    }

    fn contenders(&self, line: &str) -> Command {
        self.command(&self.programs.contenders, line)
    }

    fn command(&self, program: &PathBuf, line: &str) -> Command {
        let mut command = Command::new(program);
        command.args(line.split_whitespace()).current_dir(&self.folder).env_remove("LADDER_INDEX");
        command
    }

    fn size(&self, file: &str) -> Result<f64> {
        Ok(fs::metadata(self.folder.join(file))?.len() as f64)
    }
}
