//! Finds the entries of the profile tables.

use super::layout::{self, CARDS_SHIFT, HARMS_ENTRY, HonourTally, SUITS};
use crate::shapes::SetsAndPair;
use crate::simd::prefetch;

/// The tables for one kind of pair. A page would have to download them, so WebAssembly has none.
#[repr(align(64))]
pub(crate) struct ProfileTables([u8; layout::SIZE]);

pub(super) type Entry = [[u8; 16]; 2];

/// Below [`SUITS`].
#[derive(Clone, Copy)]
pub(super) struct SuitNumber(usize);

impl ProfileTables {
    pub(crate) fn of(groups: SetsAndPair) -> Option<&'static ProfileTables> {
        #[cfg(not(target_arch = "wasm32"))]
        static ALL: [ProfileTables; 2] = [
            ProfileTables(*include_bytes!(concat!(env!("OUT_DIR"), "/profiles.bin"))),
            ProfileTables(*include_bytes!(concat!(env!("OUT_DIR"), "/profiles_258.bin"))),
        ];
        #[cfg(target_arch = "wasm32")]
        static ALL: [ProfileTables; 0] = [];
        ALL.get([SetsAndPair::ANY, SetsAndPair::PAIR_258].iter().position(|&covered| covered == groups)?)
    }

    /// Finds a suit, unless it is too long, and starts to fetch its needs or else its witnesses. `counts` are octal digits;
    /// with one over 4, the number means nothing.
    #[inline(always)]
    pub(super) fn find<const USEFUL: bool>(&self, counts: u32) -> Option<SuitNumber> {
        let word = |table: usize, index: u32| u32::from_le_bytes(self.0[table..].as_chunks().0[index as usize]);
        let sum = word(layout::FIRST_FIVE, counts & 0o77_777) + word(layout::LAST_FOUR, counts >> 15 & 0o7_777);
        let suit = Some(SuitNumber((sum & !(0x7f << CARDS_SHIFT)) as usize)).filter(|suit| suit.0 < SUITS)?;
        prefetch(if USEFUL { self.needs(suit) } else { self.witnesses(suit) });
        Some(suit)
    }

    #[inline(always)]
    pub(super) fn witnesses(&self, suit: SuitNumber) -> &Entry {
        self.entry(layout::WITNESSES, suit.0)
    }

    #[inline(always)]
    pub(super) fn needs(&self, suit: SuitNumber) -> &Entry {
        self.entry(layout::NEEDS, suit.0)
    }

    #[inline(always)]
    pub(super) fn harms(&self, suit: SuitNumber) -> &[u8; HARMS_ENTRY] {
        &self.0[layout::HARMS..].as_chunks().0[suit.0]
    }

    #[inline(always)]
    pub(super) fn honours(&self, tally: HonourTally) -> &Entry {
        self.entry(layout::HONOURS, tally.place())
    }

    #[inline(always)]
    fn entry(&self, table: usize, index: usize) -> &Entry {
        &self.0[table..].as_chunks().0.as_chunks().0[index]
    }
}
