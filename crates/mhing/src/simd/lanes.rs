//! Sixteen bytes side by side, in whatever every processor of the target has: SSE2, WebAssembly SIMD, or plain arrays.
//!
//! The build script compiles this file too, so it refers to nothing else in the crate.

#[cfg(not(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128"))))]
pub(crate) use plain::Lanes;
#[cfg(target_arch = "x86_64")]
pub(crate) use sse2::Lanes;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use wasm::Lanes;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[path = "lanes_wasm.rs"]
mod wasm;

/// The directions of [`Lanes::slide`] and [`Lanes::cross`].
pub(crate) const UP: bool = true;
pub(crate) const DOWN: bool = false;

impl Lanes {
    /// Bit `i` says that lane `i` is greater than the other's.
    #[inline(always)]
    pub(crate) fn above(self, other: Lanes) -> u16 {
        self.minus(other).over(0)
    }

    /// Bit `i` says that lane `i` is greater than `limit`, which is below 128.
    #[inline(always)]
    pub(crate) fn over(self, limit: u8) -> u16 {
        self.plus(Lanes::splat(127 - limit)).top_bits()
    }
}

#[cfg(target_arch = "x86_64")]
mod sse2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    #[derive(Clone, Copy)]
    pub(crate) struct Lanes(__m128i);

    macro_rules! sse2 {
        ($call:expr) => {
            // SAFETY: every x86-64 processor has SSE2, these calls touch no memory, and any 16 bytes are a valid value.
            unsafe { $call }
        };
    }

    impl Lanes {
        #[inline(always)]
        pub(crate) const fn new(bytes: [u8; 16]) -> Lanes {
            Lanes(sse2!(transmute::<[u8; 16], __m128i>(bytes)))
        }

        /// The bytes of `word` in the first four lanes, and zeros after them.
        #[inline(always)]
        pub(crate) fn from_low(word: u32) -> Lanes {
            Lanes(sse2!(_mm_cvtsi32_si128(word as i32)))
        }

        #[inline(always)]
        pub(crate) fn bytes(self) -> [u8; 16] {
            sse2!(transmute::<__m128i, [u8; 16]>(self.0))
        }

        #[inline(always)]
        pub(crate) fn splat(byte: u8) -> Lanes {
            Lanes(sse2!(_mm_set1_epi8(byte as i8)))
        }

        #[inline(always)]
        pub(crate) fn max(self, other: Lanes) -> Lanes {
            Lanes(sse2!(_mm_max_epu8(self.0, other.0)))
        }

        #[inline(always)]
        pub(crate) fn min(self, other: Lanes) -> Lanes {
            Lanes(sse2!(_mm_min_epu8(self.0, other.0)))
        }

        #[inline(always)]
        pub(crate) fn and(self, other: Lanes) -> Lanes {
            Lanes(sse2!(_mm_and_si128(self.0, other.0)))
        }

        #[inline(always)]
        pub(crate) fn or(self, other: Lanes) -> Lanes {
            Lanes(sse2!(_mm_or_si128(self.0, other.0)))
        }

        /// Saturates at 255.
        #[inline(always)]
        pub(crate) fn plus(self, other: Lanes) -> Lanes {
            Lanes(sse2!(_mm_adds_epu8(self.0, other.0)))
        }

        /// Saturates at 0.
        #[inline(always)]
        pub(crate) fn minus(self, other: Lanes) -> Lanes {
            Lanes(sse2!(_mm_subs_epu8(self.0, other.0)))
        }

        /// Bit `i` says that lane `i` is 128 or more.
        #[inline(always)]
        pub(crate) fn top_bits(self) -> u16 {
            sse2!(_mm_movemask_epi8(self.0)) as u16
        }

        #[inline(always)]
        pub(crate) fn sum(self) -> u32 {
            let halves = sse2!(_mm_sad_epu8(self.0, _mm_setzero_si128()));
            sse2!(_mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_shuffle_epi32::<2>(halves)))) as u32
        }

        /// The greatest lane.
        #[inline(always)]
        pub(crate) fn greatest(self) -> u8 {
            let eight = self.max(self.cross::<{ super::DOWN }>());
            let four = eight.max(Lanes(sse2!(_mm_srli_epi64::<32>(eight.0))));
            let two = four.max(Lanes(sse2!(_mm_srli_epi64::<16>(four.0))));
            sse2!(_mm_cvtsi128_si32(two.max(two.slide::<{ super::DOWN }>()).0)) as u8
        }

        /// Bit `i` says that lane `i` is odd.
        #[inline(always)]
        pub(crate) fn low_bits(self) -> u16 {
            Lanes(sse2!(_mm_slli_epi16::<7>(self.0))).top_bits()
        }

        /// Bit `i` says that lane `i` equals the other's.
        #[inline(always)]
        pub(crate) fn equal(self, other: Lanes) -> u16 {
            Lanes(sse2!(_mm_cmpeq_epi8(self.0, other.0))).top_bits()
        }

        /// Bit `i` says that `masks[i]` shares a bit with `bits`.
        #[inline(always)]
        pub(crate) fn sharing(masks: [u16; 8], bits: u16) -> u8 {
            let shared = sse2!(_mm_and_si128(transmute::<[u16; 8], __m128i>(masks), _mm_set1_epi16(bits as i16)));
            let is_empty = sse2!(_mm_cmpeq_epi16(shared, _mm_setzero_si128()));
            !Lanes(sse2!(_mm_packs_epi16(is_empty, is_empty))).top_bits() as u8
        }

        /// The lanes of `self` and of `high`, all below 8, as the octal digits of two numbers. Lane 0 is lowest.
        #[inline(always)]
        pub(crate) fn octal(self, high: Lanes) -> [u64; 2] {
            let fours = |lanes: __m128i| {
                let twos = sse2!(_mm_and_si128(_mm_or_si128(lanes, _mm_srli_epi16::<5>(lanes)), _mm_set1_epi16(63)));
                sse2!(_mm_madd_epi16(twos, _mm_set1_epi32(64 << 16 | 1)))
            };
            let eights =
                sse2!(_mm_madd_epi16(_mm_packs_epi32(fours(self.0), fours(high.0)), _mm_set1_epi32(1 << 28 | 1)));
            sse2!(transmute::<__m128i, [u64; 2]>(eights)).map(|two| two & 0xff_ffff | two >> 32 << 24)
        }

        /// The last five lanes, and after them the first of `next`.
        #[inline(always)]
        pub(crate) fn last_five_then(self, next: Lanes) -> Lanes {
            Lanes(sse2!(_mm_or_si128(_mm_srli_si128::<11>(self.0), _mm_slli_si128::<5>(next.0))))
        }

        /// The low half, and after it that of `next`.
        #[inline(always)]
        pub(crate) fn low_halves(self, next: Lanes) -> Lanes {
            Lanes(sse2!(_mm_unpacklo_epi64(self.0, next.0)))
        }

        /// Moves every lane one place up or down within its half. Zeros come in.
        #[inline(always)]
        pub(crate) fn slide<const UPWARD: bool>(self) -> Lanes {
            Lanes(sse2!(if UPWARD { _mm_slli_epi64::<8>(self.0) } else { _mm_srli_epi64::<8>(self.0) }))
        }

        /// Moves the low half up, or the high half down. Zeros come in.
        #[inline(always)]
        pub(crate) fn cross<const UPWARD: bool>(self) -> Lanes {
            Lanes(sse2!(if UPWARD { _mm_slli_si128::<8>(self.0) } else { _mm_srli_si128::<8>(self.0) }))
        }
    }
}

