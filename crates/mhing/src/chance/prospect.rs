//! How near hands are to a finished one. Whatever the goal, no win is nearer.

use std::cmp::Ordering;

use crate::cards::{Card, CardSet, Counts, Distance, Error, Hand, Position};
use crate::rules::Rules;

/// How near a hand about to draw is to a finished one.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub(super) distance: Distance,
    pub(super) useful: CardSet,
}

impl Prospect {
    pub(super) const NONE: Prospect = Prospect { distance: Distance::UNWINNABLE, useful: CardSet::EMPTY };

    /// The cards that finish the hand.
    pub(super) fn finishing(&self) -> CardSet {
        self.useful.only_if(self.distance.0 == 1)
    }

    pub(super) fn is_within(&self, draws: usize) -> bool {
        usize::from(self.distance.0) <= draws
    }

    /// The prospect when either of two ways will do.
    pub(super) fn or(self, other: Prospect) -> Prospect {
        match self.distance.cmp(&other.distance) {
            Ordering::Less => self,
            Ordering::Equal => Prospect { useful: self.useful | other.useful, ..self },
            Ordering::Greater => other,
        }
    }
}

/// A discard and where it leaves the hand.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    pub(super) card: Card,
    pub(super) after: Prospect,
}

/// Answers for the hands that can follow from one position. `thrown` are the cards seen since that position.
pub(super) struct Gauge<'a> {
    pub(super) rules: Rules,
    pub(super) start: &'a Position,
}

impl<'a> Gauge<'a> {
    pub(super) fn new(rules: &Rules, start: &'a Position) -> Gauge<'a> {
        Gauge { rules: rules.clone(), start }
    }

    fn position(&self, hand: &Hand, thrown: &Counts) -> Result<Position, Error> {
        self.with_melds(Position::new(*hand).with_seen_counts(&self.start.seen.plus(thrown).to_array())?)
    }

    fn with_melds(&self, position: Position) -> Result<Position, Error> {
        self.start.melds().iter().copied().try_fold(position, Position::with_meld)
    }

    pub(super) fn is_finished(&self, hand: Hand) -> Result<bool, Error> {
        Ok(self.rules.distance(&self.with_melds(Position::new(hand))?)? == Distance::FINISHED)
    }

    pub(super) fn prospect(&self, hand: &Hand, thrown: &Counts) -> Result<Prospect, Error> {
        let position = self.position(hand, thrown)?;
        Ok(Prospect { distance: self.rules.distance(&position)?, useful: self.rules.useful(&position)? })
    }

    /// Appends each discard of a hand that has just drawn, nearest first, and then by more useful cards.
    pub(super) fn throws(&self, hand: &Hand, thrown: &Counts, throws: &mut Vec<Throw>) -> Result<(), Error> {
        throws.extend(self.rules.discards(&self.position(hand, thrown)?)?.iter().map(|discard| Throw {
            card: discard.card(),
            after: Prospect { distance: discard.distance(), useful: discard.useful() },
        }));
        Ok(())
    }

    /// The gauge of the first shape, and of the rest if there are any. The estimate follows both, since the nearer is
    /// not always the likelier.
    pub(super) fn ways(&self) -> Result<(Self, Option<Self>), Error> {
        let way = |rules| Gauge { rules, start: self.start };
        let (first, rest) = (self.rules.shapes().take(1), self.rules.shapes().skip(1));
        let others = rest.clone().next().map(|_| self.rules.clone().with_shapes(rest)).transpose()?;
        Ok((way(self.rules.clone().with_shapes(first)?), others.map(way)))
    }

    /// The cards that stand for any other.
    pub(super) fn jokers(&self) -> CardSet {
        self.rules.wild() | CardSet::JOKER
    }
}
