//! Counts all C(136, 14) riichi deals by distance. Suits that behave alike are grouped, so one deal stands for many.

use std::collections::HashMap;

use mhing::{Distance, Hand, Rules};

/// From tomohxx's mahjong-algorithm-book.
const PUBLISHED: [u64; 8] = [
    12_859_078_207_674,
    2_966_241_795_738_948,
    99_154_452_630_748_356,
    828_714_358_375_292_670,
    1_867_404_976_243_926_528,
    1_211_948_980_271_480_832,
    233_501_763_289_743_360,
    6_601_397_483_077_632,
];

/// All that the distance can depend on in a part of a hand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Behaviour {
    cards: u8,
    /// The most cards kept, by pairs and by sets.
    kept: [[u8; 5]; 2],
    kinds: u8,
    pairs: u8,
    orphans: u8,
    orphan_pair: bool,
}

/// For each behaviour, one example and the number of ways to deal it.
type Groups = HashMap<Behaviour, (Vec<u8>, u64)>;

/// Adds one kind at a time, and passes each way to hold up to 14 cards with the deals that give it.
fn each_holding(counts: &mut Vec<u8>, kinds: usize, ways: u64, visit: &mut impl FnMut(&[u8], u64)) {
    if counts.len() == kinds {
        return visit(counts, ways);
    }
    for count in 0..=4.min(14 - counts.iter().sum::<u8>()) {
        counts.push(count);
        each_holding(counts, kinds, ways * [1, 4, 6, 4, 1][usize::from(count)], visit);
        counts.pop();
    }
}

/// The most cards that a suit, or the honours, can keep: directly if some finished part contains them all, or else
/// with one card fewer.
fn groups(kinds: usize) -> Groups {
    let code = |counts: &[u8]| counts.iter().fold(0, |code, &count| 5 * code + usize::from(count));
    let mut fits = vec![0_u16; 5_usize.pow(kinds as u32)];
    let steps: Vec<usize> = (0..kinds as u32).rev().map(|place| 5_usize.pow(place)).collect();
    let sequences = (0..if kinds == 9 { 7 } else { 0 }).map(|r| vec![r, r + 1, r + 2]);
    let parts: Vec<Vec<usize>> = (0..kinds).flat_map(|r| [vec![r; 2], vec![r; 3]]).chain(sequences).collect();
    let mut open = vec![(vec![0; kinds], 0, 0, 0)];
    while let Some((counts, from, sets, pairs)) = open.pop() {
        fits[code(&counts)] |= 1 << (5 * pairs + sets);
        for (index, part) in parts.iter().enumerate().skip(from) {
            let (mut more, sets, pairs) = (counts.clone(), sets + part.len() / 3, pairs + 3 - part.len());
            part.iter().for_each(|&rank| more[rank] += 1);
            if sets <= 4 && pairs <= 1 && more.iter().all(|&count| count <= 4) {
                open.push((more, index, sets, pairs));
            }
        }
    }
    let smaller =
        |at: usize| steps.iter().filter(move |&&step| !(at / step).is_multiple_of(5)).map(move |step| at - step);
    for at in (0..fits.len()).rev() {
        if fits[at] != 0 {
            smaller(at).for_each(|less| fits[less] |= fits[at]);
        }
    }
    let (mut kept, mut groups) = (vec![[[0; 5]; 2]; fits.len()], Groups::new());
    each_holding(&mut Vec::new(), kinds, 1, &mut |counts, ways| {
        let (at, cards) = (code(counts), counts.iter().sum());
        let best = |p: usize, s: usize| match fits[at] >> (5 * p + s) & 1 {
            1 => cards,
            _ => smaller(at).map(|less| kept[less][p][s]).max().unwrap_or(0),
        };
        kept[at] = [0, 1].map(|p| std::array::from_fn(|s| best(p, s)));
        let orphans = if kinds == 9 { &[counts[0], counts[8]] } else { counts };
        let with = |counts: &[u8], copies| counts.iter().filter(|&&count| count >= copies).count() as u8;
        let (kinds, pairs, orphan_pair) = (with(counts, 1), with(counts, 2), with(orphans, 2) > 0);
        let behaviour = Behaviour { cards, kept: kept[at], kinds, pairs, orphans: with(orphans, 1), orphan_pair };
        groups.entry(behaviour).or_insert_with(|| (counts.to_vec(), 0)).1 += ways;
    });
    groups
}

fn combine(first: &Groups, second: &Groups) -> Groups {
    let mut groups = Groups::new();
    for (a, (a_counts, a_ways)) in first {
        for (b, (b_counts, b_ways)) in second.iter().filter(|(b, _)| a.cards + b.cards <= 14) {
            let splits = |p: usize, s: usize| {
                (0..=p).flat_map(move |q| (0..=s).map(move |t| a.kept[q][t] + b.kept[p - q][s - t]))
            };
            let both = Behaviour {
                cards: a.cards + b.cards,
                kept: [0, 1].map(|p| std::array::from_fn(|s| splits(p, s).max().unwrap())),
                kinds: (a.kinds + b.kinds).min(7),
                pairs: a.pairs + b.pairs,
                orphans: a.orphans + b.orphans,
                orphan_pair: a.orphan_pair || b.orphan_pair,
            };
            groups.entry(both).or_insert_with(|| ([&a_counts[..], b_counts].concat(), 0)).1 += a_ways * b_ways;
        }
    }
    groups
}

#[test]
fn every_riichi_deal_is_counted_as_published() {
    let (suit, rules) = (groups(9), Rules::riichi());
    let (front, back) = (combine(&suit, &suit), combine(&suit, &groups(7)));
    let mut deals = [0; 8];
    for (a, (a_counts, a_ways)) in &front {
        let rest: Vec<_> = back.iter().filter(|(b, _)| a.cards + b.cards == 14).map(|(_, example)| example).collect();
        let row = |(b_counts, _): &&(Vec<u8>, u64)| {
            std::array::from_fn(|k| if k < 18 { a_counts[k] } else { b_counts[k - 18] })
        };
        let rows: Vec<[u8; 34]> = rest.iter().map(row).collect();
        let mut out = vec![Distance::default(); rows.len()];
        rules.distances(&rows, &mut out).unwrap();
        assert_eq!(rules.distance(&Hand::from_counts(&rows[0]).unwrap()), Ok(out[0]));
        for ((_, b_ways), distance) in rest.into_iter().zip(out) {
            deals[usize::from(distance.draws().unwrap())] += a_ways * b_ways;
        }
    }
    assert_eq!(deals, PUBLISHED);
}
