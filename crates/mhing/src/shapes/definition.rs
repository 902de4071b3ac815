//! All that the engine knows of a shape.

use super::rows::Rows;
use super::sets_and_pair::SetsAndPair;
use super::stock::{Cheapest, Stock};
use super::walk::Walk;
use crate::simd::Vector;

/// The facts of a position that decide which shapes it can make at all.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// How many sets the concealed cards would make beside a pair: 4 for 13 or 14 cards.
    pub(crate) sets: usize,
    pub(crate) melds: usize,
    /// Whether some meld can only be a sequence.
    pub(crate) has_sequence: bool,
}

impl Frame {
    #[inline(always)]
    pub(crate) fn without_melds(sets: usize) -> Frame {
        Frame { sets, melds: 0, has_sequence: false }
    }

    /// 13 or 14 concealed cards, and no melds.
    #[inline(always)]
    pub(super) fn is_whole_hand(self) -> bool {
        (self.sets == 4) & (self.melds == 0)
    }
}

/// The decks for which [`Definition::missing_in_rows`] is exact, among those for which the closed form is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum VectorForm {
    None,
    AnyDeck,
    /// Four copies of every kind, and no jokers.
    FullDeck,
}

/// One winning shape. Its name, its frames and its walks define it. The rest only make it fast, and may be left out.
pub(crate) trait Definition {
    const NAME: &'static str;
    const WALKS: usize = 1;

    fn applies(frame: Frame) -> bool;

    fn walk(number: usize, sets: usize) -> Walk;

    /// Lets the engine use its tables and its sweep.
    const SETS_AND_PAIR: Option<SetsAndPair> = None;

    /// The most copies of one kind in a finished hand. It bounds the jokers that the closed form's hand can need.
    const MOST_COPIES: u8 = u8::MAX;

    /// Whether the closed form is a few instructions with no branch, and so belongs in the hottest code.
    const IS_LIGHT: bool = false;

    /// Whether the stock's limits may leave a finished hand. If not, the closed form's answer is ignored.
    #[inline(always)]
    fn is_possible(_: &Stock) -> bool {
        true
    }

    /// Whether every finished hand plainly lacks more than `to_match` cards. It is asked first, so it should be quicker than
    /// the closed form, and nearly always true.
    #[inline(always)]
    fn is_out_of_reach(_: &Stock, _to_match: u8) -> bool {
        false
    }

    /// Whether the closed form is exact for the stock's limits. If not, it is still a lower bound.
    #[inline(always)]
    fn closed_form_is_exact(_: &Stock) -> bool {
        false
    }

    /// The cheapest finished hands within the stock's limits. If they cannot change an answer that lacks
    /// `to_match` cards, any lower bound that cannot either will do.
    #[inline(always)]
    fn closed_form<const USEFUL: bool>(_: &Stock, _to_match: u8) -> Cheapest {
        Cheapest::lacking(0)
    }

    const VECTOR_FORM: VectorForm = VectorForm::None;

    /// What each row lacks, or 128 and more for a row of a size that cannot make the shape.
    #[inline(always)]
    fn missing_in_rows<V: Vector>(rows: &Rows<V>) -> V {
        rows.all(128)
    }
}
