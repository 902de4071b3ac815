//! Reads the tables that the build script made.

use super::layout::{self, CLASSES, MERGED, MERGED_UNIT, ROW_UNIT};

/// The standard shape's tables for a deck with plenty of every kind.
#[repr(align(64))]
pub(crate) struct Tables([u8; layout::SIZE]);

/// No kind appears more than four times in a finished hand.
pub(crate) static FOUR_COPIES: Tables = Tables(*include_bytes!(concat!(env!("OUT_DIR"), "/four_copies.bin")));
/// A kind may appear any number of times.
pub(crate) static ENDLESS: Tables = Tables(*include_bytes!(concat!(env!("OUT_DIR"), "/endless.bin")));

/// The kinds that make no sequences: the honours, and the ends of a suit that has no middle.
#[derive(Clone, Copy)]
pub(crate) struct Loose {
    pub(crate) key: u16,
    /// One bit for each digit: the kinds whose next copy is the first, second and third of a set.
    pub(crate) by_next_copy: [u64; 3],
}

impl Tables {
    #[inline(always)]
    fn entry<const BYTES: usize>(&self, table: usize, index: usize) -> [u8; BYTES] {
        self.0[table..].as_chunks().0[index]
    }

    #[inline(always)]
    fn word(&self, table: usize, index: usize) -> usize {
        u16::from_le_bytes(self.entry(table, index)).into()
    }

    #[inline(always)]
    pub(crate) fn state(&self, first_six: usize) -> usize {
        self.word(layout::FIRST_SIX, first_six)
    }

    /// The classes of the suits that end in these digits, by state.
    #[inline(always)]
    pub(crate) fn row(&self, last_three: usize) -> &[u8] {
        &self.0[layout::LAST_THREE + self.word(layout::ROWS, last_three) * ROW_UNIT..][..1 << 16]
    }

    #[inline(always)]
    pub(crate) fn class(&self, key: u32) -> u8 {
        self.row(key as usize >> 18)[self.state(key as usize & 0o777_777)]
    }

    #[inline(always)]
    pub(crate) fn loose(&self, digits: u32) -> Loose {
        let three =
            |first: usize| u64::from_le_bytes(self.entry(layout::LOOSE_THREE, digits as usize >> (3 * first) & 0o777));
        let masks = three(0) >> 16 | three(3) >> 16 << 3 | three(6) >> 16 << 6;
        let key = (three(0) + three(3) + three(6)) as u16;
        Loose { key, by_next_copy: [masks, masks >> 16, masks >> 32] }
    }

    #[inline(always)]
    pub(crate) fn merged(&self, loose_key: u16) -> usize {
        self.word(layout::LOOSE, loose_key.into())
    }

    #[inline(always)]
    pub(crate) fn merge(&self, merged: usize, class: u8) -> usize {
        self.word(layout::MERGE, merged * MERGED_UNIT + usize::from(class))
    }

    /// What the whole hand lacks, by the class of its last suit.
    #[inline(always)]
    pub(crate) fn finish(&self, sets: usize, merged: usize) -> &[u8] {
        &self.0[layout::FINISH + sets % 8 * MERGED * CLASSES + merged * MERGED_UNIT..][..256]
    }

    /// What a hand lacks, given the key of its loose kinds and the classes of its suits.
    #[inline(always)]
    pub(crate) fn missing(&self, sets: usize, loose_key: u16, [a, b, c]: [u8; 3]) -> u8 {
        self.finish(sets, self.merge(self.merge(self.merged(loose_key), a), b))[usize::from(c)]
    }
}
