//! Sorting the few cards, groups or discards of a hand.

use std::cmp::Ordering;

/// A stable insertion sort. The standard one is no faster on so few, and adds 2 KB to the page for each use.
pub(crate) fn sort_few<T>(items: &mut [T], order: impl Fn(&T, &T) -> Ordering) {
    for unsorted in 1..items.len() {
        let mut place = unsorted;
        while place > 0 && order(&items[place], &items[place - 1]).is_lt() {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}
