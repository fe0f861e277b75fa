//! Keeping every core busy and the rows in order, in constant memory.
//!
//! Each worker takes a chunk of lines with a ticket, answers it, and writes when its ticket comes
//! up. Nothing is queued, and a chunk is whatever input had arrived, so no answer waits for more.

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use ladder_format::{Error, ErrorKind, Message, Result, Setting, message};
use ladder_query::{Demand, Index, Narrowing, foresee};
use ladder_wordlist::{Chunk, PairReader};

use super::rows::{Output, Rows};
use crate::write::cannot_write;

/// Reports that may wait for the listener before the workers do.
const UNHEARD: usize = 1024;

/// What [`Pairs::answer`](crate::Pairs::answer) has to say as it goes.
#[derive(Debug)]
#[non_exhaustive]
pub enum BatchEvent {
    /// This many more rows are written.
    Wrote(u64),
    /// A decision about the input that the user should hear of.
    Note(Message),
    /// A line that gets an error row.
    BadLine(Error),
}

struct Relay {
    index: Index,
    narrowing: Narrowing,
    rows: Rows,
    /// What errors call the input.
    name: String,
    /// With the next ticket to give out.
    reader: Mutex<(PairReader, u64)>,
    /// With the ticket whose turn it is to write.
    writer: Mutex<(Box<dyn Write + Send>, u64)>,
    turn_passed: Condvar,
}

/// The turn after a failure, which ends every worker that waits for its own.
const NOBODY: u64 = u64::MAX;

pub fn run(
    reader: PairReader,
    name: String,
    index: &Index,
    narrowing: &Narrowing,
    rows: &Rows,
    mut out: Box<dyn Write + Send>,
    listener: &mut dyn FnMut(BatchEvent),
) -> Result<()> {
    index.solver().narrow(narrowing)?;
    out.write_all(rows.header().as_bytes()).map_err(cannot_write)?;
    let relay = Arc::new(Relay {
        index: index.clone(),
        narrowing: narrowing.clone(),
        rows: *rows,
        name,
        reader: Mutex::new((reader, 0)),
        writer: Mutex::new((out, 0)),
        turn_passed: Condvar::new(),
    });
    let (sender, events) = mpsc::sync_channel(UNHEARD);
    let threads = rows.threads.or_else(|| thread::available_parallelism().ok());
    for _ in 0..threads.map_or(1, NonZeroUsize::get) {
        let (relay, sender) = (Arc::clone(&relay), sender.clone());
        // Workers are never joined: after an error, one may be waiting for input for ever.
        let work = move || relay.work(&sender).or_else(|error| sender.send(Err(error)));
        thread::Builder::new().spawn(work).map_err(|error| {
            let message = message!["cannot start threads; lower ", Setting::Threads];
            Error::new(ErrorKind::Io(error.kind()), message)
        })?;
    }
    drop(sender);
    events.into_iter().try_for_each(|event| event.map(&mut *listener))
}

impl Relay {
    fn work(&self, events: &SyncSender<Result<BatchEvent>>) -> Result<()> {
        let (mut solver, mut chunk, mut output) =
            (self.index.solver(), Chunk::default(), Output::default());
        solver.narrow(&self.narrowing)?;
        let tell = |event| events.send(Ok(event)).map_err(abandoned);
        loop {
            let (read, ticket, demand) = {
                let (reader, next_ticket) = &mut *self.reader.lock().map_err(abandoned)?;
                *next_ticket += 1;
                let before = reader.progress();
                (reader.next_chunk(&mut chunk), *next_ticket - 1, demand(before, reader.progress()))
            };
            if let Ok(false) = read {
                return Ok(());
            }
            foresee(&mut solver, demand);
            let answered = read
                .and_then(|_| self.index.check_unchanged())
                .and_then(|()| output.fill(&self.rows, &mut solver, &mut chunk));

            // An error waits its turn too, so that all the rows before it are written.
            let writer = self.writer.lock().map_err(abandoned)?;
            let is_early = |(_, turn): &mut (_, u64)| *turn < ticket;
            let mut writer = self.turn_passed.wait_while(writer, is_early).map_err(abandoned)?;
            let (out, turn) = &mut *writer;
            if *turn == NOBODY {
                return Ok(());
            }
            let written = answered.and_then(|()| {
                chunk.notes().iter().try_for_each(|note| tell(BatchEvent::Note(note.clone())))?;
                let mut bad_lines = output.bad_lines.drain(..);
                bad_lines
                    .try_for_each(|error| tell(BatchEvent::BadLine(error.in_file(&self.name))))?;
                out.write_all(&output.rows).and_then(|()| out.flush()).map_err(cannot_write)
            });
            *turn = if written.is_ok() { ticket + 1 } else { NOBODY };
            drop(writer);
            self.turn_passed.notify_all();
            written?;
            tell(BatchEvent::Wrote(output.count))?;
        }
    }
}

/// The demand during a chunk, from the progress before and after reading it. The chunk counts as both
/// done and left, which is right at its end and at its start.
fn demand(before: Option<[u64; 2]>, after: Option<[u64; 2]>) -> Demand {
    before.zip(after).map(|([_, left], [done, _])| Demand::of_input(done, left)).unwrap_or_default()
}

fn abandoned<E>(_: E) -> Error {
    Error::new(ErrorKind::Stopped, "another thread failed")
}
