//! [`Lanes`] in WebAssembly's vectors.

use std::arch::wasm32::*;
use std::mem::transmute;

/// The same operations as on x86-64. The compiler does not find them in the plain loops.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(v128);

impl Lanes {
    #[inline(always)]
    pub(crate) const fn new(bytes: [u8; 16]) -> Lanes {
        // SAFETY: any 16 bytes are a valid vector.
        Lanes(unsafe { transmute::<[u8; 16], v128>(bytes) })
    }

    #[inline(always)]
    pub(crate) fn from_low(word: u32) -> Lanes {
        Lanes(u32x4(word, 0, 0, 0))
    }

    #[inline(always)]
    pub(crate) fn bytes(self) -> [u8; 16] {
        // SAFETY: any vector is 16 valid bytes.
        unsafe { transmute::<v128, [u8; 16]>(self.0) }
    }

    #[inline(always)]
    pub(crate) fn splat(byte: u8) -> Lanes {
        Lanes(u8x16_splat(byte))
    }

    #[inline(always)]
    pub(crate) fn max(self, other: Lanes) -> Lanes {
        Lanes(u8x16_max(self.0, other.0))
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Lanes) -> Lanes {
        Lanes(u8x16_min(self.0, other.0))
    }

    #[inline(always)]
    pub(crate) fn and(self, other: Lanes) -> Lanes {
        Lanes(v128_and(self.0, other.0))
    }

    #[inline(always)]
    pub(crate) fn or(self, other: Lanes) -> Lanes {
        Lanes(v128_or(self.0, other.0))
    }

    #[inline(always)]
    pub(crate) fn plus(self, other: Lanes) -> Lanes {
        Lanes(u8x16_add_sat(self.0, other.0))
    }

    #[inline(always)]
    pub(crate) fn minus(self, other: Lanes) -> Lanes {
        Lanes(u8x16_sub_sat(self.0, other.0))
    }

    #[inline(always)]
    pub(crate) fn top_bits(self) -> u16 {
        u8x16_bitmask(self.0)
    }

    #[inline(always)]
    pub(crate) fn sum(self) -> u32 {
        let fours = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(self.0));
        let eights = u32x4_add(fours, u32x4_shuffle::<2, 3, 0, 1>(fours, fours));
        u32x4_extract_lane::<0>(eights) + u32x4_extract_lane::<1>(eights)
    }

    #[inline(always)]
    pub(crate) fn greatest(self) -> u8 {
        let eight = self.max(self.cross::<false>());
        let four = eight.max(Lanes(u64x2_shr(eight.0, 32)));
        let two = four.max(Lanes(u64x2_shr(four.0, 16)));
        u8x16_extract_lane::<0>(two.max(two.slide::<false>()).0)
    }

    #[inline(always)]
    pub(crate) fn low_bits(self) -> u16 {
        u8x16_bitmask(u16x8_shl(self.0, 7))
    }

    #[inline(always)]
    pub(crate) fn equal(self, other: Lanes) -> u16 {
        u8x16_bitmask(u8x16_eq(self.0, other.0))
    }

    #[inline(always)]
    pub(crate) fn sharing([a, b, c, d, e, f, g, h]: [u16; 8], bits: u16) -> u8 {
        u16x8_bitmask(u16x8_ne(v128_and(u16x8(a, b, c, d, e, f, g, h), u16x8_splat(bits)), u16x8_splat(0)))
    }

    #[inline(always)]
    pub(crate) fn octal(self, high: Lanes) -> [u64; 2] {
        let fours = |lanes: v128| {
            let twos = v128_and(v128_or(lanes, u16x8_shr(lanes, 5)), u16x8_splat(63));
            i32x4_dot_i16x8(twos, i32x4_splat(64 << 16 | 1))
        };
        let eights = i32x4_dot_i16x8(i16x8_narrow_i32x4(fours(self.0), fours(high.0)), i32x4_splat(1 << 28 | 1));
        [u64x2_extract_lane::<0>(eights), u64x2_extract_lane::<1>(eights)].map(|two| two & 0xff_ffff | two >> 32 << 24)
    }

    #[inline(always)]
    pub(crate) fn last_five_then(self, next: Lanes) -> Lanes {
        Lanes(u8x16_shuffle::<11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26>(self.0, next.0))
    }

    #[inline(always)]
    pub(crate) fn low_halves(self, next: Lanes) -> Lanes {
        Lanes(u64x2_shuffle::<0, 2>(self.0, next.0))
    }

    #[inline(always)]
    pub(crate) fn slide<const UPWARD: bool>(self) -> Lanes {
        Lanes(if UPWARD { u64x2_shl(self.0, 8) } else { u64x2_shr(self.0, 8) })
    }

    #[inline(always)]
    pub(crate) fn cross<const UPWARD: bool>(self) -> Lanes {
        let zeros = u64x2_splat(0);
        Lanes(if UPWARD { u64x2_shuffle::<2, 0>(self.0, zeros) } else { u64x2_shuffle::<1, 2>(self.0, zeros) })
    }
}
