//! Reads a hand's suits through the automaton.

use super::automaton::{Digits, ExactSuit, LimitTables};
use crate::cards::Counts;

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

    /// `None` if it, or any draw, is too long for the tables.
    #[inline(always)]
    pub(crate) fn suit(&self, suit: usize) -> Option<ExactSuit> {
        self.tables.read(self.digits(suit))
    }

    #[inline(always)]
    fn digits(&self, suit: usize) -> Digits {
        let (first_eight, [ninth]) = (self.digits.window(9 * suit), self.digits.window(9 * suit + 8));
        Digits(u128::from(u64::from_le_bytes(first_eight)) | u128::from(ninth) << 64)
    }
}
