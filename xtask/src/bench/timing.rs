//! Timing whole processes.

use std::fs::{self, File};
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;

use super::Bench;

const ROUNDS: usize = 5;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// Peak resident bytes. On Linux it is never less than this program's own.
    pub memory: f64,
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

impl Bench<'_> {
    /// The median cost of a `ladder` command, after a run that warms the file cache.
    pub fn measure(&self, line: &str) -> Result<Cost> {
        self.once(line)?;
        let costs = (0..ROUNDS).map(|_| self.once(line)).collect::<Result<Vec<_>>>()?;
        let of = |part: fn(&Cost) -> f64| median(costs.iter().map(part).collect());
        Ok(Cost { seconds: of(|cost| cost.seconds), memory: of(|cost| cost.memory) })
    }

    /// Runs a `ladder` command with its output going to a new `out.txt`.
    pub fn once(&self, line: &str) -> Result<Cost> {
        let [out, err] = ["out.txt", "err.txt"].map(|name| self.folder.join(name));
        // Some file systems flush a file that was truncated as soon as it is closed.
        fs::remove_file(&out).ok();
        // Deleting the last round's index is no part of building one.
        if line.contains("-o built.idx") {
            fs::remove_file(self.folder.join("built.idx")).ok();
        }
        let mut command = self.ladder(line);
        command.stdin(Stdio::null()).stdout(File::create(out)?).stderr(File::create(&err)?);
        let start = Instant::now();
        let end = command.spawn()?.wait4()?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(end.status.success(), "`ladder {line}` failed: {}", fs::read_to_string(err)?);
        Ok(Cost { seconds, memory: end.rusage.maxrss as f64 })
    }
}
