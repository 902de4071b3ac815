//! [`Vector`] in AVX2 and AVX-512.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::vector::{Vector, Words};

macro_rules! proven {
    ($call:expr) => {
        // SAFETY: a value of this type exists, so the processor has the instruction. It touches no memory, and any
        // bytes are a valid vector or array.
        unsafe { $call }
    };
}

macro_rules! vector {
    ($type:ident($inner:ty; $rows:literal), $splat:ident, $left:ident, $right:ident, $and_not:ident, |$part:ident| $load:expr,
     $($word_name:ident = $word_intrinsic:ident),*; $($name:ident = $intrinsic:ident),*) => {
        #[derive(Clone, Copy)]
        pub(super) struct $type($inner);

        impl $type {
            /// # Safety
            /// The processor must have this type's instructions.
            #[inline(always)]
            pub(super) unsafe fn zero() -> $type {
                $type(proven!($splat(0)))
            }
        }

        impl Words for $type {
            #[inline(always)]
            fn splat(self, word: u32) -> Self {
                $type(proven!($splat(word as i32)))
            }

            #[inline(always)]
            fn shift_left(self, bits: u32) -> Self {
                $type(proven!($left(self.0, self.splat(bits).0)))
            }

            #[inline(always)]
            fn shift_right(self, bits: u32) -> Self {
                $type(proven!($right(self.0, self.splat(bits).0)))
            }

            #[inline(always)]
            fn and_not(self, other: Self) -> Self {
                $type(proven!($and_not(other.0, self.0)))
            }

            $(#[inline(always)]
            fn $word_name(self, other: Self) -> Self {
                $type(proven!($word_intrinsic(self.0, other.0)))
            })*
        }

        impl Vector for $type {
            const ROWS: usize = $rows;

            #[inline(always)]
            fn repeat(self, bytes: [u8; 16]) -> Self {
                $type(proven!(transmute::<[[u8; 16]; $rows / 4], $inner>([bytes; $rows / 4])))
            }

            #[inline(always)]
            fn load(self, part: impl Fn(usize) -> [u8; 16]) -> Self {
                let $part = |index| proven!(transmute::<[u8; 16], __m128i>(part(index)));
                $type(proven!($load))
            }

            #[inline(always)]
            fn store(self, words: &mut [u32]) {
                words[..$rows].copy_from_slice(&proven!(transmute::<$inner, [u32; $rows]>(self.0)));
            }

            $(#[inline(always)]
            fn $name(self, other: Self) -> Self {
                $type(proven!($intrinsic(self.0, other.0)))
            })*
        }
    };
}

vector! {
    Avx2(__m256i; 8), _mm256_set1_epi32, _mm256_sllv_epi32, _mm256_srlv_epi32, _mm256_andnot_si256,
    |part| _mm256_set_m128i(part(1), part(0)),
    and = _mm256_and_si256, or = _mm256_or_si256, add = _mm256_add_epi32, sub = _mm256_sub_epi32,
    xor = _mm256_xor_si256, min = _mm256_min_epu32;
    min_bytes = _mm256_min_epu8, max_bytes = _mm256_max_epu8, sub_bytes = _mm256_subs_epu8,
    pick = _mm256_shuffle_epi8, weigh_bytes = _mm256_maddubs_epi16, weigh_halves = _mm256_madd_epi16,
    zip_low_words = _mm256_unpacklo_epi32, zip_high_words = _mm256_unpackhi_epi32,
    zip_low_pairs = _mm256_unpacklo_epi64, zip_high_pairs = _mm256_unpackhi_epi64
}

vector! {
    Avx512(__m512i; 16), _mm512_set1_epi32, _mm512_sllv_epi32, _mm512_srlv_epi32, _mm512_andnot_si512,
    |part| _mm512_inserti64x4::<1>(
        _mm512_castsi256_si512(_mm256_set_m128i(part(1), part(0))),
        _mm256_set_m128i(part(3), part(2)),
    ),
    and = _mm512_and_si512, or = _mm512_or_si512, add = _mm512_add_epi32, sub = _mm512_sub_epi32,
    xor = _mm512_xor_si512, min = _mm512_min_epu32;
    min_bytes = _mm512_min_epu8, max_bytes = _mm512_max_epu8, sub_bytes = _mm512_subs_epu8,
    pick = _mm512_shuffle_epi8, weigh_bytes = _mm512_maddubs_epi16, weigh_halves = _mm512_madd_epi16,
    zip_low_words = _mm512_unpacklo_epi32, zip_high_words = _mm512_unpackhi_epi32,
    zip_low_pairs = _mm512_unpacklo_epi64, zip_high_pairs = _mm512_unpackhi_epi64
}
