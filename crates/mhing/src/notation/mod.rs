//! Cards as text. `docs/notation.md` is the reference.
//!
//! Text goes through three steps: `scan` or one of the `dialects` makes tokens, `parts` says where in a position each
//! card is, and `read` builds the values. `quick` is a short cut past all three for the form that programs write.

#[cfg(feature = "unstable")]
mod apart;
mod dialects;
#[cfg(feature = "unstable")]
mod draft;
mod fault;
mod hints;
mod lists;
mod output;
mod parts;
mod quick;
mod read;
mod scan;
mod signs;
#[cfg(feature = "unstable")]
mod switches;
#[cfg(feature = "unstable")]
mod titles;
#[cfg(feature = "unstable")]
mod warnings;
mod words;

pub use dialects::Dialect;
#[cfg(feature = "unstable")]
pub use draft::parse_draft;
pub use lists::parse_cards;
pub use output::Notation;
#[cfg(feature = "unstable")]
pub use parts::RedFives;
#[cfg(feature = "unstable")]
pub use switches::Switches;
#[cfg(feature = "unstable")]
pub use warnings::{NearerPreset, Warning};
