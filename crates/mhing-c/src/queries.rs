//! The questions about one position that allocate nothing.

use crate::errors::{MHING_OK, guard};
use crate::pointers::{one, positions, room};
use crate::rules::MhingRules;
use crate::types::{MhingDiscards, MhingMeld, number};

/// The fewest cards that the player must draw to win, which is shanten + 1, or MHING_UNWINNABLE.
///
/// `hand` has `width` counts: 34, or 35 with the jokers last. They are the concealed cards, 3k+1 before a draw or 3k+2
/// after one. `melds` has `meld_count` melds, and may be null if that is 0. `seen` is null, or has `width` counts of the
/// other cards that are out of reach, such as discards and the other players' melds.
///
/// This, the next two and their batches allocate nothing unless they fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mhing_distance(
    rules: *const MhingRules,
    hand: *const u8,
    width: usize,
    melds: *const MhingMeld,
    meld_count: usize,
    seen: *const u8,
) -> i32 {
    guard(|| {
        // SAFETY: the caller vouches for each pointer that is not null.
        let (rules, position) =
            unsafe { (&one(rules, "rules")?.0, positions((hand, "hand"), width, melds, meld_count, seen, 1)?) };
        Ok(number(position.distance(rules)?).into())
    })
}

/// The cards that lower the distance of a hand about to draw, and of which any are left: bit i of `*out` is the card
/// with index i. The position is as for mhing_distance().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mhing_useful(
    rules: *const MhingRules,
    hand: *const u8,
    width: usize,
    melds: *const MhingMeld,
    meld_count: usize,
    seen: *const u8,
    out: *mut u64,
) -> i32 {
    guard(|| {
        // SAFETY: the caller vouches for each pointer that is not null.
        let (rules, position) =
            unsafe { (&one(rules, "rules")?.0, positions((hand, "hand"), width, melds, meld_count, seen, 1)?) };
        // SAFETY: likewise.
        let out = unsafe { &mut room(out, 1, "out")?[0] };
        out.write(position.useful(rules)?.bits());
        Ok(MHING_OK)
    })
}

/// Ranks the discards of a hand that has just drawn, in `*out`. The position is as for mhing_distance().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mhing_discards(
    rules: *const MhingRules,
    hand: *const u8,
    width: usize,
    melds: *const MhingMeld,
    meld_count: usize,
    seen: *const u8,
    out: *mut MhingDiscards,
) -> i32 {
    guard(|| {
        // SAFETY: the caller vouches for each pointer that is not null.
        let (rules, position) =
            unsafe { (&one(rules, "rules")?.0, positions((hand, "hand"), width, melds, meld_count, seen, 1)?) };
        // SAFETY: likewise.
        let out = unsafe { &mut room(out, 1, "out")?[0] };
        MhingDiscards::write(out, &position.discards(rules)?);
        Ok(MHING_OK)
    })
}
