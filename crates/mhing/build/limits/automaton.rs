//! The smallest automaton that reads a suit's nine digits and ends in the code of its class.

use std::collections::BTreeMap;

use super::layout::{CODES, LOW_BITS, TOO_LONG};
use super::numbers::Numbers;
use super::prefix::{self, Prefix};
use crate::Pairs;

/// A suit with more cards than this may be too long for the tables. It is the most for which a `u16` numbers the states.
const SUIT_CARDS: usize = 10;

/// For each digit: the copies held, and the copies of the four that are out of reach.
#[rustfmt::skip]
const DIGITS: [(usize, usize); 15] = [
    (0, 4), (0, 3), (1, 3), (0, 2), (1, 2), (2, 2), (0, 1), (1, 1), (2, 1), (3, 1), (0, 0), (1, 0), (2, 0), (3, 0), (4, 0),
];

/// Gives each class its code.
pub struct Codes(BTreeMap<[u8; 16], u16>);

impl Codes {
    pub fn new() -> Codes {
        Codes(BTreeMap::new())
    }

    fn of(&mut self, class: [u8; 16]) -> u16 {
        if let Some(&code) = self.0.get(&class) {
            return code;
        }
        let low_bits = (0..16).map(|byte| u16::from(class[byte] & 1) << byte).sum::<u16>() & LOW_BITS;
        let alike = self.0.values().filter(|&code| code & LOW_BITS == low_bits).count();
        let spare = (0..CODES as u16).filter(|bits| bits & LOW_BITS == 0).nth(alike).expect("enough spare bits");
        *self.0.entry(class).or_insert(low_bits | spare)
    }

    pub fn into_classes(self) -> Vec<[u8; 16]> {
        let mut classes = vec![[0; 16]; CODES];
        self.0.into_iter().for_each(|(class, code)| classes[usize::from(code)] = class);
        classes
    }
}

/// The fewest cards that give a prefix: held, and either held or out of reach.
#[derive(Clone, Copy, Default)]
struct Fewest {
    held: usize,
    shown: usize,
}

/// The prefixes that some number of kinds can give.
struct Level {
    fewest: Vec<Fewest>,
    /// For each prefix and digit, the next level's prefix plus 1, or 0 if that takes too many cards.
    edges: Vec<[u32; 15]>,
}

/// By kind and state, the next state for each digit. State 0 is that of a suit which is too long.
pub struct Automaton(Vec<Vec<[u16; 16]>>);

impl Automaton {
    pub fn new(pairs: Pairs, codes: &mut Codes) -> Automaton {
        let (mut prefixes, mut fewest, mut levels) = (vec![prefix::start()], vec![Fewest::default()], Vec::new());
        for kind in 0..9 {
            let mut level = Level { fewest, edges: Vec::new() };
            (prefixes, fewest) = level.follow(&prefixes, pairs, kind);
            levels.push(level);
        }
        let ends = prefixes.iter().map(|prefix| codes.of(prefix::class(prefix)));
        let mut states: Vec<u16> = [TOO_LONG].into_iter().chain(ends).collect();
        let mut rows: Vec<_> = levels.iter().rev().map(|level| level.merge_alike(&mut states)).collect();
        rows.reverse();
        Automaton(rows)
    }

    pub fn code(&self, held: &[u8; 9], left: &[u8; 9]) -> u16 {
        let (levels, mut state, mut kind) = (&self.0[..], 1, 0);
        while kind < 9 {
            let limit = if held[kind] + left[kind] > 4 { 4 } else { held[kind] + left[kind] };
            state = levels[kind].as_slice()[state as usize][(limit * (limit + 1) / 2 + held[kind]) as usize];
            kind += 1;
        }
        state
    }

    /// The entries for the first four kinds together, and for each of the rest.
    pub fn tables(&self) -> [Vec<u16>; 6] {
        let after_four =
            |key: usize| (0..4).fold(1, |state, kind| self.0[kind][usize::from(state)][key >> (4 * kind) & 15]);
        std::array::from_fn(|table| {
            if table == 0 { (0..1 << 16).map(after_four).collect() } else { self.0[3 + table].concat() }
        })
    }
}

impl Level {
    /// Fills in the edges, and gives the next level's prefixes with their fewest cards.
    fn follow(&mut self, prefixes: &[Prefix], pairs: Pairs, kind: usize) -> (Vec<Prefix>, Vec<Fewest>) {
        let (new_sequences, may_pair) = (if kind < 7 { 2 } else { 0 }, pairs.has_rank(kind));
        let (mut numbers, mut fewest) = (Numbers::new(15 * prefixes.len()), Vec::new());
        for (prefix, before) in prefixes.iter().zip(&self.fewest) {
            let (next, mut edges, mut digit) = (prefix::next(prefix, new_sequences, may_pair), [0; 15], 0);
            while digit < 15 {
                let (held, out_of_reach) = DIGITS[digit];
                let found = Fewest { held: before.held + held, shown: before.shown + held + out_of_reach };
                if found.held <= SUIT_CARDS {
                    let number = numbers.number(&next[digit]);
                    match fewest.get_mut(number) {
                        None => fewest.push(found),
                        Some(known) => {
                            *known = Fewest { held: found.held.min(known.held), shown: found.shown.min(known.shown) }
                        }
                    }
                    edges[digit] = number as u32 + 1;
                }
                digit += 1;
            }
            self.edges.push(edges);
        }
        (numbers.values, fewest)
    }

    /// Gives one row for all the prefixes that lead to the same states, the likeliest first so that they share the
    /// cache. `states` is by edge: it comes with the next level's, and leaves with this one's.
    fn merge_alike(&self, states: &mut Vec<u16>) -> Vec<[u16; 16]> {
        let mut order: Vec<usize> = (0..self.edges.len()).collect();
        order.sort_by_key(|&prefix| self.fewest[prefix].shown);
        let (mut numbers, mut rows) = (Numbers::<2>::new(order.len() + 1), vec![[states[0]; 16]]);
        let mut own_states = vec![0; order.len() + 1];
        for prefix in order {
            let (edges, mut row, mut key, mut digit) = (&self.edges[prefix], [0; 16], [0; 2], 0);
            while digit < 16 {
                // A draw of a fifth copy is never used, but must not look like a suit that is too long.
                row[digit] = states[edges[digit.min(14)] as usize];
                key[digit / 8] = key[digit / 8] << 16 | u128::from(row[digit]);
                digit += 1;
            }
            let state = numbers.number(&key) + 1;
            if state == rows.len() {
                rows.push(row);
            }
            own_states[prefix + 1] = u16::try_from(state).expect("few enough states");
        }
        *states = own_states;
        rows
    }
}
