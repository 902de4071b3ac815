//! How far is this hand from winning, and what should I do about it?

mod advice;
mod batch;
mod card;
mod card_set;
mod chance;
mod counts;
mod distance;
mod engine;
mod error;
mod hand;
#[cfg(feature = "json")]
mod json;
mod kernels;
mod left;
mod notation;
mod position;
mod rules;
mod topcoder;

pub use advice::{Discard, Discards, Explanation, Group, GroupKind, Route};
pub use batch::Row;
pub use card::{Card, Suit};
pub use card_set::{CardSet, CardSetIter};
pub use chance::{Chance, ChanceOptions, DiscardChance};
pub use distance::Distance;
pub use error::{Error, ErrorKind};
pub use hand::Hand;
pub use left::Left;
pub use notation::{Notation, parse_cards};
#[cfg(feature = "unstable")]
pub use notation::parse_draft;
pub use position::{AsPosition, Meld, Position};
pub use rules::{Preset, Rules, Shape};
pub use topcoder::how_many;
