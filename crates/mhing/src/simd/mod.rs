//! Vector code: the only place in the library where `unsafe` is allowed.
#![allow(unsafe_code)]
#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code, unused_variables, reason = "there is no wide vector"))]

mod cpu;
mod lanes;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use cpu::{Cpu, WideWork};
pub(crate) use lanes::{DOWN, Lanes, UP};
pub(crate) use vector::{EightWords, Indexes, Vector, Words};

/// `2 * bits + bit`. Spelled as an addition with carry, a comparison and this take two instructions instead of four.
#[inline(always)]
pub(crate) fn push_bit(bits: u64, bit: bool) -> u64 {
    #[cfg(target_arch = "x86_64")]
    {
        let mut sum = 0;
        std::arch::x86_64::_addcarry_u64(bit.into(), bits, bits, &mut sum);
        sum
    }
    #[cfg(not(target_arch = "x86_64"))]
    (2 * bits + u64::from(bit))
}

/// Asks for the value at this address to be fetched, a cache line for every 64 bytes. Any address will do.
#[inline(always)]
pub(crate) fn prefetch<T>(_address: *const T) {
    #[cfg(target_arch = "x86_64")]
    for line in (0..size_of::<T>()).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has this instruction, and it neither faults nor changes memory.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(_address.cast::<i8>().wrapping_add(line)) };
    }
}
