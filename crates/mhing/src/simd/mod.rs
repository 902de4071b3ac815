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

/// Asks for the memory at this address to be fetched. Any address will do.
#[inline(always)]
pub(crate) fn prefetch<T>(_address: *const T) {
    // SAFETY: every x86-64 processor has this instruction, and it neither faults nor changes memory.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
