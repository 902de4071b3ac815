//! Vector code: the only place in the library where `unsafe` is allowed.
#![allow(unsafe_code)]

mod lanes;

pub(crate) use lanes::Lanes;
