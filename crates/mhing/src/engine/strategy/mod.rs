//! The one place that chooses a path. `exactness` has the conditions, `setup` applies those that depend only on the
//! rules, and `hands`, `quick` and `positions` apply the rest.

mod discards;
mod exactness;
mod hands;
mod positions;
mod quick;
mod setup;

pub(crate) use quick::{Unchecked, quick_answer};
pub(crate) use setup::Engine;
