//! What can still be drawn.

use std::fmt;

use crate::counts::Counts;
use crate::{Card, CardSet};

/// The copies of each card that can still be drawn: the deck less the hand, the melds and the seen cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Left {
    /// One of each kind for an endless deck, since every kind is then as likely as any other.
    pub(crate) weights: Counts,
    pub(crate) endless: bool,
}

impl Left {
    /// The copies left of this card, or `None` if they are endless.
    #[inline]
    pub fn of(&self, card: Card) -> Option<u8> {
        let copies = self.weights[card.index()];
        (!self.endless || copies == 0).then_some(copies)
    }

    /// The copies left of these cards in all, or the number of kinds for an endless deck. "More useful cards" always
    /// means more by this measure.
    #[inline]
    pub fn total(&self, cards: CardSet) -> u32 {
        self.weights.total_of(cards)
    }

    /// The cards of which any are left.
    #[inline]
    pub fn cards(&self) -> CardSet {
        self.weights.over(0)
    }
}

impl fmt::Debug for Left {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.cards().iter().map(|card| (card, self.of(card)))).finish()
    }
}
