//! The other commands that have a target.

use std::fs::{self, File};
use std::io;

use anyhow::Result;

use super::report::Target::{AtLeast, AtMost};
use super::timing::median;
use super::workload::Workload;
use super::{Bench, report};

const CALLS: usize = 301;

impl Bench<'_> {
    pub fn commands(&self) -> Result<()> {
        self.one_call()?;
        match self.workload {
            Workload::English => self.puzzles(),
            Workload::A => self.batch_memory(),
            Workload::B => self.within("diameter", "stats --diameter --index plain.idx", 2.0),
            Workload::C => {
                self.within("diameter", "stats --diameter --index plain.idx", 30.0)?;
                self.within("all neighbours", "neighbors --all --index plain.idx", 5.0)
            }
            Workload::D => Ok(()),
        }
    }

    fn within(&self, measure: &str, line: &str, seconds: f64) -> Result<()> {
        report::figure(measure, self.measure(line)?.seconds, " s", Some(AtMost(seconds)));
        Ok(())
    }

    /// Each call has a new pair, and the two commands take turns so that noise hits both.
    fn one_call(&self) -> Result<()> {
        let (mut solves, mut versions) = (Vec::new(), Vec::new());
        for pair in self.lines("pairs.txt", CALLS)? {
            solves
                .push(self.once(&format!("solve {pair} {}", self.workload.index_flag()))?.seconds);
            versions.push(self.once("--version")?.seconds);
        }
        let (solve, version) = (median(solves), median(versions));
        let target = match self.workload {
            Workload::English | Workload::B => Some(AtMost(2.0)),
            Workload::C => Some(AtMost(3.0)),
            Workload::A | Workload::D => None,
        };
        report::time("one `solve` call", solve);
        report::ratio("**one call** against `--version`", solve / version, target);
        Ok(())
    }

    fn batch_memory(&self) -> Result<()> {
        let path = self.folder.join("more.txt");
        let mut more = File::create(&path)?;
        for _ in 0..10 {
            io::copy(&mut File::open(self.folder.join("pairs.txt"))?, &mut more)?;
        }
        let memory = |file| self.measure(&format!("batch {file} --paths --index tables.idx"));
        report::size("batch memory, 1M pairs", memory("pairs.txt")?.memory);
        report::size("batch memory, 10M pairs", memory("more.txt")?.memory);
        Ok(fs::remove_file(path)?)
    }

    fn puzzles(&self) -> Result<()> {
        let generate = "generate --seed 1 --format jsonl";
        self.within(
            "365 four-letter puzzles",
            &format!("{generate} --letters 4 --count 365"),
            0.2,
        )?;
        let line = format!("{generate} --letters 5 --count 10000");
        self.within("10,000 five-letter puzzles", &line, 2.0)?;
        let pack = fs::read_to_string(self.folder.join("out.txt"))?;
        fs::write(self.folder.join("pack.jsonl"), pack.repeat(10))?;
        let rate = 100_000.0 / self.measure("check --file pack.jsonl")?.seconds;
        report::figure("ladders checked", rate, " a second", Some(AtLeast(100_000.0)));
        Ok(())
    }
}
