//! Checks the profiles on seeded suits with scarce ranks, against a search that lists finished suits.

use fastrand::Rng;

use super::layout::{LACKING, MOST_CARDS, SET_LANES};
use super::parts::{self, Scarce, Suit};
use super::tables::ProfileTables;
use crate::cards::Counts;
use crate::engine::finished_suits::{ANY_RANK, Limited, RANKS_258, finished_suits, random_suit};
use crate::shapes::SetsAndPair;

#[test]
fn what_a_profile_vouches_for_is_true() {
    let (mut rng, mut witnessed, mut vouched) = (Rng::with_seed(1), 0, 0);
    for (shape, pair_ranks) in [(SetsAndPair::ANY, ANY_RANK), (SetsAndPair::PAIR_258, RANKS_258)] {
        let (tables, finished) = (ProfileTables::of(shape).unwrap(), finished_suits(pair_ranks));
        for _ in 0..2_000 {
            let ((held, limits), mut left) = (random_suit(&mut rng, MOST_CARDS), Counts::ZERO);
            (0..9).for_each(|rank| left[rank] = limits[rank] - held[rank]);
            let number = tables.find::<true>((0..9).map(|rank| u32::from(held[rank]) << (3 * rank)).sum()).unwrap();
            let (truth, scarce) = (Limited::new(&finished, &held, &limits), Scarce::in_suit(0, &left));
            let (suit, price) = (Suit::new(tables, number, scarce), parts::price(tables.witnesses(number), scarce));
            let case = format!("{held:?} within {limits:?}");
            for lane in SET_LANES.into_iter().chain([12]) {
                assert!(price[lane] / LACKING <= truth.class[lane], "{case}");
                if price[lane].is_multiple_of(LACKING) {
                    assert_eq!(price[lane] / LACKING, truth.class[lane], "{case}");
                    witnessed += 1;
                }
            }
            for lanes in SET_LANES.into_iter().flat_map(|a| SET_LANES.map(|b| [a, b])) {
                let Some(wanted) = suit.lowering(1 << lanes[0] | 1 << lanes[1]) else { continue };
                assert_eq!(lanes.map(|lane| suit.class()[lane]), lanes.map(|lane| truth.class[lane]), "{case}");
                assert_eq!(wanted & truth.drawable, truth.wanted[lanes[0]] | truth.wanted[lanes[1]], "{case}");
                vouched += 1;
            }
        }
    }
    assert!(witnessed > 12_000 && vouched > 20_000, "{witnessed} and {vouched}");
}

#[test]
fn a_long_suit_has_no_profile() {
    let tables = ProfileTables::of(SetsAndPair::ANY).unwrap();
    assert!(tables.find::<true>(0o111_111_111).is_some() && tables.find::<true>(0o211_111_111).is_none());
    assert!(tables.find::<false>(0o444_444_444).is_none());
}
