//! Keeping every core busy and the rows in order, in constant memory.
//!
//! Each worker takes a chunk of lines with a ticket, answers it, and writes when its ticket comes
//! up. Nothing is queued, and a chunk is whatever input had arrived, so no answer waits for more.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result, anyhow};
use ladder_wordlist::{Chunk, PairReader};
use word_ladder::Solver;

use super::rows::{Layout, Output};
use crate::commands::Outcome;
use crate::progress::Progress;
use crate::terminal::{self, counted};

struct Relay {
    layout: Layout,
    /// With the next ticket to give out.
    reader: Mutex<(PairReader, u64)>,
    /// The ticket whose turn it is to write.
    turn: Mutex<u64>,
    turn_passed: Condvar,
}

/// What a worker tells the main thread.
enum Event {
    Wrote { rows: u64, bad_lines: u64 },
    Stopped(Result<()>),
}

pub fn run(
    reader: PairReader,
    solvers: Vec<Solver<'static>>,
    layout: Layout,
    progress: &Progress,
) -> Result<Outcome> {
    io::stdout().write_all(layout.header().as_bytes())?;
    let (reader, turn) = (Mutex::new((reader, 0)), Mutex::new(0));
    let relay = Arc::new(Relay { layout, reader, turn, turn_passed: Condvar::new() });
    let (sender, events) = mpsc::channel();
    for solver in solvers {
        let (relay, sender) = (Arc::clone(&relay), sender.clone());
        // Workers are never joined: after an error, one may be waiting for input for ever.
        thread::Builder::new()
            .spawn(move || sender.send(Event::Stopped(relay.work(solver, &sender))))
            .context("cannot start threads; lower --threads")?;
    }
    drop(sender);

    let mut bad = 0;
    for event in events {
        match event {
            Event::Wrote { rows, bad_lines } => {
                progress.add(rows);
                bad += bad_lines;
            }
            Event::Stopped(result) => result?,
        }
    }
    if bad > 1 {
        terminal::error(format_args!("{} got an error row", counted(bad, "line")));
    }
    Ok(if bad > 0 { Outcome::BadInput } else { Outcome::Yes })
}

impl Relay {
    fn work(&self, mut solver: Solver, events: &mpsc::Sender<Event>) -> Result<()> {
        let (mut chunk, mut output) = (Chunk::default(), Output::default());
        loop {
            let (read, ticket) = {
                let (reader, next_ticket) = &mut *self.reader.lock().map_err(abandoned)?;
                *next_ticket += 1;
                (reader.next_chunk(&mut chunk), *next_ticket - 1)
            };
            let answered = match read {
                Ok(false) => return Ok(()),
                Ok(true) => output.fill(&self.layout, &mut solver, &mut chunk),
                Err(error) => Err(error.into()),
            };

            // An error waits its turn too, so that all the rows before it are written.
            let turn = self.turn.lock().map_err(abandoned)?;
            let mut turn =
                self.turn_passed.wait_while(turn, |turn| *turn != ticket).map_err(abandoned)?;
            answered?;
            chunk.notes().iter().for_each(terminal::note);
            output.complaints.iter().for_each(terminal::error);
            io::stdout().write_all(&output.rows)?;
            *turn += 1;
            drop(turn);
            self.turn_passed.notify_all();
            events.send(Event::Wrote {
                rows: output.count,
                bad_lines: output.complaints.len() as u64,
            })?;
        }
    }
}

fn abandoned<E>(_: E) -> anyhow::Error {
    anyhow!("another thread failed")
}
