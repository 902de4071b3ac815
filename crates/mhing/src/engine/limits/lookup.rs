//! Reads a hand's four parts through the automata.

use super::automaton::{Digits, LimitTables, Part};
use crate::cards::Counts;
use crate::engine::rest::Rest;

/// A hand as digits. Its answers take a group of which nothing is held to be possible somewhere, so they are lower
/// bounds, and exact if enough cards are left.
pub(crate) struct LimitLookup<'a> {
    tables: &'a LimitTables,
    digits: Counts,
}

impl<'a> LimitLookup<'a> {
    /// No limit may be over 4 or under what is held.
    #[inline(always)]
    pub(crate) fn new(tables: &'a LimitTables, held: &Counts, limits: &Counts) -> LimitLookup<'a> {
        let over = |copies| limits.minus(&Counts::splat(copies));
        LimitLookup { tables, digits: held.plus(limits).plus(&over(1)).plus(&over(2).plus(&over(3))) }
    }

    /// What a hand of up to four sets lacks, unless a suit is too long for the tables.
    #[inline(always)]
    pub(crate) fn missing(&self, sets: usize) -> Option<u8> {
        let honours = self.tables.honours.read::<false>(self.digits(3))?;
        let (a, b, c) = (self.suit::<false>(0)?, self.suit::<false>(1)?, self.suit::<false>(2)?);
        Some(Rest::of(honours.class, sets).and(a.class).and(b.class).missing(c.class))
    }

    /// With `DRAWS`, the part also says how each draw changes it.
    #[inline(always)]
    pub(crate) fn suit<const DRAWS: bool>(&self, suit: usize) -> Option<Part> {
        self.tables.suit.read::<DRAWS>(self.digits(suit))
    }

    #[inline(always)]
    fn digits(&self, part: usize) -> Digits {
        let (first_eight, [ninth]) = (self.digits.window(9 * part), self.digits.window(9 * part + 8));
        Digits(u128::from(u64::from_le_bytes(first_eight)) | u128::from(ninth) << 64)
    }
}
