//! Reads one suit through an automaton that the build script made.

use super::layout::{CODES, LEVEL_SPAN, LOW_BITS, TOO_LONG};
use crate::shapes::SetsAndPair;
use crate::simd::Lanes;

/// The automaton for one kind of pair.
#[derive(Clone, Copy)]
pub(crate) struct LimitTables {
    first_four: &'static [[u8; 2]; 1 << 16],
    levels: [&'static [[u8; 2]; LEVEL_SPAN]; 5],
    classes: &'static [[u8; 16]; CODES],
}

#[cfg(not(target_arch = "wasm32"))]
mod file {
    use super::LimitTables;

    #[repr(align(64))]
    struct Aligned<T>(T);

    // `SIZE`, and the place of each automaton's tables.
    include!(concat!(env!("OUT_DIR"), "/limits.rs"));

    static FILE: Aligned<[u8; SIZE]> = Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/limits.bin")));

    pub(super) fn tables(pair_258: bool) -> LimitTables {
        fn entries<const LEN: usize>(place: usize) -> &'static [[u8; 2]; LEN] {
            FILE.0[place..].as_chunks().0.first_chunk().expect("the build script leaves room")
        }
        let [first_four, levels @ ..] = if pair_258 { PAIR_258 } else { ANY_PAIR };
        let classes = FILE.0.as_chunks().0.first_chunk().expect("the file starts with them");
        LimitTables { first_four: entries(first_four), levels: levels.map(entries), classes }
    }
}

impl LimitTables {
    /// A page would have to download them, so WebAssembly has none.
    pub(crate) fn of(shape: SetsAndPair) -> Option<LimitTables> {
        let is_covered = shape == SetsAndPair::ANY || shape == SetsAndPair::PAIR_258;
        #[cfg(not(target_arch = "wasm32"))]
        return is_covered.then(|| file::tables(shape == SetsAndPair::PAIR_258));
        #[cfg(target_arch = "wasm32")]
        None.filter(|_| is_covered)
    }
}

/// The nine digits of a suit, one in each byte, the first kind lowest.
#[derive(Clone, Copy)]
pub(super) struct Digits(pub(super) u128);

impl Digits {
    #[inline(always)]
    fn at(self, place: usize) -> u8 {
        (self.0 >> (8 * place)) as u8
    }
}

/// Four digits, from one in each byte to one in each half byte.
#[inline(always)]
fn packed(bytes: u32) -> u16 {
    let twos = (bytes | bytes >> 4) & 0x00ff_00ff;
    (twos | twos >> 8) as u16
}

/// What a suit lacks, and how each draw changes that.
#[derive(Clone, Copy)]
pub(crate) struct ExactSuit {
    pub(crate) class: &'static [u8; 16],
    /// For each of the first eight kinds and for the ninth, the bytes of the class that its draw lowers.
    lowered: ([u16; 8], u16),
}

impl ExactSuit {
    /// The kinds whose draw lowers any of these bytes of the class. It means nothing for a kind that has run out.
    #[inline(always)]
    pub(crate) fn lowering(&self, bytes: u16) -> u64 {
        let bytes = bytes & LOW_BITS;
        u64::from(Lanes::sharing(self.lowered.0, bytes)) | u64::from(self.lowered.1 & bytes != 0) << 8
    }
}

impl LimitTables {
    /// Reads a suit, and each suit that is one draw away. It gives `None` if any is too long.
    ///
    /// A suit is the same read backward, so each draw is read in the direction in which it comes late, and shares the
    /// states before it.
    #[inline(always)]
    pub(super) fn read(&self, digits: Digits) -> Option<ExactSuit> {
        let ahead = [digits.at(4), digits.at(5), digits.at(6), digits.at(7), digits.at(8)];
        let (code, high) = self.last_five(packed(digits.0 as u32), ahead);
        let class = &self.classes[usize::from(code) % CODES];
        let behind = [digits.at(4), digits.at(3), digits.at(2), digits.at(1), digits.at(0)];
        let (_, low) = self.last_five(packed(((digits.0 >> 40) as u32).swap_bytes()), behind);
        let next = [low[4], low[3], low[2], low[1], high[0], high[1], high[2], high[3]];
        let lowered = (next.map(|next| next ^ code), high[4] ^ code);
        let is_too_long = (Lanes::sharing(lowered.0, TOO_LONG) != 0) | ((code | lowered.1) & TOO_LONG != 0);
        (!is_too_long).then_some(ExactSuit { class, lowered })
    }

    /// The code, and the code after a draw of each of the last five kinds.
    #[inline(always)]
    fn last_five(&self, first_four: u16, digits: [u8; 5]) -> (u16, [u16; 5]) {
        let mut state = u16::from_le_bytes(self.first_four[usize::from(first_four)]);
        let mut after_draw = [0; 5];
        for level in 0..5 {
            let next = |state: u16, more: usize| {
                u16::from_le_bytes(self.levels[level][usize::from(digits[level]) + more..][16 * usize::from(state)])
            };
            for earlier in &mut after_draw[..level] {
                *earlier = next(*earlier, 0);
            }
            (state, after_draw[level]) = (next(state, 0), next(state, 1));
        }
        (state, after_draw)
    }
}
