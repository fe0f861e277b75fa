//! Running the other solvers, and holding their answers against ours.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{Bench, report, timing};
use crate::workspace;

/// What a peer prints.
#[derive(Deserialize)]
pub struct Trial {
    /// Seconds for each pair, one figure for each round.
    rounds: Vec<f64>,
    /// The answers to the first pairs, as many as there was time for.
    lengths: Vec<usize>,
    /// Seconds to build its own index, if it has one.
    pub build: Option<f64>,
}

impl Trial {
    pub fn seconds(&self) -> f64 {
        timing::median(self.rounds.clone())
    }
}

/// Makes a virtual environment with the Python peers, and gives its interpreter.
pub fn install(folder: &Path) -> Result<PathBuf> {
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        workspace::output(Command::new("python3").args(["-m", "venv"]).arg(folder))
            .context("the peers need Python 3 with venv; --quick does without them")?;
    }
    let mut pip = Command::new(&python);
    pip.args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement"]);
    workspace::output(pip.arg(workspace::root().join("xtask/peers/requirements.txt")))?;
    Ok(python)
}

impl Bench<'_> {
    /// `None` in quick mode.
    pub fn python_peer(&self, name: &str, solver: &str, ours: &[usize]) -> Result<Option<Trial>> {
        let Some(python) = &self.programs.python else { return Ok(None) };
        let mut command = self.command(python, "");
        command.arg(workspace::root().join("xtask/peers/peers.py")).arg(solver);
        trial(name, &mut command, ours).map(Some)
    }

    pub fn rust_peer(&self, name: &str, solver: &str, ours: &[usize]) -> Result<Trial> {
        trial(name, &mut self.contenders(solver), ours)
    }
}

fn trial(name: &str, command: &mut Command, ours: &[usize]) -> Result<Trial> {
    let trial: Trial = serde_json::from_str(&workspace::output(command)?)?;
    ensure!(!trial.lengths.is_empty(), "{name} answered nothing");
    for (line, (theirs, ours)) in (1..).zip(trial.lengths.iter().zip(ours)) {
        ensure!(theirs == ours, "pairs.txt, line {line}: {name} says {theirs}, and ladder {ours}");
    }
    report::time(name, trial.seconds());
    Ok(trial)
}
