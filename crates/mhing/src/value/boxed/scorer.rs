//! Boxed Mhing's credits and points, and bounds on the credits.

use super::credits::{self, Credit, Hand};
use crate::cards::{CardSet, Error};
use crate::shapes::Shape;
use crate::value::ceiling::{Prospect, reaching, when};
use crate::value::form::{Form, Sets};
use crate::value::kinds::{Kinds, TWO_FIVE_EIGHT, ranks};
use crate::value::pattern::Found;
use crate::value::terms::Terms;
use crate::value::verdict::Verdict;

pub(in crate::value) struct Boxed {
    pub(in crate::value) flowers: u32,
}

const fn credits(pattern: Credit) -> u32 {
    pattern.value(false)
}

impl Boxed {
    pub(in crate::value) fn new(terms: &Terms) -> Result<Boxed, Error> {
        Ok(Boxed { flowers: terms.flowers()? })
    }

    pub(in crate::value) fn judge(&self, form: &Form, verdict: &mut Verdict) {
        let (hand, found) = (Hand::new(form), &mut verdict.found);
        credits::whole_hands(&hand, found);
        if found.value == 0 {
            credits::of_all_cards(&hand, found);
            credits::of_sets(&hand, found);
        }
        verdict.points = points(verdict.value() + self.flowers);
    }

    /// The credits of the sets are exact. The honour triplets count even where a pattern would replace them.
    #[inline(always)]
    pub(in crate::value) fn promising_pairs(sets: &Sets, pairs: CardSet, worth: u32) -> CardSet {
        let (kinds, mut found) = (sets.kinds(), Found::default());
        credits::of_sets(&Hand { shape: Shape::Standard, sets, pair: CardSet::EMPTY, kinds }, &mut found);
        let honour_triplets = sets.all().iter().filter(|set| set.tripled().meets(CardSet::HONOURS)).count() as u32;
        let of_sets = found.value + honour_triplets * credits(Credit::HonourTriplet);
        reaching(worth, pairs, |next| {
            let hand = Prospect { kinds, next };
            // A hand has only one of these four.
            let suits = when(hand.may_be_one_suit_with(CardSet::EMPTY), credits(Credit::OneSuit))
                .max(when(hand.may_have_all_types(), credits(Credit::AllTypes)))
                .max(when(hand.may_be_one_suit_with(CardSet::HONOURS), credits(Credit::OneSuitHonours)))
                .max(when(hand.may_lack_a_suit_and(CardSet::HONOURS), credits(Credit::TwoSuits)));
            of_sets
                + suits
                + when(hand.may_lie_in(ranks(1, 5)) | hand.may_lie_in(ranks(5, 9)), credits(Credit::HighOrLow))
                + when(next.meets(TWO_FIVE_EIGHT), credits(Credit::Pair258))
        })
    }

    /// For a shape that has fewer than four sets.
    pub(in crate::value) fn ceiling_of_shape(shape: Shape) -> u32 {
        match shape {
            Shape::SevenPairs | Shape::AnySevenPairs => credits(Credit::SevenPairs),
            Shape::NothingConnects | Shape::HonoursAndKnitted => credits(Credit::NothingConnectsHonours),
            // A knit and the thirteen orphans have all the suits, and both 1s and 9s.
            _ => credits(Credit::AllTypes),
        }
    }
}

/// 2, 4, 8 and 16 for 1 to 4 credits; 32 for 5 to 7; then double for every three more, up to 131,072.
pub(in crate::value) fn points(credits: u32) -> u32 {
    match credits {
        0 => 0,
        1..=4 => 1 << credits,
        _ => 32 << ((credits - 5) / 3).min(12),
    }
}
