//! The entries of one suit.

use super::layout::{ENTRY, FRAGILE, HARMS_ENTRY, LACKING, LACKS_NINE, NEEDS_THREE, NO_WITNESS, SURE, WANTED};
use super::{LANES, lowered};
use crate::limits::Suits;

/// A number for each rank.
type Ranks = [u8; 9];

const PLENTY: Ranks = [4; 9];
const ONE_OF_EACH: Ranks = [1; 9];
/// Players throw the outer ranks first, so a witness does without those if it can.
const OUTER_FIRST: [usize; 9] = [8, 0, 7, 1, 6, 2, 5, 3, 4];

/// Starts with one copy left of every rank, and takes away each that the lane can do without.
pub fn witnesses(held: &Ranks, suits: &Suits) -> [u8; ENTRY] {
    let (class, mut entry) = (suits.class(held, &PLENTY), [0; ENTRY]);
    for lane in LANES {
        let (is_enough, mut left) = (|left: &Ranks| suits.class(held, left)[lane] == class[lane], ONE_OF_EACH);
        entry[lane] = class[lane] * LACKING;
        if !is_enough(&left) {
            entry[lane] |= NO_WITNESS;
            continue;
        }
        for rank in OUTER_FIRST {
            left[rank] = 0;
            left[rank] = !is_enough(&left) as u8;
            entry[16 + lane] |= (u16::from(left[rank]) << rank) as u8;
        }
        entry[lane] |= left[8] * LACKS_NINE;
    }
    entry
}

pub fn needs_and_harms(held: &Ranks, suits: &Suits) -> ([u8; ENTRY], [u8; HARMS_ENTRY]) {
    let (class, mut needs, mut harms) = (suits.class(held, &PLENTY), [0; ENTRY], [0; HARMS_ENTRY]);
    // Of some lanes, those in which a draw of this rank makes the suit lack less than it does with plenty.
    let wanting = |lanes: u8, rank: usize, mut left: Ranks| {
        if lanes == 0 || held[rank] == 4 {
            return 0;
        }
        let mut drawn = *held;
        drawn[rank] += 1;
        left[rank] -= 1;
        lanes & lowered(class, suits.class(&drawn, &left))
    };
    let wanted: Ranks = std::array::from_fn(|rank| wanting(u8::MAX, rank, PLENTY));
    let sure: Ranks = std::array::from_fn(|rank| wanting(wanted[rank], rank, ONE_OF_EACH));
    // The lanes for which these copies are too little. A rank that is not sure may have two.
    let short_with = |left: Ranks| {
        let (mut short, mut rank) = (lowered(suits.class(held, &left), class), 0);
        while rank < 9 {
            if left[rank] > 0 {
                let (mut two_left, unsure) = (left, wanted[rank] & !sure[rank] & !short);
                two_left[rank] = 2;
                short |= sure[rank] ^ wanting(sure[rank], rank, left) | unsure ^ wanting(unsure, rank, two_left);
            }
            rank += 1;
        }
        short
    };
    needs[..16].copy_from_slice(class);
    (needs[FRAGILE], harms[NEEDS_THREE]) = (short_with(ONE_OF_EACH), short_with([2; 9]));
    for rank in 0..9 {
        let mut without = ONE_OF_EACH;
        without[rank] = 0;
        (needs[WANTED + rank], needs[SURE[rank]], harms[rank]) = (wanted[rank], sure[rank], short_with(without));
    }
    (needs, harms)
}
