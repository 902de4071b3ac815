//! The fastest path: a hand with no melds and nothing seen, for which the tables and closed forms are exact.

use super::lookup::Ahead;
use super::plan::Plan;
use super::problem::{Best, Outlook};
use super::special::Held;
use crate::counts::Counts;
use crate::rules::Shapes;
use crate::{Card, CardSet, Distance, Hand};

#[derive(Clone, Copy)]
pub(crate) struct Bare<'a> {
    plan: &'a Plan,
    held: Counts,
    drawable: CardSet,
    jokers: u8,
    sets: usize,
    special: Shapes,
}

/// The work that a hand's discards share.
pub(crate) struct BeforeDiscards<'a> {
    bare: Bare<'a>,
    ahead: Ahead,
    held: Held,
    /// Whether the tables for a discard with no joker to replace it are needed.
    marked: bool,
    exact_after_natural: bool,
}

impl<'a> Bare<'a> {
    /// `None` if the hand is not for this path, which includes every hand that the deck cannot give.
    #[inline(always)]
    pub(crate) fn new<const WANTED: bool>(plan: &'a Plan, hand: &Hand) -> Option<Bare<'a>> {
        if hand.len() > plan.longest || !hand.counts.within(&plan.most[usize::from(WANTED)]) {
            return None;
        }
        let (held, jokers) = match plan.jokers {
            0 => (hand.counts, 0),
            _ => (hand.counts.min(&plan.natural), hand.counts.minus(&plan.natural).total() as u8),
        };
        let special = if hand.sets() == 4 { plan.special.shapes } else { Shapes::NONE };
        Some(Bare { plan, held, drawable: plan.deck.above(&hand.counts), jokers, sets: hand.sets(), special })
    }

    #[inline(always)]
    pub(crate) fn outlook<const WANTED: bool>(&self) -> Outlook {
        let standard = self.plan.lookup(&self.held, self.sets).best::<WANTED>();
        self.finish(standard.or(self.plan.special.best(self.special, &Held::new(&self.held))), self.jokers)
    }

    #[inline(always)]
    pub(crate) fn before_discards(mut self) -> BeforeDiscards<'a> {
        let (plan, held) = (self.plan, Held::new(&self.held));
        let lookup = plan.lookup(&self.held, self.sets);
        // A discard makes the standard shape lack at most one more card, and no shape fewer.
        self.special = plan.special.within(self.special, &held, lookup.best::<false>().missing + 1);
        let marked = plan.jokers == 0 && !plan.endless;
        let exact_after_natural = marked || plan.is_exact(self.sets, plan.jokers, 1);
        BeforeDiscards { bare: self, ahead: lookup.ahead(), held, marked, exact_after_natural }
    }

    #[inline(always)]
    fn finish(&self, best: Best, jokers: u8) -> Outlook {
        Outlook {
            distance: Distance(best.missing - jokers),
            useful: (best.wanted | self.plan.joker_kinds) & self.drawable,
        }
    }
}

impl BeforeDiscards<'_> {
    /// `None` if the tables are no longer exact once this card is seen.
    #[inline(always)]
    pub(crate) fn after_discard(&self, card: Card) -> Option<Outlook> {
        let Bare { plan, special, sets, jokers, .. } = self.bare;
        if plan.joker_kinds.contains(card) {
            let best = self.ahead.best_without(None, false).or(plan.special.best(special, &self.held));
            return plan.is_exact(sets, plan.jokers - 1, 0).then(|| self.bare.finish(best, jokers - 1));
        }
        if !self.exact_after_natural {
            return None;
        }
        let special = plan.special.best_without(special, &self.held, card, self.marked);
        Some(self.bare.finish(self.ahead.best_without(Some(card), self.marked).or(special), jokers))
    }
}
