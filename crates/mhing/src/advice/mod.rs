//! What a player should do about a position.

mod discards;
mod explanation;
mod route;

pub use discards::{Discard, Discards};
pub use explanation::Explanation;
pub use route::{Group, GroupKind, Route};
