//! The *profile tables*: sets and a pair in mid-game, with one lookup for each part of the hand.
//!
//! A suit's profile is what it lacks if no card is scarce, and which copies must be left for that to hold. Each entry
//! is worked out from the limit tables, and an answer from here is the one that they would give. The honours are simple
//! enough to be exact whatever is left.

#[allow(dead_code, reason = "the build script uses the rest")]
mod layout;
mod lookup;
mod parts;
mod tables;
#[cfg(test)]
mod tests;

pub(super) use lookup::{ExactSuits, Profiles, mended_distance};
pub(super) use tables::ProfileTables;
