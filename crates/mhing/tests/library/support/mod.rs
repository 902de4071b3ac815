pub mod brute_force;
pub mod cases;

use mhing::{Card, CardSet, Position};

pub fn card(index: usize) -> Card {
    Card::from_index(index).unwrap()
}

pub fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// Scales the seeded tests: `MHING_TEST_PERCENT=2000` searches 20 times as much, and emulators take less than 100.
pub fn rounds(usual: u64) -> std::ops::Range<u64> {
    let percent: u64 = std::env::var("MHING_TEST_PERCENT").map_or(100, |percent| percent.parse().unwrap());
    0..(usual * percent).div_ceil(100)
}