#[cfg(not(any(target_arch = "x86_64", all(target_arch = "wasm32", target_feature = "simd128"))))]
mod plain {
    use std::array::from_fn;

    /// The same operations as on x86-64, in loops that the compiler turns into vector code.
    #[derive(Clone, Copy)]
    #[repr(align(16))]
    pub(crate) struct Lanes([u8; 16]);

    impl Lanes {
        #[inline(always)]
        pub(crate) const fn new(bytes: [u8; 16]) -> Lanes {
            Lanes(bytes)
        }

        #[inline(always)]
        pub(crate) fn from_low(word: u32) -> Lanes {
            Lanes(u128::from(word).to_le_bytes())
        }

        #[inline(always)]
        pub(crate) fn bytes(self) -> [u8; 16] {
            self.0
        }

        #[inline(always)]
        pub(crate) fn splat(byte: u8) -> Lanes {
            Lanes([byte; 16])
        }

        #[inline(always)]
        pub(crate) fn max(self, other: Lanes) -> Lanes {
            Lanes(from_fn(|i| self.0[i].max(other.0[i])))
        }

        #[inline(always)]
        pub(crate) fn min(self, other: Lanes) -> Lanes {
            Lanes(from_fn(|i| self.0[i].min(other.0[i])))
        }

        #[inline(always)]
        pub(crate) fn and(self, other: Lanes) -> Lanes {
            Lanes(from_fn(|i| self.0[i] & other.0[i]))
        }

