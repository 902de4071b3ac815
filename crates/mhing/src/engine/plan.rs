//! When the tables are exact under some rules, and the fastest path: a hand with no melds and nothing seen.
//! `docs/algorithm.md` has the reasons.

use super::lookup::{Ahead, Lookup};
use super::problem::{Best, Outlook};
use super::special::{self, Limits};
use super::tables::{self, Tables};
use crate::card::JOKER;
use crate::counts::Counts;
use crate::rules::{COPIES, ENDLESS, Shapes};
use crate::{Card, CardSet, Hand, Rules, Shape};

/// A finished hand has at most 15 kinds beside any one group, so with this many a free kind is always left.
const ENOUGH_KINDS: usize = 16;

/// What the tables can do under some rules.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) tables: &'static Tables,
    /// Whether a finished hand may have a fifth copy, so that the tables are the endless ones.
    pub(crate) fifth_copies: bool,
    pub(crate) loose_characters: bool,
    /// The shapes without sets that the deck allows.
    pub(crate) special: Shapes,
    /// The most copies that the deck and a key allow, and the same with room for a draw.
    pub(crate) most: [Counts; 2],
    /// The tables are exact for hands of up to this many cards with nothing on the table.
    pub(crate) longest: usize,
    pub(crate) natural: Counts,
    deck: Counts,
    limits: Limits,
    joker_kinds: CardSet,
    /// All the deck's jokers and wild cards.
    jokers: u8,
    endless: bool,
}

impl Plan {
    /// `None` if the tables do not fit the deck or the shapes.
    pub(crate) fn new(rules: &Rules) -> Option<Plan> {
        let (kinds, wild) = (rules.kinds & CardSet::NATURAL, rules.wild());
        let suits = [CardSet::CHARACTERS, CardSet::DOTS, CardSet::BAMBOO];
        let loose_characters = ((kinds & suits[0]) - CardSet::ORPHANS).is_empty();
        let is_regular = |suit: &CardSet| (*suit - kinds).is_empty() || (*suit & kinds).is_empty();
        let fits = rules.shape_set().has(Shape::Standard)
            && suits[usize::from(loose_characters)..].iter().all(is_regular)
            && suits.iter().all(|&suit| (suit & wild).len() <= 1)
            && (kinds - wild).len() >= ENOUGH_KINDS
            && (kinds == CardSet::NATURAL || !rules.shape_set().has(Shape::NothingConnects));

        let jokers = rules.deck.total_of(rules.joker_kinds()).min(ENDLESS.into()) as u8;
        let fifth_copies = rules.is_endless() || jokers > 0 && !rules.no_fifth_copy();
        let most = |digit| {
            let mut most = Counts::each(kinds, digit);
            most[JOKER] = 17;
            most.min(&rules.deck)
        };
        let is_possible = |&shape: &Shape| shape != Shape::ThirteenOrphans || (CardSet::ORPHANS - kinds).is_empty();
        let mut plan = Plan {
            tables: if fifth_copies { &tables::ENDLESS } else { &tables::FOUR_COPIES },
            fifth_copies,
            loose_characters,
            special: Shapes::new(rules.shapes().filter(is_possible)).without_sets(),
            most: [most(7), most(6)],
            longest: 0,
            natural: rules.natural,
            deck: rules.deck,
            limits: Limits::new(Counts::each(kinds, if fifth_copies { ENDLESS } else { COPIES })),
            joker_kinds: rules.joker_kinds(),
            jokers,
            endless: rules.is_endless(),
        };
        plan.longest = (0..=5).filter(|&sets| plan.is_exact(sets, jokers, 0)).map(|sets| 3 * sets + 2).max()?;
        fits.then_some(plan)
    }

    /// Whether the tables are exact with this many jokers held or left, and this many natural cards out of reach.
    #[inline(always)]
    pub(crate) fn is_exact(&self, sets: usize, budget: u8, gone: u32) -> bool {
        let most_blocked = if self.fifth_copies {
            sets as u32 + gone.saturating_sub(1)
        } else {
            gone + u32::from(COPIES) * (self.joker_kinds.len() as u32 - 1)
        };
        self.endless || most_blocked <= budget.into()
    }

    #[inline(always)]
    pub(crate) fn lookup(&self, held: &Counts, sets: usize) -> Lookup {
        Lookup::new(self.tables, self.loose_characters, held, sets)
    }

    /// `None` if the hand is not for this path, which includes every hand that the deck cannot give.
    #[inline(always)]
    pub(crate) fn bare<const WANTED: bool>(&self, hand: &Hand) -> Option<Bare<'_>> {
        if hand.len() > self.longest || !hand.counts.within(&self.most[usize::from(WANTED)]) {
            return None;
        }
        let (held, jokers) = match self.jokers {
            0 => (hand.counts, 0),
            _ => (hand.counts.min(&self.natural), hand.counts.minus(&self.natural).total() as u8),
        };
        let special = if hand.sets() == 4 { self.special } else { Shapes::NONE };
        let left = if self.endless { self.deck.min(&Counts::ONES) } else { self.deck.minus(&hand.counts) };
        Some(Bare { plan: self, held, left, jokers, sets: hand.sets(), special })
    }
}

/// A hand with no melds and nothing seen, for which the tables are exact.
pub(crate) struct Bare<'a> {
    plan: &'a Plan,
    held: Counts,
    pub(crate) left: Counts,
    jokers: u8,
    sets: usize,
    special: Shapes,
}

impl Bare<'_> {
    #[inline(always)]
    pub(crate) fn outlook<const WANTED: bool>(&self) -> Outlook {
        let standard = self.plan.lookup(&self.held, self.sets).best::<WANTED>();
        self.finish(standard.or(special::best::<WANTED>(self.special, &self.held, &self.plan.limits)), self.jokers)
    }

    #[inline(always)]
    pub(crate) fn ahead(&self) -> Ahead {
        self.plan.lookup(&self.held, self.sets).ahead()
    }

    /// `None` if the tables are no longer exact once this card is seen.
    #[inline(always)]
    pub(crate) fn after_discard(&self, ahead: &Ahead, card: Card) -> Option<Outlook> {
        let plan = self.plan;
        if plan.joker_kinds.contains(card) {
            let best = ahead.best().or(special::best::<true>(self.special, &self.held, &plan.limits));
            return plan.is_exact(self.sets, plan.jokers - 1, 0).then(|| self.finish(best, self.jokers - 1));
        }
        let marked = plan.jokers == 0 && !plan.endless;
        if !marked && !plan.is_exact(self.sets, plan.jokers, 1) {
            return None;
        }
        let mut limits = plan.limits;
        if marked {
            limits.copies = limits.copies.minus(&Counts::one(card));
        }
        let special = special::best::<true>(self.special, &self.held.minus(&Counts::one(card)), &limits);
        Some(self.finish(ahead.best_without(card, marked).or(special), self.jokers))
    }

    #[inline(always)]
    fn finish(&self, best: Best, jokers: u8) -> Outlook {
        best.outlook(jokers, self.plan.joker_kinds, self.left.over(0))
    }
}
