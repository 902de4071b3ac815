//! The han, fu and points of one reading.

use super::facts::Facts;
use super::payments::{MANGAN, YAKUMAN};
use super::table::Riichi;
use super::yaku;
use crate::cards::Card;
use crate::value::form::Form;
use crate::value::verdict::{Verdict, total};

impl Riichi<'_> {
    #[inline]
    pub(in crate::value) fn judge(&self, form: &Form, win: Card, held_red_fives: u8, verdict: &mut Verdict) {
        let hand = Facts::new(self, form, win, held_red_fives);
        yaku::yakuman(&hand, &mut verdict.found);
        verdict.is_yakuman = verdict.value() > 0;
        if !verdict.is_yakuman {
            yaku::of_the_win(&hand, &mut verdict.found);
            yaku::of_the_cards(&hand, &mut verdict.found);
            if verdict.value() > 0 {
                yaku::dora(&hand, &mut verdict.found);
            }
        }
        verdict.fu = hand.fu(verdict.is_yakuman);
        verdict.points = total(self.payments(verdict));
    }
}

/// The least value with which a reading can outrank this one. Below mangan fu can make up for han, and a true yakuman
/// outranks any number of han.
pub(in crate::value) fn least_rival(best: &Verdict) -> u32 {
    match best.value() {
        han if best.is_yakuman => han,
        ..MANGAN => 1,
        han => han.min(YAKUMAN),
    }
}

/// Whether a reading with this many han or more can be outranked by one with fewer.
pub(in crate::value) fn can_be_outranked(han: u32) -> bool {
    (2..MANGAN).contains(&han) || han > YAKUMAN
}
