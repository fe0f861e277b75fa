//! How much more will be asked, which decides whether a table is worth filling.

/// A few questions say too little about the rest, so this much of a price is always spent first.
const LEAST_SHARE: f32 = 0.125;
/// Work and prices are estimates, so a table must promise to repay itself this many times.
const MARGIN: f32 = 2.0;

/// What is known of the questions still to come.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    /// The share of a table's price that must have been spent for want of it.
    share: f32,
}

impl Demand {
    /// That of an input which is `done` units in, with `left` to go that are much like those.
    pub fn of_input(done: u64, left: u64) -> Self {
        Self { share: (MARGIN * done as f32 / left.max(1) as f32).max(LEAST_SHARE) }
    }

    /// The work after which a table that costs `price` should be filled.
    #[inline]
    pub(crate) fn threshold(self, price: u32) -> u32 {
        (price as f32 * self.share) as u32
    }
}

impl Default for Demand {
    /// Nothing is known. Wherever the run ends, it has taken at most three times the best.
    fn default() -> Self {
        Self { share: 0.5 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_less_is_left_the_more_must_be_spent_first() {
        let threshold = |done, left| Demand::of_input(done, left).threshold(800);
        assert_eq!([threshold(1, 999), threshold(1, 4), threshold(3, 1)], [100, 400, 4800]);
        assert_eq!(threshold(u64::MAX, 0), u32::MAX);
    }
}
