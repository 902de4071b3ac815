//! From a plain deck and a checked position to a distance. Nothing here knows about text, presets or advice.
//!
//! [`solver`] defines every answer. The other paths are faster, and [`strategy`] alone says where each is exact.

mod alone;
mod answer;
mod deck;
#[cfg(test)]
mod finished_suits;
mod kernel;
mod limits;
mod path;
mod plenty;
mod problem;
mod profiles;
mod rest;
mod scores;
mod solver;
mod strategy;
mod sweep;
mod target;

pub(crate) use answer::{AfterDiscards, DistanceAndUseful};
pub(crate) use deck::{COPIES, Deck, ENDLESS};
#[cfg(feature = "unstable")]
pub use path::Path;
pub(crate) use path::{Paths, Trace, Untraced};
pub(crate) use problem::Problem;
pub(crate) use strategy::{Engine, Unchecked, quick_answer};
pub(crate) use target::Target;
