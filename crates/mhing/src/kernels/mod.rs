//! Vector code: the only place in the library where `unsafe` is allowed.
#![allow(unsafe_code)]

mod cpu;
#[cfg(target_arch = "x86_64")]
mod distances;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod vector;

pub(crate) use cpu::Cpu;
pub(crate) use lanes::Lanes;
