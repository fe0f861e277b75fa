//! Replacing a file all at once or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use tempfile::NamedTempFile;

/// Less than this is not worth a sync of its own.
const SYNC_BYTES: usize = 4 << 20;

/// A file that takes its name only when committed. Dropped before that, it vanishes.
pub struct AtomicFile {
    temporary: NamedTempFile,
    target: PathBuf,
    /// Moves what has been written to the disk while the build goes on.
    syncer: Option<JoinHandle<io::Result<()>>>,
    unsynced: usize,
}

impl AtomicFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        // Write through a link, and do not replace it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        // Opened here because tempfile's own files are readable by their owner alone.
        let temporary = tempfile::Builder::new()
            .prefix(".ladder-")
            .suffix(".tmp")
            .make_in(folder_of(&target), |path| File::create_new(path))?;
        if let Some(existing) = existing {
            temporary.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self { temporary, target, syncer: None, unsynced: 0 })
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.finish_sync()?;
        self.temporary.as_file().sync_all()?;
        self.temporary.persist(&self.target)?;
        // This makes the rename durable where folders can be synced. The index is whole either way.
        if let Ok(folder) = File::open(folder_of(&self.target)) {
            let _ = folder.sync_all();
        }
        Ok(())
    }

    /// The system reports a failed sync only once, so each one's result counts.
    fn finish_sync(&mut self) -> io::Result<()> {
        self.syncer.take().map_or(Ok(()), |syncer| syncer.join().expect("a sync does not panic"))
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.temporary.as_file().write(bytes)?;
        self.unsynced += written;
        if self.unsynced >= SYNC_BYTES && self.syncer.as_ref().is_none_or(JoinHandle::is_finished) {
            self.finish_sync()?;
            let file = self.temporary.as_file().try_clone()?;
            self.syncer = Some(thread::Builder::new().spawn(move || file.sync_data())?);
            self.unsynced = 0;
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
