//! Reads the tables that the build script made.

use super::layout::{self, CLASSES, MERGED};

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
    pub(crate) key: u32,
    /// One bit for each digit: the kinds whose next copy is the first, second and third of a set.
    pub(crate) by_next_copy: [u64; 3],
}

impl Tables {
    #[inline(always)]
    fn entry<const BYTES: usize>(&self, table: usize, index: usize) -> [u8; BYTES] {
        self.0[table..].as_chunks().0[index]
    }

    #[inline(always)]
    pub(crate) fn state(&self, key: u32) -> usize {
        u16::from_le_bytes(self.entry(layout::FIRST_SIX, key as usize & 0o777_777)).into()
    }

    #[inline(always)]
    pub(crate) fn row(&self, key: u32) -> usize {
        u32::from_le_bytes(self.entry(layout::ROWS, key as usize >> 18 & 0o777)) as usize
    }

    #[inline(always)]
    pub(crate) fn class_at(&self, row: usize, state: usize) -> u8 {
        self.0[row + state]
    }

    #[inline(always)]
    pub(crate) fn class(&self, key: u32) -> u8 {
        self.class_at(self.row(key), self.state(key))
    }

    #[inline(always)]
    pub(crate) fn loose(&self, digits: u32) -> Loose {
        let three =
            |first: usize| u64::from_le_bytes(self.entry(layout::LOOSE_THREE, digits as usize >> (3 * first) & 0o777));
        let masks = three(0) >> 16 | three(3) >> 16 << 3 | three(6) >> 16 << 6;
        let key = u32::from((three(0) + three(3) + three(6)) as u16);
        Loose { key, by_next_copy: [masks, masks >> 16, masks >> 32] }
    }

    #[inline(always)]
    pub(crate) fn merged(&self, loose_key: u32) -> usize {
        u16::from_le_bytes(self.entry(layout::LOOSE, loose_key as usize % layout::LOOSE_KEYS)).into()
    }

    #[inline(always)]
    pub(crate) fn merge(&self, merged: usize, class: u8) -> usize {
        u16::from_le_bytes(self.entry(layout::MERGE, merged * CLASSES + usize::from(class))).into()
    }

    /// What the whole hand lacks, by the class of its last suit.
    #[inline(always)]
    pub(crate) fn finish(&self, sets: usize, merged: usize) -> &[u8; 256] {
        self.0[layout::FINISH + (sets * MERGED + merged) * CLASSES..].first_chunk().expect("another table follows")
    }

    /// What a hand lacks, given the key of its loose kinds and the classes of its suits.
    #[inline(always)]
    pub(crate) fn missing(&self, sets: usize, loose_key: u32, [a, b, c]: [u8; 3]) -> u8 {
        self.finish(sets, self.merge(self.merge(self.merged(loose_key), a), b))[usize::from(c)]
    }
}
