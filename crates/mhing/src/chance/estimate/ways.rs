//! Follows the usual way to finish a hand and the others side by side, and guesses how soon any hand is finished.

use super::features::{FAR, FEATURES, describer};
use super::guess::Guess;
use super::network::Network;
use crate::cards::{Distance, Error, Hand};
use crate::chance::prospect::{Gauge, Prospect, Throw};
use crate::chance::turn::Turn;

/// Finds the two paces of a [`Guess`] at any finished hand.
pub type PaceNetwork = Network<FEATURES, 2>;

pub(in crate::chance) struct Ways<'a> {
    network: &'a PaceNetwork,
    /// The cards left at the first turn.
    deck: u32,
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
        let ((usual, other), deck) = (gauge.ways()?, turn.left.weights.total());
        let by_other = other.as_ref().map_or(Ok(Prospect::NONE), |way| way.prospect(&turn.hand, &turn.thrown))?;
        let features =
            describer(gauge, &turn.left, deck)(&turn.hand, [usual.prospect(&turn.hand, &turn.thrown)?, by_other]);
        let other = other.filter(|_| by_other.distance.0 - turn.prospect.distance.0 < FAR);
        let guess = Guess::new(network.answer(&network.units(&features)), turn.prospect.distance.0);
        let (throws, other_after) = (Default::default(), [Prospect::NONE; 35]);
        Ok(Ways { network, deck, usual, other, features, guess, throws, other_after })
    }

    /// Finds where each discard leaves a hand that has just drawn, and gives the least distance by each way.
    pub(super) fn weigh(&mut self, drawn: &Turn) -> Result<[Distance; 2], Error> {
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
    pub(super) fn throws(&self) -> impl Iterator<Item = (Throw, [Prospect; 2])> {
        self.throws[0].iter().map(|&Throw { card, after }| {
            let other = self.other_after[card.index()];
            (Throw { card, after: after.or(other) }, [after, other])
        })
    }

    /// Describes and guesses the hands that this one's discards leave.
    pub(super) fn guesser(&self, drawn: &Turn) -> impl Fn(&Hand, [Prospect; 2]) -> ([f32; FEATURES], Guess) {
        let describe = describer(&self.usual, &drawn.left, self.deck);
        move |hand, ways| {
            let features = describe(hand, ways);
            let paces = self.network.answer(&self.network.units(&features));
            (features, Guess::new(paces, ways[0].or(ways[1]).distance.0))
        }
    }
}
