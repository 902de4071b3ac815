//! The same questions about many positions.

use crate::errors::{MHING_OK, guard};
use crate::pointers::{one, positions, room};
use crate::rules::MhingRules;
use crate::types::{MhingDiscards, MhingMeld, number};

/// mhing_distance() for `rows` positions, on the calling thread. `out` has room for `rows` answers.
///
/// Each array has one row after another: `width` counts a row in `hands` and `seen`, and `meld_count` melds a row in
/// `melds`, padded with melds of size 0. With no melds and a null `seen`, vector instructions take many rows at once.
///
/// In every batch, `out` must overlap no input. An error leaves it unspecified, and mhing_last_error_row() names the
/// first bad row. With 0 rows the arrays may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mhing_distances(
    rules: *const MhingRules,
    hands: *const u8,
    width: usize,
    melds: *const MhingMeld,
    meld_count: usize,
    seen: *const u8,
    rows: usize,
    out: *mut i8,
) -> i32 {
    guard(|| {
        // SAFETY: the caller vouches for each pointer that is not null.
        let (rules, positions) =
            unsafe { (&one(rules, "rules")?.0, positions((hands, "hands"), width, melds, meld_count, seen, rows)?) };
        // SAFETY: likewise.
        let out = unsafe { room(out, rows, "out")? };
        positions.distances(rules, |row, distance| _ = out[row].write(number(distance)))?;
        Ok(MHING_OK)
    })
}

/// mhing_useful() for a batch, laid out as for mhing_distances(). A hand that has just drawn gets 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mhing_useful_masks(
    rules: *const MhingRules,
    hands: *const u8,
    width: usize,
    melds: *const MhingMeld,
    meld_count: usize,
    seen: *const u8,
    rows: usize,
    out: *mut u64,
) -> i32 {
    guard(|| {
        // SAFETY: the caller vouches for each pointer that is not null.
        let (rules, positions) =
            unsafe { (&one(rules, "rules")?.0, positions((hands, "hands"), width, melds, meld_count, seen, rows)?) };
        // SAFETY: likewise.
        let out = unsafe { room(out, rows, "out")? };
        positions.useful_masks(rules, |row, useful| _ = out[row].write(useful.bits()))?;
        Ok(MHING_OK)
    })
}

/// mhing_discards() for a batch, laid out as for mhing_distances(). A hand that is about to draw gets a `count` of 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mhing_discard_tables(
    rules: *const MhingRules,
    hands: *const u8,
    width: usize,
    melds: *const MhingMeld,
    meld_count: usize,
    seen: *const u8,
    rows: usize,
    out: *mut MhingDiscards,
) -> i32 {
    guard(|| {
        // SAFETY: the caller vouches for each pointer that is not null.
        let (rules, positions) =
            unsafe { (&one(rules, "rules")?.0, positions((hands, "hands"), width, melds, meld_count, seen, rows)?) };
        // SAFETY: likewise.
        let out = unsafe { room(out, rows, "out")? };
        positions.discard_tables(rules, |row, discards| MhingDiscards::write(&mut out[row], &discards))?;
        Ok(MHING_OK)
    })
}
