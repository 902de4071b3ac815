//! Answers for a person: the answer first, then aligned rows that fit 80 columns.

mod chance;
mod explanation;
mod page;
mod style;

pub use chance::chance;
pub use explanation::explanation;
pub use style::Style;

fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
