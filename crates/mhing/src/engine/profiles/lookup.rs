//! Puts the profiles of a hand's parts together.

use super::layout::LACKING;
use super::parts::{self, Honours, Scarce, Suit, WHOLE_HAND};
use super::tables::{ProfileTables, SuitNumber};
use crate::cards::{Card, CardSet, Counts, PLACES};
use crate::engine::limits::{ExactSuit, LimitLookup};
use crate::engine::problem::Problem;
use crate::engine::rest::{Class, Rest, Rests};
use crate::engine::{scores, sweep};
use crate::shapes::{Cheapest, DISTANCE_ONLY, SetsAndPair, WITH_USEFUL};

const _: () = assert!(LACKING == scores::MISSING, "swept prices are merged with those of the tables");

/// The suits of a hand that have been read through the limit tables.
pub(crate) type ExactSuits = [Option<ExactSuit>; 3];

/// Where the profiles of a hand's suits lie. They are often out of the cache, so it pays to find them first.
///
/// The answers ignore jokers. Like those of the limit tables, they take a group of which nothing is held to be possible
/// somewhere, and need a problem of at most four sets, with at most four copies available.
#[derive(Clone, Copy)]
pub(crate) struct Profiles<'a, const USEFUL: bool> {
    tables: &'a ProfileTables,
    /// As octal digits.
    counts: [u32; 3],
    suits: [SuitNumber; 3],
}

impl<'a, const USEFUL: bool> Profiles<'a, USEFUL> {
    /// `None` if a suit is too long for the tables. The counts need not have been checked yet.
    #[inline(always)]
    pub(crate) fn find(tables: &'a ProfileTables, held: &Counts) -> Option<Self> {
        let [a, b, c, _] = held.octal();
        let suits = [tables.find::<USEFUL>(a)?, tables.find::<USEFUL>(b)?, tables.find::<USEFUL>(c)?];
        Some(Profiles { tables, counts: [a, b, c], suits })
    }

    /// `None` if a scarce card may matter.
    #[inline(always)]
    pub(crate) fn cheapest(&self, problem: &Problem) -> Option<Cheapest> {
        if USEFUL {
            let parts = self.parts(problem);
            return parts.cheapest(Rest::cheapest_lanes(parts.classes(), problem.sets));
        }
        let price =
            |suit: usize| parts::price(self.tables.witnesses(self.suits[suit]), Scarce::in_suit(suit, &problem.left));
        cheapest_by_price(self.tables, problem, [price(0), price(1), price(2)])
    }

    #[inline(always)]
    fn parts(&self, problem: &Problem) -> Parts<'a> {
        let (tables, [a, b, c], left) = (self.tables, self.suits, &problem.left);
        let suits = [
            Suit::new(tables, a, Scarce::in_suit(0, left)),
            Suit::new(tables, b, Scarce::in_suit(1, left)),
            Suit::new(tables, c, Scarce::in_suit(2, left)),
        ];
        Parts { suits, honours: Honours::new(tables, problem) }
    }
}

