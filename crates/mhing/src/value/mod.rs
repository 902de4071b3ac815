//! What a finished hand is worth, and how far a hand is from one that is worth enough.
//!
//! All but the readings is behind the feature `scoring`. Each game's folder has a table with every pattern's name,
//! value and test, and bounds on the value of a hand that is partly chosen. `natural` reads a hand without jokers;
//! `near` lists the finished hands near some cards, both to find jokers' roles and to find the distance to a worth.

mod paths;
mod reading;
mod readings;
mod room;
mod set;

pub use reading::Reading;
pub use readings::Readings;

#[cfg(feature = "scoring")]
mod boxed;
#[cfg(feature = "scoring")]
mod ceiling;
#[cfg(all(test, feature = "scoring"))]
mod ceiling_tests;
#[cfg(feature = "scoring")]
mod form;
#[cfg(feature = "scoring")]
mod game;
#[cfg(feature = "scoring")]
mod kinds;
#[cfg(feature = "scoring")]
mod mcr;
#[cfg(feature = "scoring")]
mod natural;
#[cfg(feature = "scoring")]
mod near;
#[cfg(feature = "scoring")]
mod pattern;
#[cfg(feature = "scoring")]
mod prizes;
#[cfg(feature = "scoring")]
mod remarks;
#[cfg(feature = "scoring")]
mod report;
#[cfg(feature = "scoring")]
mod riichi;
#[cfg(feature = "scoring")]
mod scope;
#[cfg(feature = "scoring")]
mod score;
#[cfg(feature = "scoring")]
mod scorer;
#[cfg(feature = "scoring")]
mod tally;
#[cfg(feature = "scoring")]
mod terms;
#[cfg(feature = "scoring")]
mod unit;
#[cfg(feature = "scoring")]
mod verdict;
#[cfg(feature = "scoring")]
mod worth;

#[cfg(feature = "scoring")]
pub(crate) use prizes::{Collector, Prizes, Target, self_drawn};
#[cfg(feature = "scoring")]
pub use {
    pattern::Pattern,
    remarks::{Assumption, Objection},
    score::Score,
    unit::Unit,
    verdict::{Payer, Payment},
    worth::aims::{Aim, Aims},
    worth::appraisal::{Appraisal, LegalWarning},
    worth::goal::{Goal, GoalExplanation},
    worth::route::ScoredRoute,
};
