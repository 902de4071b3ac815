//! The entries of the honours.

use super::layout::{ENTRY, HonourTally, LACKING, TOWARD_PAIR, TOWARD_TRIPLET};
use super::{LANES, lowered};
use crate::Pairs;

/// Every tally's place and entry.
pub fn entries(pairs: Pairs) -> impl Iterator<Item = (usize, [u8; ENTRY])> {
    let triplets = (0..8).flat_map(|one| (0..=one).flat_map(move |two| (0..=two).map(move |three| [one, two, three])));
    let tallies = triplets.flat_map(|toward_triplets| {
        [[false, false], [true, false], [true, true]].map(|toward_pair| HonourTally { toward_triplets, toward_pair })
    });
    tallies.map(move |tally| (tally.place(), entry(tally, pairs)))
}

fn entry(tally: HonourTally, pairs: Pairs) -> [u8; ENTRY] {
    let (now, mut entry) = (class(tally, pairs), [0; ENTRY]);
    for lane in LANES {
        (entry[lane], entry[16 + lane]) = (now[lane], now[lane] * LACKING);
    }
    for (copy, place) in TOWARD_TRIPLET.into_iter().enumerate() {
        let mut drawn = tally;
        drawn.toward_triplets[copy] += 1;
        entry[place] = lowered(&now, &class(drawn, pairs));
    }
    for (copy, place) in TOWARD_PAIR.into_iter().enumerate() {
        let mut drawn = tally;
        drawn.toward_pair[copy] = true;
        entry[place] = lowered(&now, &class(drawn, pairs));
    }
    entry
}

/// The triplets take the fullest kinds. The pair takes the next fullest, or one that can be nothing else.
fn class(tally: HonourTally, pairs: Pairs) -> [u8; 16] {
    let held = |fullest: usize| tally.toward_triplets.iter().filter(|&&kinds| kinds > fullest).count();
    let only_pair = tally.toward_pair.iter().filter(|&&is_held| is_held).count();
    std::array::from_fn(|lane| {
        let sets = lane % 8;
        let pair = if pairs == Pairs::Any { held(sets).min(2).max(only_pair) } else { 0 };
        ((0..sets).map(|set| 3 - held(set)).sum::<usize>() + lane / 8 * (2 - pair)) as u8
    })
}
