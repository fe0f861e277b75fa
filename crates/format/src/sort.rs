//! A stable sort that is compiled once.
//!
//! The standard library's is compiled anew for each type and closure, which would be a tenth of our
//! machine code. This one is slower, so theirs still serves wherever a sort's time matters.

use std::cmp::Ordering;
use std::mem;

/// Sorts `items`, and keeps equal ones in their order.
pub fn ascending<T: Ord>(items: &mut [T]) {
    by(items, T::cmp);
}

/// Likewise, by a key.
pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// Likewise, by a comparison.
pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    // Each cycle of the permutation is followed once, and a place that is done becomes its own source.
    for start in 0..items.len() {
        let mut at = start;
        loop {
            let source = mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            items.swap(at, source);
            at = source;
        }
    }
}

/// `items` in order, without repeats.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    ascending(&mut items);
    items.dedup();
    items
}

/// For each place, where its item is now.
#[inline(never)]
fn order(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..len);
    places.sort_by(|&a, &b| compare(a, b));
    places
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_sort_on_every_short_list() {
        for (len, digits) in (0..=5).flat_map(|len| (0..1 << (2 * len)).map(move |it| (len, it))) {
            let mut ours = Vec::from_iter((0..len).map(|at| (digits >> (2 * at) & 3, at)));
            let mut theirs = ours.clone();
            super::by_key(&mut ours, |item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!(ours, theirs);
        }
    }
}
