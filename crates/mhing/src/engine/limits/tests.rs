//! Checks the automata on seeded suits, against a search that lists finished suits. There are too many to try all.

use fastrand::Rng;

use super::automaton::{Digits, LimitTables};
use crate::engine::finished_suits::{ANY_RANK, Limited, RANKS_258, finished_suits, random_suit};
use crate::shapes::SetsAndPair;

#[test]
fn suits_get_their_classes_and_their_draws() {
    let mut rng = Rng::with_seed(1);
    for (shape, pair_ranks) in [(SetsAndPair::ANY, ANY_RANK), (SetsAndPair::PAIR_258, RANKS_258)] {
        let (automaton, finished) = (LimitTables::of(shape).unwrap(), finished_suits(pair_ranks));
        for _ in 0..4_000 {
            let (held, limits) = random_suit(&mut rng, 17);
            let digits =
                (0..9).map(|rank| u128::from(limits[rank] * (limits[rank] + 1) / 2 + held[rank]) << (8 * rank));
            let Some(part) = automaton.read(Digits(digits.sum())) else {
                assert!(held.iter().sum::<u8>() >= 10, "{held:?} within {limits:?}");
                continue;
            };
            let truth = Limited::new(&finished, &held, &limits);
            assert_eq!(*part.class, truth.class, "{held:?} within {limits:?}");
            for (lane, &wanted) in truth.wanted.iter().enumerate() {
                assert_eq!(part.lowering(1 << lane) & truth.drawable, wanted, "{held:?} within {limits:?}");
            }
        }
    }
}
