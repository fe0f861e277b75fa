//! A list of ladders that is bounded in length and in work.

use ladder_format::{Error, ErrorKind, Result, Setting, message};

use crate::Ladders;

/// The steps that are tried between two looks at whether to stop.
const STINT: u64 = 1 << 16;

/// The ladders that an [`Ask`](crate::Ask) lists, one at a time.
#[derive(Debug)]
pub struct Listing<'i> {
    ladders: Ladders<'i>,
    extra: usize,
    room: usize,
    /// What is left after the present stint.
    effort: u64,
}

impl<'i> Listing<'i> {
    pub(crate) fn new(mut ladders: Ladders<'i>, extra: usize, room: usize, effort: u64) -> Self {
        ladders.limit_effort(0);
        Self { ladders, extra, room, effort }
    }

    /// Whether it was asked for longer ladders too, which may each take a while to find.
    pub fn goes_past_shortest(&self) -> bool {
        self.extra > 0
    }

    /// Once the list has ended, whether its limit left any ladder out.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Stopped`] if it ended because its effort ran out.
    pub fn is_truncated(&mut self) -> Result<bool> {
        self.has_more(&|| false)
    }

    pub(crate) fn has_more(&mut self, stop: &dyn Fn() -> bool) -> Result<bool> {
        let has_more = self.search(stop).is_some();
        if !has_more && self.ladders.gave_up() {
            let cause = "listing these ladders is too much work; lower ";
            let message = message![cause, Setting::Extra, " or ", Setting::Limit];
            return Err(Error::new(ErrorKind::Stopped, message));
        }
        Ok(has_more)
    }

    pub(crate) fn next_until(&mut self, stop: &dyn Fn() -> bool) -> Option<Vec<String>> {
        self.room = self.room.checked_sub(1)?;
        self.search(stop)
    }

    fn search(&mut self, stop: &dyn Fn() -> bool) -> Option<Vec<String>> {
        loop {
            let ladder = self.ladders.next();
            if ladder.is_some() || !self.ladders.gave_up() || self.effort == 0 || stop() {
                return ladder;
            }
            self.ladders.limit_effort(self.effort.min(STINT));
            self.effort = self.effort.saturating_sub(STINT);
        }
    }
}

impl Iterator for Listing<'_> {
    type Item = Vec<String>;

    fn next(&mut self) -> Option<Vec<String>> {
        self.next_until(&|| false)
    }
}
