//! Answers for a person: the answer first, then aligned rows that fit 80 columns.

mod aims;
mod chance;
mod claims;
mod explanation;
mod page;
mod points;
mod review;
mod route;
mod score;
mod style;
mod value;

pub use aims::aims;
pub use chance::chance;
pub use claims::claims;
pub use explanation::{Extras, explanation};
pub use points::points;
pub use review::{review, review_doubts, review_ending};
pub use score::{score, score_line};
pub use style::Style;

fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
