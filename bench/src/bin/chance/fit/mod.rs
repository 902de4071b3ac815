//! Fits the networks that guess where the estimate's tree ends, and prints them as files of the library.
//!
//! This is fitted value iteration. Each round takes new positions, looks one wait ahead with the network as it is, and
//! trains the network towards what that found. Wins are the only truth that enters: no game's result is used.

pub mod paces;
pub mod points;
mod starts;
mod trainer;
