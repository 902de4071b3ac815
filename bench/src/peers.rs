//! The peers, each asked for the riichi distance (shanten + 1) or for useful cards as a mask.

use shanten_dp::Mode;
use xiangting::PlayerCount::Four;

use crate::deals::Row;

/// It is told the number of sets, and checks nothing.
#[inline]
pub fn riichienv(row: &Row, sets: u8) -> u8 {
    (riichienv_core::shanten::calc_shanten_from_counts(row, sets) + 1) as u8
}

#[inline]
pub fn xiangting(row: &Row) -> u8 {
    xiangting::calculate_replacement_number(row, Four).unwrap()
}

#[inline]
pub fn xiangting_useful(row: &Row) -> (u8, u64) {
    xiangting::calculate_necessary_tiles(row, Four).unwrap()
}

/// The distance and useful cards after each discard, by kind. xiangting cannot count the discard as seen.
#[inline]
pub fn xiangting_discards(row: &Row, table: &mut [(u8, u64); 34]) {
    let mut row = *row;
    for (kind, entry) in table.iter_mut().enumerate() {
        if row[kind] > 0 {
            row[kind] -= 1;
            *entry = xiangting_useful(&row);
            row[kind] += 1;
        }
    }
}

fn sets_and_mode(hand: &Row) -> (usize, Mode) {
    let sets = usize::from(hand.iter().sum::<u8>()) / 3;
    (sets, if sets == 4 { Mode::all() } else { Mode::STANDARD })
}

#[inline]
pub fn shanten_dp(hand: &Row, limits: &[u8; 35]) -> Option<u8> {
    let (sets, mode) = sets_and_mode(hand);
    shanten_dp::calc_shanten(hand, limits, sets, mode, false, false).unwrap().map(|shanten| (shanten + 1) as u8)
}

#[inline]
pub fn shanten_dp_useful(hand: &Row, limits: &[u8; 35]) -> (Option<u8>, u64) {
    let (sets, mode) = sets_and_mode(hand);
    let data = shanten_dp::calc_shanten2(hand, limits, sets, mode, false, false).unwrap();
    data.map_or((None, 0), |data| (Some((data.shanten + 1) as u8), data.waits))
}
