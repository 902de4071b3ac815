//! Checks that mhing and the peers give the same answers under riichi rules. A difference stops the program.

use mhing::{Distance, Hand, Rules};

use crate::deals::{MidGame, Row};
use crate::peers;

/// shanten-dp is so much slower that it sees only this many of the hands with nothing on the table.
const SLOW_SAMPLE: usize = 2_000;

pub fn bare_hands(rules: &Rules, rows: &[Row]) {
    let mut distances = vec![Distance::default(); rows.len()];
    for (_, rules) in rules.on_each_backend() {
        rules.distances(rows, &mut distances).unwrap();
        for (row, distance) in rows.iter().zip(&distances) {
            assert_eq!(distance.draws(), Some(peers::xiangting(row)), "{row:?}");
        }
    }
    for (index, (row, distance)) in rows.iter().zip(distances).enumerate() {
        let hand = Hand::from_counts(row).unwrap();
        assert_eq!(rules.distance(&hand), Ok(distance), "{hand}");
        assert_eq!(distance.draws(), Some(peers::riichienv(row, hand.len() as u8 / 3)), "{hand}");
        if !hand.has_drawn() {
            assert_eq!(rules.useful(&hand).unwrap().bits(), peers::xiangting_useful(row).1, "{hand}");
        } else if index < SLOW_SAMPLE {
            for discard in &rules.discards(&hand).unwrap() {
                let (mut after, mut limits) = (*row, [4; 35]);
                after[discard.card().index()] -= 1;
                limits[discard.card().index()] -= 1;
                let ours = (discard.distance().draws(), discard.useful().bits());
                assert_eq!(ours, peers::shanten_dp_useful(&after, &limits), "{hand} less {}", discard.card());
            }
        }
    }
}

pub fn mid_game(rules: &Rules, games: &[MidGame]) {
    for game in games {
        let position = game.position();
        let (distance, useful) = peers::shanten_dp_useful(&game.hand, &game.limits);
        assert_eq!(rules.distance(&position).unwrap().draws(), distance, "{position}");
        if !position.hand().has_drawn() {
            assert_eq!(rules.useful(&position).unwrap().bits(), useful, "{position}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deals::Deal;

    #[test]
    fn mhing_agrees_with_the_peers() {
        for deal in Deal::ALL {
            for size in [1, 2, 4, 5, 7, 8, 10, 11, 13, 14] {
                bare_hands(&Rules::riichi(), &deal.rows(20_000, size));
            }
            for size in [13, 14] {
                mid_game(&Rules::riichi(), &deal.mid_game(10_000, size));
            }
        }
    }
}
