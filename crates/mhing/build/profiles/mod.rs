//! Makes the profile tables that `src/engine/profiles/layout.rs` describes.

mod honours;
#[path = "../../src/engine/profiles/layout.rs"]
mod layout;
mod suit;

use layout::{CARDS_SHIFT, ENTRY, HARMS_ENTRY, MOST_CARDS, SUITS};

use crate::{Pairs, limits};

/// The lanes that lack anything.
const LANES: [usize; 9] = [1, 2, 3, 4, 8, 9, 10, 11, 12];

pub fn tables(limits: &limits::Suits, pairs: Pairs) -> Vec<u8> {
    let mut file = vec![0; layout::SIZE];
    let mut put = |place: usize, bytes: &[u8]| file[place..][..bytes.len()].copy_from_slice(bytes);
    let with_cards = |number: usize, cards: usize| (number as u32 | (cards as u32) << CARDS_SHIFT).to_le_bytes();
    let (tails, mut number) = (counts_by_cards(4), 0);
    for (place, &(cards, tail)) in tails.iter().enumerate() {
        put(layout::LAST_FOUR + 4 * tail, &with_cards(place, cards));
    }
    for (cards, head) in counts_by_cards(5) {
        put(layout::FIRST_FIVE + 4 * head, &with_cards(number, cards + 127 - MOST_CARDS));
        for &(_, tail) in tails.iter().take_while(|(more, _)| cards + more <= MOST_CARDS) {
            let held = std::array::from_fn(|rank| ((head | tail << 15) >> (3 * rank) & 7) as u8);
            put(layout::WITNESSES + ENTRY * number, &suit::witnesses(&held, limits));
            let (needs, harms) = suit::needs_and_harms(&held, limits);
            put(layout::NEEDS + ENTRY * number, &needs);
            put(layout::HARMS + HARMS_ENTRY * number, &harms);
            number += 1;
        }
    }
    assert_eq!(number, SUITS);
    honours::entries(pairs).for_each(|(place, entry)| put(layout::HONOURS + ENTRY * place, &entry));
    file
}

/// Every way to hold up to four copies of so many ranks, as its cards and its octal digits, the fewest cards first.
fn counts_by_cards(ranks: usize) -> Vec<(usize, usize)> {
    let digits = |key: usize| (0..ranks).map(move |rank| key >> (3 * rank) & 7);
    let keys = (0..1 << (3 * ranks)).filter(|&key| digits(key).all(|count| count <= 4));
    let mut all: Vec<_> = keys.map(|key| (digits(key).sum(), key)).collect();
    all.sort_unstable();
    all
}

/// The lanes in which `after` lacks less.
fn lowered(before: &[u8], after: &[u8]) -> u8 {
    let (mut lanes, mut bit) = (0, 0);
    while bit < 8 {
        let lane = layout::SET_LANES[bit];
        lanes |= ((after[lane] < before[lane]) as u8) << bit;
        bit += 1;
    }
    lanes
}