impl Profiles<'_, WITH_USEFUL> {
    /// The cheapest hands, with each suit in which a scarce card may matter read again through the limit tables. That can
    /// make other lanes the cheapest, so it then starts over. `exact` has the suits read so far, and gains the others.
    #[inline(always)]
    pub(crate) fn mended(&self, problem: &Problem, limits: &LimitLookup, exact: &mut ExactSuits) -> Option<Cheapest> {
        let parts = self.parts(problem);
        let mut classes = parts.classes();
        for (class, exact) in classes.iter_mut().zip(&*exact) {
            *class = exact.map_or(*class, |part| part.class);
        }
        'merge: loop {
            let (missing, lanes) = Rest::cheapest_lanes(classes, problem.sets);
            let mut wanted = parts.honours.lowering(lanes[3]);
            for (suit, exact) in exact.iter_mut().enumerate() {
                let ranks = match exact {
                    Some(part) => Some(part.lowering(lanes[suit])),
                    None if lanes[suit] & WHOLE_HAND != 0 => None,
                    None => parts.suits[suit].lowering(lanes[suit]),
                };
                let Some(ranks) = ranks else {
                    classes[suit] = exact.insert(limits.suit(suit)?).class;
                    continue 'merge;
                };
                wanted = wanted | CardSet(ranks << (9 * suit));
            }
            return (lanes[3] & WHOLE_HAND == 0).then_some(Cheapest { missing, wanted });
        }
    }

    /// Calls `answer` for a discard of each held kind, which is then seen, unless a scarce card may matter.
    #[inline(always)]
    pub(crate) fn after_discards(&self, problem: &Problem, mut answer: impl FnMut(Card, Cheapest)) {
        let held = problem.held.over(0);
        // All the suits are found first, so that their waits for memory overlap. The lengths spare bounds checks.
        let mut thrown = [self.suits[0]; 32];
        for card in held - CardSet::HONOURS {
            let (suit, digit) = PLACES[card.index() % 32];
            let counts = [self.counts[0], self.counts[1], self.counts[2], 0][suit as usize % 4];
            thrown[card.index() % 32] = self.tables.find::<WITH_USEFUL>(counts - digit).expect("a shorter suit fits");
        }
        let now = self.parts(problem);
        let rests = Rests::new(now.classes(), problem.sets);
        // Each suit gets its own copy of the loop, which keeps the parts in registers.
        macro_rules! in_suit {
            ($($own:literal),*) => {$(
                for card in held & CardSet(0o777 << (9 * $own)) {
                    let mut parts = now;
                    parts.suits[$own] = now.suits[$own].holding(thrown[card.index() % 32]);
                    if let Some(cheapest) = parts.cheapest(rests.cheapest_lanes($own, parts.suits[$own].class())) {
                        answer(card, cheapest);
                    }
                }
            )*};
        }
        in_suit!(0, 1, 2);
        for card in held & CardSet::HONOURS {
            let parts = Parts { honours: Honours::new(self.tables, &problem.after_discard(card)), ..now };
            if let Some(cheapest) = parts.cheapest(rests.cheapest_lanes(3, parts.honours.class())) {
                answer(card, cheapest);
            }
        }
    }
}

/// What the hand lacks, with each suit that is long or has a rank gone swept on its own. If a scarce card may still
/// matter, so are the others. That is quicker than waiting for the limit tables.
#[inline(always)]
pub(crate) fn mended_distance(tables: &ProfileTables, problem: &Problem, groups: SetsAndPair) -> Option<Cheapest> {
    let counts = problem.held.octal();
    for trusts_profiles in [true, false] {
        let mut prices = [[0; 16]; 3];
        for (suit, price) in prices.iter_mut().enumerate() {
            let scarce = Scarce::in_suit(suit, &problem.left);
            let is_trusted = trusts_profiles && !scarce.has_rank_gone();
            *price = match is_trusted.then(|| tables.find::<DISTANCE_ONLY>(counts[suit])).flatten() {
                Some(number) => parts::price(tables.witnesses(number), scarce),
                None => sweep::suit_price(problem, groups, suit),
            };
        }
        if let Some(cheapest) = cheapest_by_price(tables, problem, prices) {
            return Some(cheapest);
        }
    }
    None
}

/// A blocked witness only breaks ties, so this finds a cheapest hand without one if there is any.
#[inline(always)]
fn cheapest_by_price(tables: &ProfileTables, problem: &Problem, [a, b, c]: [Class; 3]) -> Option<Cheapest> {
    let price = Rest::of(&a, problem.sets).and(Honours::new(tables, problem).price()).and(&b).missing(&c);
    price.is_multiple_of(LACKING).then_some(Cheapest::lacking(price / LACKING))
}

#[derive(Clone, Copy)]
struct Parts<'a> {
    suits: [Suit<'a>; 3],
    honours: Honours<'a>,
}

impl<'a> Parts<'a> {
    #[inline(always)]
    fn classes(&self) -> [&'a Class; 4] {
        let [a, b, c] = &self.suits;
        [a.class(), b.class(), c.class(), self.honours.class()]
    }

    /// Takes what the hand lacks and the cheapest lanes of each part. It gives `None` if a scarce card may matter.
    #[inline(always)]
    fn cheapest(&self, (missing, lanes): (u8, [u16; 4])) -> Option<Cheapest> {
        if (lanes[0] | lanes[1] | lanes[2] | lanes[3]) & WHOLE_HAND != 0 {
            return None;
        }
        let [a, b, c] = &self.suits;
        let suited = a.lowering(lanes[0])? | b.lowering(lanes[1])? << 9 | c.lowering(lanes[2])? << 18;
        Some(Cheapest { missing, wanted: CardSet(suited) | self.honours.lowering(lanes[3]) })
    }
}
