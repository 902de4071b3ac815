//! All that the guess at a hand's points is told, and how a network's answer becomes that guess.

use super::logarithm::{exp, ln};
use super::tallies::Sums;
use crate::chance::estimate::features::{self, SHARED};
use crate::chance::estimate::guess::Guess;
use crate::chance::estimate::network::Network;

/// How many numbers describe a hand.
pub const POINT_FEATURES: usize = 20 + SHARED.len();

/// Finds a hand's worth, the mean prize of its wins, and the pace of the steps before the last.
pub type PointNetwork = Network<POINT_FEATURES, 3>;

/// What is known of a hand that a draw and a discard lead to.
#[derive(Clone, Copy)]
pub struct Facts {
    /// What the network is told. Every number is scaled to lie near 0 to 1.
    pub features: [f32; POINT_FEATURES],
    distance: u8,
    /// The logarithms of a rough worth and prize, to which the network adds.
    rough: [f64; 2],
}

/// What the targets say of one hand.
pub(super) struct View<'a> {
    pub(super) sums: &'a Sums,
    pub(super) distance: u8,
}

impl Facts {
    /// `before` is the hand whose targets were listed, as far as the distance `farthest` and in multiples of `unit`
    /// points. `plain` describes and guesses the new hand for any finished one.
    pub(super) fn new(
        [before, after]: [View; 2],
        (farthest, unit): (u8, f64),
        (described, plain): &([f32; features::FEATURES], Guess),
    ) -> Facts {
        // Each is named by the powers of its ease and its points.
        let [e3p2, e3, e3p1, e3p3, e5, e5p2, e5p5, e2p1] = after.sums.map(ln);
        let (flag, distance) = (|condition: bool| f64::from(u8::from(condition)), f64::from(after.distance));
        let own = [
            flag(after.distance == 1),
            flag(after.distance == 2),
            flag(after.distance == 3),
            distance / 4.0,
            (distance - f64::from(plain.distance)) / 2.0,
            distance - f64::from(before.distance),
            (f64::from(farthest) - distance) / 3.0,
            flag(plain.distance == 1),
            ln(plain.worth()) / 2.0 + 1.0,
            2.0 * plain.paces[0],
            plain.paces[1],
            e3 / 3.0 + 1.5,
            2.0 * (e3 / 3.0 - e5 / 5.0),
            e3p1 - e3,
            e3p2 - e3p1,
            e3p3 - e3p2,
            (e5p2 - e5) / 2.0,
            2.0 * (e3p3 / 3.0 - e5p5 / 5.0),
            (e2p1 - e3p1) / 2.0 - 1.0,
            (e3p2 - ln(before.sums[0])) / 3.0,
        ];
        let mut features = own.into_iter().map(|feature| feature as f32).chain(SHARED.map(|index| described[index]));
        Facts {
            features: std::array::from_fn(|_| features.next().unwrap_or_default()),
            distance: after.distance,
            rough: [e3p3 / 3.0, e3p2 - e3p1].map(|rough| rough + ln(unit)),
        }
    }

    /// The guess that a network's answer stands for.
    pub fn guess(&self, [worth, prize, pace]: [f64; 3]) -> Guess {
        let (worth, prize) = (exp(self.rough[0] + worth), exp(self.rough[1] + prize));
        let nearing = Guess::new([0.0, 1.0 / (1.0 + exp(-pace)), 0.0], self.distance).paces[1];
        let winning = (1..self.distance).fold(worth / prize, |wins, _| wins / nearing);
        let guess = Guess::new([winning, nearing, 0.0], self.distance);
        // The worth stands even if no pace can give those wins.
        Guess { prize: worth / guess.wins(), ..guess }
    }
}
