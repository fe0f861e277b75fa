//! The time for one pair: `ladder batch` against the peers.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader};

use anyhow::{Context, Result, ensure};

use super::peers::Trial;
use super::report::Target::{AtLeast, AtMost};
use super::workload::{PAIRS, Workload};
use super::{Bench, report};

/// No peer is given more of the pairs than this.
const PEER_PAIRS: usize = 200_000;

/// Seconds for each pair.
struct Ours {
    ladders: f64,
    lengths: f64,
    searched: f64,
}

impl Bench<'_> {
    pub fn queries(&self) -> Result<()> {
        let workload = self.workload;
        let (ours, answers) = self.our_queries()?;
        self.rust_peer("textbook BFS", "textbook", &answers)?;
        self.rust_peer("petgraph `dijkstra`", "dijkstra", &answers)?;
        let astar = self.rust_peer("petgraph `astar`, Hamming bound", "astar", &answers)?;
        let python = |name, solver| self.python_peer(name, solver, &answers);
        if workload != Workload::D {
            python("NetworkX bidirectional BFS, ladders", "networkx")?;
        }
        let paths = python("NetworKit bidirectional BFS, ladders", "paths")?;
        let mut lengths = python("NetworKit bidirectional BFS, lengths", "lengths")?;
        if matches!(workload, Workload::A | Workload::B) {
            lengths = python("NetworKit PLL, lengths", "pll")?;
        }

        let against = |measure, peer: Option<&Trial>, ours: f64, target: Option<f64>| {
            peer.inspect(|peer| report::ratio(measure, peer.seconds() / ours, target.map(AtLeast)));
        };
        let (paths, of_abc) = (paths.as_ref(), |targets| workload.of_abc(targets));
        let target = of_abc([15.0, 25.0, 80.0]).or((workload == Workload::English).then_some(3.0));
        against("**ladders** against NetworKit", paths, ours.ladders, target);
        let target = of_abc([10.0, 10.0, 500.0]);
        against("**lengths** against NetworKit", lengths.as_ref(), ours.lengths, target);
        let target = of_abc([2.0, 2.5, 2.5]);
        against("**ladders without tables** against NetworKit", paths, ours.searched, target);
        let target = (workload == Workload::D).then_some(3.0);
        against("**ladders** against `astar`", Some(&astar), ours.ladders, target);

        if let Some(theirs) = lengths.and_then(|peer| peer.build) {
            let ours = self.measure("index words.txt -o built.idx")?.seconds;
            report::time("NetworKit PLL, build", theirs);
            let target = (workload == Workload::B).then_some(AtLeast(100.0));
            report::ratio("**whole build** against PLL", theirs / ours, target);
        }
        if workload == Workload::B {
            self.harder_questions(ours.searched, &answers)?;
        }
        Ok(())
    }

    /// Also gives the lengths of the first pairs.
    fn our_queries(&self) -> Result<(Ours, Vec<usize>)> {
        let (workload, index) = (self.workload, self.workload.index_flag());
        let each = |measure: &str, flags: &str, pairs: usize| -> Result<f64> {
            let seconds = self.measure(&format!("batch --threads 1 {flags}"))?.seconds;
            report::time(measure, seconds / pairs as f64);
            Ok(seconds / pairs as f64)
        };
        let searched_pairs = workload.searched_pairs();
        let searched = self.lines("pairs.txt", searched_pairs)?.join("\n");
        fs::write(self.folder.join("fewer.txt"), searched)?;
        let flags = "fewer.txt --paths --index plain.idx";
        let searched = each("ladder, ladders without tables", flags, searched_pairs)?;
        let by_search = self.digest(searched_pairs)?;

        // D has no table, so its ladders are the searched ones.
        let (file, count) = if workload == Workload::D {
            ("fewer.txt", searched_pairs)
        } else {
            ("pairs.txt", PAIRS)
        };
        let ladders = each("ladder, ladders", &format!("{file} --paths {index}"), count)?;
        ensure!(self.digest(searched_pairs)? == by_search, "tables and search disagree");
        let answers = self.lengths()?;
        let both = self.measure(&format!("batch --threads 2 {file} --paths {index}"))?.seconds;
        let lengths = each("ladder, lengths", &format!("{file} {index}"), count)?;
        ensure!(self.lengths()? == answers, "lengths and ladders disagree");
        if workload != Workload::D {
            each("ladder, floor (no search)", &format!("apart.txt {index}"), PAIRS)?;
        }
        if workload == Workload::C {
            self.once("index words.txt -o built.idx")?;
            report::size("index at the default budget", self.size("built.idx")?);
            let flags = "fewer.txt --index built.idx";
            each("ladder, lengths at the default budget", flags, searched_pairs)?;
            each(
                "ladder, ladders at the default budget",
                &format!("{flags} --paths"),
                searched_pairs,
            )?;
            ensure!(self.digest(searched_pairs)? == by_search, "tables and search disagree");
        }
        let gain = ladders * count as f64 / both;
        report::ratio("ladders on two threads against one", gain, Some(AtLeast(1.7)));
        Ok((Ours { ladders, lengths, searched }, answers))
    }

    fn harder_questions(&self, searched: f64, answers: &[usize]) -> Result<()> {
        // `batch` does not count, so this is timed in the library.
        let plain = self.rust_peer("library, plain search", "search", answers)?.seconds();
        let count = self.rust_peer("library, count", "count", answers)?.seconds();
        report::ratio("count against plain search", count / plain, Some(AtMost(4.0)));

        // Words from the pairs lie in the large components, where they are in the way.
        let pairs = self.lines("pairs.txt", 2000)?;
        let mut seen = BTreeSet::new();
        let words = pairs.iter().flat_map(|pair| pair.split(' ')).filter(|&word| seen.insert(word));
        fs::write(self.folder.join("barred.txt"), Vec::from_iter(words.take(1000)).join("\n"))?;
        let line = "batch fewer.txt --threads 1 --paths --index plain.idx --avoid-file barred.txt";
        let barred = self.measure(line)?.seconds / self.workload.searched_pairs() as f64;
        report::ratio("1,000 barred words against none", barred / searched, Some(AtMost(4.0)));
        Ok(())
    }

    fn rows(&self, count: usize) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        Ok(BufReader::new(File::open(self.folder.join("out.txt"))?).lines().take(count))
    }

    fn lengths(&self) -> Result<Vec<usize>> {
        let length = |row: String| Ok(row.split('\t').nth(2).context("no length")?.parse()?);
        self.rows(PEER_PAIRS)?.map(|row| length(row?)).collect()
    }

    fn digest(&self, rows: usize) -> Result<u64> {
        let mut hasher = DefaultHasher::new();
        self.rows(rows)?.try_for_each(|row| row.map(|row| hasher.write(row.as_bytes())))?;
        Ok(hasher.finish())
    }
}
