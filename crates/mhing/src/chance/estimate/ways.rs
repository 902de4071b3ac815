//! Follows the usual way to finish a hand and the others side by side, and guesses how soon any hand is finished.

use super::features::{FAR, FEATURES, describe};
use super::guess::Guess;
use super::network::Network;
use crate::cards::{Distance, Error, Hand};
use crate::chance::prospect::{Gauge, Prospect, Throw};
use crate::chance::turn::Turn;

/// Finds the two paces and the detour of a [`Guess`] at any finished hand.
pub type PaceNetwork = Network<FEATURES, 3>;

pub(in crate::chance) struct Ways<'a> {
    network: &'a PaceNetwork,
    usual: Gauge<'a>,
    /// `None` if the other ways are too far to matter.
    other: Option<Gauge<'a>>,
    /// The first turn's.
    #[cfg_attr(not(feature = "unstable"), expect(dead_code, reason = "only fitting reads them"))]
    pub(in crate::chance) features: [f32; FEATURES],
    pub(in crate::chance) guess: Guess,
    /// After [`weigh`](Ways::weigh): the discards by the usual way and by the others, each the best first.
    throws: [Vec<Throw>; 2],
    other_after: [Prospect; 35],
}

impl<'a> Ways<'a> {
    /// For the hands that follow from this turn.
    pub(in crate::chance) fn new(gauge: &Gauge<'a>, turn: &Turn, network: &'a PaceNetwork) -> Result<Self, Error> {
        let (usual, other) = gauge.ways()?;
        let by_other = other.as_ref().map_or(Ok(Prospect::NONE), |way| way.prospect(&turn.hand, &turn.thrown))?;
        let ways = [usual.prospect(&turn.hand, &turn.thrown)?, by_other];
        let (features, guess) = judge(network, &usual, turn, &turn.hand, ways);
        let other = other.filter(|_| by_other.distance.0 - turn.prospect.distance.0 < FAR);
        let (throws, other_after) = (Default::default(), [Prospect::NONE; 35]);
        Ok(Ways { network, usual, other, features, guess, throws, other_after })
    }

    /// Finds where each discard leaves a hand that has just drawn, and gives the least distance by each way.
    pub(in crate::chance) fn weigh(&mut self, drawn: &Turn) -> Result<[Distance; 2], Error> {
        let [by_usual, by_other] = &mut self.throws;
        by_other.drain(..).for_each(|throw| self.other_after[throw.card.index()] = Prospect::NONE);
        by_usual.clear();
        self.usual.throws(&drawn.hand, &drawn.thrown, by_usual)?;
        if let Some(other) = &self.other {
            other.throws(&drawn.hand, &drawn.thrown, by_other)?;
        }
        by_other.iter().for_each(|throw| self.other_after[throw.card.index()] = throw.after);
        Ok(self.throws.each_ref().map(|throws| throws.first().map_or(Distance::UNWINNABLE, |t| t.after.distance)))
    }

    /// Each discard that was weighed, with where it leaves the hand by each way.
    pub(in crate::chance) fn throws(&self) -> impl Iterator<Item = (Throw, [Prospect; 2])> {
        self.throws[0].iter().map(|&Throw { card, after }| {
            let other = self.other_after[card.index()];
            (Throw { card, after: after.or(other) }, [after, other])
        })
    }

    /// Describes and guesses the hands that this one's discards leave.
    pub(in crate::chance) fn guesser(&self, drawn: &Turn) -> impl Fn(&Hand, [Prospect; 2]) -> ([f32; FEATURES], Guess) {
        move |hand, ways| judge(self.network, &self.usual, drawn, hand, ways)
    }
}

/// Describes and guesses a hand. Wider vectors do the same sums in the same order.
fn judge(
    network: &PaceNetwork,
    gauge: &Gauge,
    turn: &Turn,
    hand: &Hand,
    ways: [Prospect; 2],
) -> ([f32; FEATURES], Guess) {
    gauge.rules.engine.cpu.run(
        #[inline(always)]
        || {
            let features = describe(gauge, turn, hand, ways);
            (features, Guess::new(network.answer(&network.units(&features)), ways[0].or(ways[1]).distance.0))
        },
    )
}
