//! What the entries say of one part of a hand.

use std::hint::select_unpredictable;

use super::layout::{HonourTally, LACKS_NINE, NEEDS_THREE, TOWARD_PAIR, TOWARD_TRIPLET};
use super::tables::{Entry, ProfileTables, SuitNumber};
use crate::cards::{CardSet, Counts, FIRST_HONOUR};
use crate::engine::problem::Problem;
use crate::engine::rest::Class;
use crate::simd::Lanes;

/// The lane that lane sets have no bit for, so that nothing is known of its needs.
pub(super) const WHOLE_HAND: u16 = 1 << 12;
const RANKS: u32 = 0o777;

/// From a bit for every lane to a [lane set](super::layout::SET_LANES).
#[inline(always)]
fn lane_set(lanes: u16) -> u8 {
    (lanes >> 1 & 0x0f | lanes >> 4 & 0xf0) as u8
}

/// A bit for each of these lane sets that has any of the lanes.
#[inline(always)]
fn sharing(lane_sets: &[u8; 16], lanes: u16) -> u32 {
    Lanes::new(*lane_sets).and(Lanes::splat(lane_set(lanes))).over(0).into()
}

/// The ranks of a suit with fewer than one and two copies left. The bits past the ninth mean nothing.
#[derive(Clone, Copy)]
pub(super) struct Scarce {
    gone: u32,
    under_two: u32,
}

impl Scarce {
    #[inline(always)]
    pub(super) fn in_suit(suit: usize, left: &Counts) -> Scarce {
        let at_most = |copies: u8| !left.over(copies).0 as u32 >> (9 * suit);
        Scarce { gone: at_most(0), under_two: at_most(1) }
    }

    #[inline(always)]
    pub(super) fn has_rank_gone(self) -> bool {
        self.gone & RANKS != 0
    }
}

/// A suit's price in each lane:
///
/// ```text
/// price[lane] = LACKING * class[lane] + (0 if the lane has a witness of which no rank is gone, else 1 to 3)
/// ```
#[inline(always)]
pub(super) fn price(&[price, witnesses]: &Entry, Scarce { gone, .. }: Scarce) -> Class {
    let is_blocked = Lanes::new(witnesses).and(Lanes::splat(gone as u8)).min(Lanes::splat(1));
    Lanes::new(price).and(Lanes::splat(!LACKS_NINE | (gone >> 7) as u8)).or(is_blocked).bytes()
}

/// A suit's needs, with what is scarce in it.
#[derive(Clone, Copy)]
pub(super) struct Suit<'a> {
    tables: &'a ProfileTables,
    number: SuitNumber,
    needs: &'a Entry,
    scarce: Scarce,
}

impl<'a> Suit<'a> {
    #[inline(always)]
    pub(super) fn new(tables: &'a ProfileTables, number: SuitNumber, scarce: Scarce) -> Suit<'a> {
        Suit { tables, number, needs: tables.needs(number), scarce }
    }

    /// The same suit, with other cards held.
    #[inline(always)]
    pub(super) fn holding(&self, number: SuitNumber) -> Suit<'a> {
        Suit::new(self.tables, number, self.scarce)
    }

    #[inline(always)]
    pub(super) fn class(&self) -> &'a Class {
        &self.needs[0]
    }

    /// The ranks whose draw lowers any of these lanes, unless what is scarce may change the lanes or those ranks.
    #[inline(always)]
    pub(super) fn lowering(&self, lanes: u16) -> Option<u64> {
        // Nine bits of `WANTED`, nine of `SURE`, and `FRAGILE`.
        let needs = sharing(&self.needs[1], lanes) | sharing(&self.needs[0], lanes) >> 13 << 16;
        let (wanted, sure, is_fragile) = (needs & RANKS, needs >> 9, needs >> 18 != 0);
        let is_plain = (wanted & (self.scarce.gone | self.scarce.under_two & !sure) == 0) & !is_fragile;
        (is_plain || self.is_unharmed(lanes, wanted, sure, is_fragile)).then_some(wanted.into())
    }

    /// A second look. The harms tell of one gone rank at a time.
    #[inline(always)]
    fn is_unharmed(&self, lanes: u16, wanted: u32, sure: u32, is_fragile: bool) -> bool {
        let harms = sharing(self.tables.harms(self.number), lanes);
        let (gone, under_two) = (wanted & self.scarce.gone, wanted & self.scarce.under_two);
        let must_have_two = select_unpredictable(is_fragile, RANKS, !sure & !gone);
        let needs_three = harms >> NEEDS_THREE != 0;
        (under_two & must_have_two == 0) & (gone.count_ones() <= 1) & (gone & harms == 0) & !needs_three
    }
}

/// The sets have one bit for each honour.
#[derive(Clone, Copy)]
pub(super) struct Honours<'a> {
    entry: &'a Entry,
    /// Those of which at least one, two and three are held.
    held: [u64; 3],
    /// Those that can be a triplet, and those that can only be the pair.
    triplets: u64,
    pairs: u64,
}

impl<'a> Honours<'a> {
    #[inline(always)]
    pub(super) fn new(tables: &'a ProfileTables, problem: &Problem) -> Honours<'a> {
        let [one, two, three] = Counts::honour_tiers(&problem.held, &problem.available);
        let (held, triplets, pairs) = ([one & 0xff, two & 0xff, three & 0xff], three >> 8, (two ^ three) >> 8);
        let count = |kinds: u64| kinds.count_ones() as usize;
        let tally = HonourTally {
            toward_triplets: [count(held[0] & triplets), count(held[1] & triplets), count(held[2])],
            toward_pair: [held[0] & pairs != 0, held[1] & pairs != 0],
        };
        Honours { entry: tables.honours(tally), held, triplets, pairs }
    }

    #[inline(always)]
    pub(super) fn class(&self) -> &'a Class {
        &self.entry[0]
    }

    #[inline(always)]
    pub(super) fn price(&self) -> &'a Class {
        &self.entry[1]
    }

    /// The honours whose draw lowers any of these lanes.
    #[inline(always)]
    pub(super) fn lowering(&self, lanes: u16) -> CardSet {
        let ([one, two, three], lanes) = (self.held, lane_set(lanes));
        let only_if = |place: usize, kinds: u64| select_unpredictable(self.entry[0][place] & lanes != 0, kinds, 0);
        let ([first, second, third], [lone, pair]) = (TOWARD_TRIPLET, TOWARD_PAIR);
        let triplets = only_if(first, !one) | only_if(second, one ^ two) | only_if(third, two ^ three);
        let pairs = only_if(lone, !one) | only_if(pair, one ^ two);
        CardSet((triplets & self.triplets | pairs & self.pairs) << FIRST_HONOUR)
    }
}
