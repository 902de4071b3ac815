//! Chooses the vector code at run time.

#[cfg(target_arch = "x86_64")]
use super::{distances, vector};
use crate::engine::Plan;
use crate::{Distance, Error};

/// A kind of vector code. Holding one proves that this processor can run it.
#[derive(Clone, Copy)]
pub(crate) struct Cpu(Level);

#[derive(Clone, Copy)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Cpu {
    /// Every kind that this processor has, the best first.
    pub(crate) fn all() -> impl Iterator<Item = Cpu> {
        #[cfg(target_arch = "x86_64")]
        let levels = {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let avx512 = avx2 && has!("avx512f") && has!("avx512bw");
            [avx512.then_some(Level::Avx512), avx2.then_some(Level::Avx2), Some(Level::Portable)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [Some(Level::Portable)];
        levels.into_iter().flatten().map(Cpu)
    }

    pub(crate) fn best() -> Cpu {
        Cpu::all().next().unwrap_or(Cpu(Level::Portable))
    }

    #[cfg(feature = "unstable")]
    pub(crate) fn name(self) -> &'static str {
        ["portable", "avx2", "avx512"][self.0 as usize]
    }

    /// Runs `work`, compiled for newer instructions if the processor has them. That needs it to be `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Level::Portable => portably(work),
            // SAFETY: both levels are made only after these features were detected.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 | Level::Avx512 => unsafe { with_avx2(work) },
        }
    }

    /// Fills in the distances of the first rows, and says how many. `one` answers a row that the kernel cannot.
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "there is no kernel"))]
    pub(crate) fn distances<const WIDTH: usize>(
        self,
        plan: &Plan,
        rows: &[[u8; WIDTH]],
        out: &mut [Distance],
        one: &dyn Fn(usize) -> Result<Distance, Error>,
    ) -> Result<usize, Error> {
        match self.0 {
            Level::Portable => Ok(0),
            // SAFETY: this level is made only after AVX2 and the other features were detected.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe {
                with_avx2(
                    #[inline(always)]
                    || distances::run(vector::Avx2::zero(), plan, rows, out, one),
                )
            },
            // SAFETY: this level is made only after AVX-512 and the other features were detected.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe {
                with_avx512(
                    #[inline(always)]
                    || distances::run(vector::Avx512::zero(), plan, rows, out, one),
                )
            },
        }
    }
}

#[inline(never)]
fn portably<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512bw,avx2,bmi1,bmi2,popcnt")]
fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}
