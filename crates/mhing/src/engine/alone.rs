//! The fastest path: a hand with no melds and nothing seen, straight from the plenty tables and the closed forms.

use super::answer::{AfterDiscards, DistanceAndUseful, Draws};
use super::deck::Deck;
use super::plenty::Plenty;
use crate::cards::{CardSet, Counts, Distance, Hand};
use crate::shapes::{Cheapest, DISTANCE_ONLY, Definition, Shapes, Standard, Stock, WITH_USEFUL, for_each_shape};

/// How some rules answer a hand alone. The strategy makes one only where that is exact.
#[derive(Clone, Copy)]
pub(super) struct AloneSetup {
    pub(super) plenty: Plenty,
    /// By number of sets, the shapes to take from their closed forms.
    pub(super) closed_forms: [Shapes; 8],
    /// Those for any number of sets.
    pub(super) all_closed_forms: Shapes,
    /// The most copies of each kind in a finished hand, and the kinds with at least one, two and three.
    pub(super) limits: Counts,
    pub(super) limit_kinds: [CardSet; 3],
    pub(super) is_full_deck: bool,
    /// The most copies that both the deck and a key allow, and the same with room for a draw.
    pub(super) most_held: Counts,
    pub(super) most_held_before_draw: Counts,
    /// The longest hands for which it is exact: as they are, after a natural discard, and after a joker is thrown.
    pub(super) longest: usize,
    pub(super) longest_for_discard: usize,
    pub(super) longest_for_joker_discard: usize,
    /// Whether a discard leaves only three copies for a finished hand, which the tables then mark.
    pub(super) marks_discards: bool,
}

#[derive(Clone, Copy)]
pub(super) struct HandAlone<'a> {
    setup: &'a AloneSetup,
    held: Counts,
    draws: Draws,
    sets: usize,
    closed_forms: Shapes,
    standard: &'a Standard<'a>,
}

impl<'a> HandAlone<'a> {
    /// The hand must be within the setup's bounds. Only the closed forms in `compiled` end up in the code.
    #[inline(always)]
    pub(super) fn new(
        deck: &Deck,
        setup: &'a AloneSetup,
        hand: &Hand,
        compiled: Shapes,
        standard: &'a Standard,
    ) -> HandAlone<'a> {
        let jokers_held = if deck.jokers == 0 { 0 } else { hand.counts.min(&deck.joker_mask).total() as u8 };
        let drawable = deck.copies.above(&hand.counts) - deck.avoided;
        HandAlone {
            setup,
            held: hand.counts.min(&deck.natural_mask),
            draws: Draws { drawable, joker_kinds: deck.joker_kinds, jokers_held },
            sets: hand.sets(),
            closed_forms: setup.closed_forms[hand.sets() % 8].and(compiled),
            standard,
        }
    }

    #[inline(always)]
    pub(super) fn distance(&self) -> Distance {
        Distance(self.cheapest::<DISTANCE_ONLY>().missing - self.draws.jokers_held)
    }

    #[inline(always)]
    pub(super) fn with_useful(&self) -> DistanceAndUseful {
        self.draws.winnable_answer(self.cheapest::<WITH_USEFUL>())
    }

    #[inline(always)]
    fn cheapest<const USEFUL: bool>(&self) -> Cheapest {
        let mut cheapest = self.setup.plenty.lookup(&self.held, self.sets).cheapest::<USEFUL>();
        if !self.closed_forms.is_empty() {
            let stock = self.stock();
            for_each_shape!((_, S) in self.closed_forms => {
                cheapest = cheapest.or(S::closed_form::<USEFUL>(&stock, cheapest.missing));
            });
        }
        cheapest
    }

    /// Fills in the answer after each natural discard.
    #[inline(always)]
    pub(super) fn after_natural_discards(&self, after: &mut AfterDiscards) {
        let (stock, marks) = (self.stock(), self.setup.marks_discards);
        let [held, twice, _] = stock.held_kinds;
        // With no other copy held, even after the next draw the fourth copy of a discard is never needed.
        let missing = self.setup.plenty.lookup(&self.held, self.sets).after_discards(
            &self.held,
            twice.only_if(marks),
            #[inline(always)]
            |card, cheapest| after[card.index()] = self.draws.winnable_answer(cheapest),
        );
        for_each_shape!((_, S) in self.closed_forms => {
            // A discard makes the tables' shape lack at most one more card, and no shape fewer.
            if S::closed_form::<DISTANCE_ONLY>(&stock, missing + 1).missing <= missing + 1 {
                for card in held {
                    let after = &mut after[card.index()];
                    let to_match = after.distance().0 + self.draws.jokers_held;
                    let thrown = Stock { limit_kinds: stock.limit_kinds, ..stock.after_discard(card, held.only_if(marks)) };
                    *after = after.or(self.draws.winnable_answer(S::closed_form::<WITH_USEFUL>(&thrown, to_match)));
                }
            }
        });
    }

    #[inline(always)]
    pub(super) fn less_a_joker(&self) -> HandAlone<'a> {
        HandAlone { draws: Draws { jokers_held: self.draws.jokers_held - 1, ..self.draws }, ..*self }
    }

    #[inline(always)]
    fn stock(&self) -> Stock<'a> {
        let AloneSetup { limits, limit_kinds, is_full_deck, .. } = *self.setup;
        let (held, sets, standard) = (self.held, self.sets, self.standard);
        Stock { held, limits, held_kinds: held.tiers(), limit_kinds, sets, is_full_deck, standard }
    }
}
