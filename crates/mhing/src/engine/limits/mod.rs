//! The *limit tables*: sets and a pair, when each kind has its own limit of up to four copies.
//!
//! A hand has four *parts*: the three suits and the honours. An automaton reads what is held and available of each kind
//! in a part, and ends in the part's class. The four classes are then put together in vectors.

mod automaton;
mod layout;
mod lookup;
#[cfg(test)]
mod tests;

pub(super) use automaton::{LimitTables, Part};
pub(super) use lookup::LimitLookup;
