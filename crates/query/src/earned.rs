//! A value that is made once enough work has been done without it.
//!
//! This is renting skis: pay for each question until the payments so far suggest that those still to
//! come would pass the price, and then buy.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// What `paid` holds from the moment that a thread sets out to make the value.
const CLAIMED: u32 = u32::MAX;

/// No thread ever waits for it. The one whose work completes the price makes the value, and the
/// others do without meanwhile. So a process that forks in between loses only the value.
pub(crate) struct Earned<T> {
    paid: AtomicU32,
    value: OnceLock<T>,
}

impl<T> Default for Earned<T> {
    fn default() -> Self {
        Self { paid: AtomicU32::new(0), value: OnceLock::new() }
    }
}

impl<T> Earned<T> {
    #[inline(always)]
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }

    /// Counts `work` towards `price`, which may change. If `make` gives nothing, the count starts again.
    #[inline]
    pub fn pay(&self, work: u32, price: u32, make: impl FnOnce() -> Option<T>) {
        let is_enough = |paid: u32| paid.saturating_add(work) >= price;
        let add =
            |paid| (paid != CLAIMED).then(|| if is_enough(paid) { CLAIMED } else { paid + work });
        if self.paid.fetch_update(Relaxed, Relaxed, add).is_ok_and(is_enough) {
            match make() {
                Some(value) => _ = self.value.set(value),
                None => self.paid.store(0, Relaxed),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_made_once_when_paid_for_and_never_waited_for() {
        let earned = Earned::default();
        earned.pay(6, 10, || unreachable!());
        earned.pay(6, 10, || None);
        earned.pay(6, 10, || unreachable!());
        earned.pay(6, u32::MAX, || unreachable!());
        earned.pay(1, 10, || {
            earned.pay(u32::MAX, 20, || unreachable!());
            assert_eq!(earned.get(), None);
            Some("skis")
        });
        earned.pay(10, 10, || unreachable!());
        assert_eq!(earned.get(), Some(&"skis"));
    }
}
