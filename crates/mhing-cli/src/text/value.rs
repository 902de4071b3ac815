//! A score in a few words.

use mhing::{Objection, Pattern, Score};

use super::count;

/// Such as `3 han, 30 fu`.
pub fn value(score: &Score) -> String {
    let fu = score.fu().filter(|&fu| fu > 0).map_or(String::new(), |fu| format!(", {fu} fu"));
    let limit = score.limit().map_or(String::new(), |limit| format!(" ({})", limit.replace('-', " ")));
    format!("{}{fu}{limit}", score.unit().amount(score.value()))
}

/// The value and the points, or why the hand is no legal win.
pub fn verdict(score: &Score) -> String {
    match score.objection() {
        None if score.flowers() > 0 => {
            format!("{} and {}, {}", value(score), count(score.flowers(), "flower"), count(score.points(), "point"))
        }
        None => format!("{}, {}", value(score), count(score.points(), "point")),
        Some(Objection::Unfinished) => "not a finished hand".to_owned(),
        Some(objection) => format!("{}, no legal win: {}", score.unit().amount(score.value()), objection.reason()),
    }
}

pub fn pattern(pattern: Pattern) -> String {
    match pattern.times() {
        ..=1 => pattern.english().to_owned(),
        times => format!("{} x{times}", pattern.english()),
    }
}

pub fn patterns(score: &Score) -> String {
    let names: Vec<_> = score.patterns().map(pattern).collect();
    if names.is_empty() { "no patterns".to_owned() } else { names.join(", ") }
}
