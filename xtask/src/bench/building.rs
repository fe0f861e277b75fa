//! The time and memory that `ladder index` takes.

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::report::Target::{AtLeast, AtMost};
use super::workload::Workload;
use super::{Bench, report, timing};
use crate::workspace;

const GRAPH: &str = "index words.txt -o built.idx --threads 2 --table-budget 0";

/// What the peer prints.
#[derive(Deserialize)]
struct Built {
    rounds: Vec<f64>,
    edges: u64,
}

impl Bench<'_> {
    /// `rate_of_b` carries B's seconds for each byte of input on to C.
    pub fn building(&self, rate_of_b: &mut Option<f64>) -> Result<()> {
        let (workload, is_c) = (self.workload, self.workload == Workload::C);
        let graph = self.measure(GRAPH)?;
        let flags = workload.table_flags();
        let whole = self.measure(&format!("index words.txt -o built.idx --threads 2 {flags}"))?;
        report::time("ladder, graph build and write", graph.seconds);
        report::figure("its memory", graph.memory / 1e6, " MB", is_c.then_some(AtMost(300.0)));
        report::time("ladder, whole build", whole.seconds);
        report::figure("its memory", whole.memory / 1e6, " MB", is_c.then_some(AtMost(1374.0)));

        let peer: Built =
            serde_json::from_str(&workspace::output(&mut self.contenders("buckets"))?)?;
        ensure!(self.stats()?["edges"] == peer.edges, "the peer finds {} edges", peer.edges);
        let theirs = timing::median(peer.rounds);
        report::time("`HashMap` buckets with rayon", theirs);
        let target = workload.of_abc([None, Some(25.0), Some(30.0)]).flatten().map(AtLeast);
        report::ratio("**graph build** against `HashMap`", theirs / graph.seconds, target);

        let rate = graph.seconds / self.size("words.txt")?;
        if workload == Workload::B {
            *rate_of_b = Some(rate);
            let more = self.measure(&format!("{GRAPH} --moves change,add-remove"))?.seconds;
            report::ratio("add-remove against change", more / graph.seconds, Some(AtMost(4.0)));
        } else if let Some(of_b) = rate_of_b.filter(|_| is_c) {
            report::ratio("graph build for each byte, against B", rate / of_b, Some(AtMost(1.5)));
        }
        Ok(())
    }
}
