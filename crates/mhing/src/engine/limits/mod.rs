//! The *limit tables*: sets and a pair, when each kind has its own limit of up to four copies.
//!
//! An automaton reads what is held and available of each rank in a suit, and ends in the suit's class. The profile tables
//! are made from it, and it reads the suits for which they do not hold.

mod automaton;
mod layout;
mod lookup;
#[cfg(test)]
mod tests;

pub(super) use automaton::{ExactSuit, LimitTables};
pub(super) use lookup::LimitLookup;
