//! What a C program cannot see. `tests/interface.c` checks the rest.

use std::ffi::CStr;
use std::ptr::null;

use crate::batches::{mhing_discard_tables, mhing_distances, mhing_useful_masks};
use crate::errors::{MHING_ERROR_INTERNAL, MHING_OK, guard, mhing_last_error};
use crate::queries::{mhing_discards, mhing_distance, mhing_useful};
use crate::rules::MhingRules;
use crate::types::MhingMeld;

#[test]
fn a_panic_becomes_an_error_number() {
    assert_eq!(guard(|| panic!("{}", "é".repeat(1000))), MHING_ERROR_INTERNAL);
    // SAFETY: the message ends with a zero, and outlives this test.
    let message = unsafe { CStr::from_ptr(mhing_last_error()) };
    assert!(message.to_str().unwrap().starts_with("a fault in mhing itself: éé"));
}

#[test]
fn the_count_queries_allocate_nothing() {
    const ROWS: usize = 100;
    let counts = |text: &str| text.parse::<mhing::Hand>().unwrap().counts();
    let (before, after, seen) = (counts("13m456p789s11z"), counts("139m456p789s11z"), counts("2m"));
    let (hands, all_seen) = ([before, after].repeat(ROWS / 2).concat(), seen.repeat(ROWS));
    let melds: Vec<_> = (0..ROWS).map(|_| MhingMeld { size: 3, cards: [1; 4] }).collect();
    let (mut distances, mut masks, mut tables) = ([0; ROWS], [0; ROWS], Vec::with_capacity(ROWS));
    let (masks, tables) = (masks.as_mut_ptr(), tables.as_mut_ptr());
    for rules in &[mhing::Rules::riichi(), mhing::Rules::boxed(), mhing::Rules::mcr()].map(MhingRules) {
        for (melds, count, seen) in [(null(), 0, null()), (melds.as_ptr(), 1, all_seen.as_ptr())] {
            // SAFETY: every array has at least the rows that are asked about.
            let allocations = allocation_counter::measure(|| unsafe {
                assert!(mhing_distance(rules, before.as_ptr(), 35, melds, count, seen) > 0);
                let outcomes = [
                    mhing_useful(rules, before.as_ptr(), 35, melds, count, seen, masks),
                    mhing_discards(rules, after.as_ptr(), 35, melds, count, seen, tables),
                    mhing_distances(rules, hands.as_ptr(), 35, melds, count, seen, ROWS, distances.as_mut_ptr()),
                    mhing_useful_masks(rules, hands.as_ptr(), 35, melds, count, seen, ROWS, masks),
                    mhing_discard_tables(rules, hands.as_ptr(), 35, melds, count, seen, ROWS, tables),
                ];
                assert_eq!(outcomes, [MHING_OK; 5]);
            });
            assert_eq!(allocations.count_total, 0);
        }
    }
}
