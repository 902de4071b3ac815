//! The three scorers behind one face.

use super::boxed::scorer::{Boxed, points};
use super::form::{Form, Sets};
use super::mcr::table::{LEAST_FAN, Mcr};
use super::riichi::scorer::{can_be_outranked, least_rival};
use super::riichi::table::Riichi;
use super::tally::Tally;
use super::terms::Terms;
use super::unit::Unit;
use super::verdict::{Payments, Verdict, total};
use crate::cards::{Card, CardSet, Condition, Error};
use crate::rules::Rules;
use crate::shapes::Shape;

/// A game's scorer, under certain circumstances.
pub(super) enum Game<'a> {
    Boxed(Boxed),
    Riichi(Riichi<'a>),
    Mcr(Mcr<'a>),
}

impl<'a> Game<'a> {
    #[inline(always)]
    pub(super) fn new(rules: &Rules, unit: Unit, terms: Terms<'a>) -> Result<Game<'a>, Error> {
        Ok(match unit {
            Unit::Credits => Game::Boxed(Boxed::new(&terms)?),
            Unit::Han => Game::Riichi(Riichi::new(rules, terms)?),
            Unit::Fan => Game::Mcr(Mcr::new(terms, rules.deck().joker_kinds)?),
        })
    }

    /// The value of a reading won on this natural card, with this many red fives among its concealed cards.
    #[inline(always)]
    pub(super) fn judge(&self, form: &Form, win: Card, red_fives: u8) -> Verdict {
        let mut verdict = Verdict::default();
        self.fill_in(form, win, red_fives, &mut verdict);
        verdict
    }

    /// [`judge`](Game::judge), into a default verdict. A copy of one that was just written byte by byte would stall.
    #[inline(always)]
    pub(super) fn fill_in(&self, form: &Form, win: Card, red_fives: u8, verdict: &mut Verdict) {
        match self {
            Game::Boxed(boxed) => boxed.judge(form, verdict),
            _ if self.has_fifth_copy(form) => {}
            Game::Riichi(riichi) => riichi.judge(form, win, red_fives, verdict),
            Game::Mcr(mcr) => mcr.judge(form, win, verdict),
        }
    }

    /// Whether the winning card, the winds and the number of copies bear on a value. In boxed Mhing none does.
    #[inline(always)]
    pub(super) fn is_mahjong(&self) -> bool {
        !matches!(self, Game::Boxed(_))
    }

    /// Whether a kind that comes five times leaves this reading without value.
    #[inline(always)]
    pub(super) fn has_fifth_copy(&self, form: &Form) -> bool {
        self.is_mahjong() && !form.all.five_or_more().is_empty()
    }

    /// The red fives among the concealed cards, in a game that counts them.
    #[inline(always)]
    pub(super) fn red_fives(&self) -> u8 {
        if let Game::Riichi(riichi) = self { riichi.held_red_fives } else { 0 }
    }

    /// The flowers, in a game that counts them.
    pub(super) fn flowers(&self) -> u32 {
        match self {
            Game::Boxed(boxed) => boxed.flowers,
            Game::Riichi(_) => 0,
            Game::Mcr(mcr) => mcr.flowers,
        }
    }

    /// Who pays for a legal win. In boxed Mhing nobody does: the points are written down.
    #[inline(always)]
    pub(super) fn payments(&self, verdict: &Verdict) -> Payments {
        match self {
            Game::Boxed(_) => [None; 2],
            Game::Riichi(riichi) => riichi.payments(verdict),
            Game::Mcr(mcr) => mcr.payments(verdict),
        }
    }

    /// The points for a win of this value, with 30 fu in riichi, or 0 if that is no legal win.
    pub(super) fn usual_points(&self, value: u32) -> u32 {
        let mut verdict = Verdict { fu: 30, ..Verdict::default() };
        verdict.found.value = value;
        match self {
            Game::Boxed(boxed) => points(value + boxed.flowers),
            Game::Mcr(_) if value < LEAST_FAN => 0,
            _ => total(self.payments(&verdict)),
        }
    }

    /// The least value with which another reading of the same hand can outrank this one.
    #[inline(always)]
    pub(super) fn least_rival(&self, verdict: &Verdict) -> u32 {
        if matches!(self, Game::Riichi(_)) { least_rival(verdict) } else { verdict.value() + 1 }
    }

    /// Whether the circumstances rule out some winning cards.
    pub(super) fn limits_the_win(&self) -> bool {
        match self {
            Game::Boxed(_) => false,
            Game::Riichi(riichi) => riichi.terms.has(Condition::RobbedKong),
            Game::Mcr(mcr) => mcr.terms.has(Condition::RobbedKong) || mcr.terms.has(Condition::LastCopy),
        }
    }

    /// Whether a hand can be worth less than `worth` although one of its readings is worth that.
    pub(super) fn can_mislead(&self, worth: u32) -> bool {
        self.limits_the_win() || matches!(self, Game::Riichi(_)) && can_be_outranked(worth)
    }

    /// The condition, if any, that rules out a win on this natural card, of which the concealed cards have `copies`.
    #[inline(always)]
    pub(super) fn forbids_win(&self, win: Card, copies: u8) -> Option<Condition> {
        match self {
            Game::Riichi(Riichi { terms, .. }) | Game::Mcr(Mcr { terms, .. })
                if terms.cannot_be_robbed(win, copies) =>
            {
                Some(Condition::RobbedKong)
            }
            Game::Mcr(mcr) if mcr.terms.has(Condition::LastCopy) && copies > 1 => Some(Condition::LastCopy),
            _ => None,
        }
    }

    /// Those of `pairs` with which these four sets may be worth `worth`.
    #[inline]
    pub(super) fn promising_pairs(&self, sets: &Sets, pairs: CardSet, worth: u32) -> CardSet {
        match self {
            _ if worth == 0 => pairs,
            Game::Boxed(_) => Boxed::promising_pairs(sets, pairs, worth),
            Game::Riichi(riichi) => riichi.promising_pairs(sets, pairs, worth),
            Game::Mcr(mcr) => mcr.promising_pairs(sets, pairs, worth),
        }
    }

    /// The most that seven pairs can be worth which begin with these cards and have `to_go` more.
    pub(super) fn ceiling_of_pairs(&self, cards: &Tally, to_go: u8) -> u32 {
        match self {
            Game::Boxed(_) => Boxed::ceiling_of_shape(Shape::SevenPairs),
            Game::Riichi(riichi) => riichi.ceiling_of_pairs(cards, to_go),
            Game::Mcr(mcr) => mcr.ceiling_of_pairs(cards, to_go),
        }
    }

    /// The most that a hand of this shape can be worth, which is neither four sets nor seven pairs.
    pub(super) fn ceiling_of_shape(&self, shape: Shape) -> u32 {
        match self {
            Game::Boxed(_) => Boxed::ceiling_of_shape(shape),
            Game::Riichi(riichi) => riichi.ceiling_of_shape(shape),
            Game::Mcr(mcr) => mcr.ceiling_of_shape(shape),
        }
    }
}