        #[inline(always)]
        pub(crate) fn or(self, other: Lanes) -> Lanes {
            Lanes(from_fn(|i| self.0[i] | other.0[i]))
        }

        #[inline(always)]
        pub(crate) fn plus(self, other: Lanes) -> Lanes {
            Lanes(from_fn(|i| self.0[i].saturating_add(other.0[i])))
        }

        #[inline(always)]
        pub(crate) fn minus(self, other: Lanes) -> Lanes {
            Lanes(from_fn(|i| self.0[i].saturating_sub(other.0[i])))
        }

        #[inline(always)]
        pub(crate) fn top_bits(self) -> u16 {
            let flags = u128::from_le_bytes(self.0.map(|lane| lane >> 7));
            let gather = |half: u64| (half.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u16;
            gather(flags as u64) | gather((flags >> 64) as u64) << 8
        }

        #[inline(always)]
        pub(crate) fn sum(self) -> u32 {
            self.0.iter().map(|&byte| u32::from(byte)).sum()
        }

        #[inline(always)]
        pub(crate) fn greatest(self) -> u8 {
            self.0.into_iter().fold(0, u8::max)
        }

        #[inline(always)]
        pub(crate) fn low_bits(self) -> u16 {
            Lanes(self.0.map(|lane| lane << 7)).top_bits()
        }

        #[inline(always)]
        pub(crate) fn equal(self, other: Lanes) -> u16 {
            Lanes(from_fn(|i| if self.0[i] == other.0[i] { u8::MAX } else { 0 })).top_bits()
        }

        #[inline(always)]
        pub(crate) fn sharing(masks: [u16; 8], bits: u16) -> u8 {
            (0..8).fold(0, |found, i| found | u8::from(masks[i] & bits != 0) << i)
        }

        #[inline(always)]
        pub(crate) fn octal(self, high: Lanes) -> [u64; 2] {
            let eights = |bytes: u64| {
                let twos = (bytes | bytes >> 5) & 0x003f_003f_003f_003f;
                let fours = (twos | twos >> 10) & 0x0fff_0000_0fff;
                (fours | fours >> 20) & 0xff_ffff
            };
            [self, high]
                .map(|lanes| u128::from_le_bytes(lanes.0))
                .map(|all| eights(all as u64) | eights((all >> 64) as u64) << 24)
        }

        #[inline(always)]
        pub(crate) fn last_five_then(self, next: Lanes) -> Lanes {
            Lanes(from_fn(|i| if i < 5 { self.0[11 + i] } else { next.0[i - 5] }))
        }

        #[inline(always)]
        pub(crate) fn low_halves(self, next: Lanes) -> Lanes {
            Lanes(from_fn(|i| if i < 8 { self.0[i] } else { next.0[i - 8] }))
        }

        #[inline(always)]
        pub(crate) fn slide<const UPWARD: bool>(self) -> Lanes {
            Lanes(from_fn(|i| match (UPWARD, i % 8) {
                (true, 0) | (false, 7) => 0,
                (true, _) => self.0[i - 1],
                (false, _) => self.0[i + 1],
            }))
        }

        #[inline(always)]
        pub(crate) fn cross<const UPWARD: bool>(self) -> Lanes {
            Lanes(from_fn(|i| if UPWARD == (i >= 8) { self.0[i ^ 8] } else { 0 }))
        }
    }
}
