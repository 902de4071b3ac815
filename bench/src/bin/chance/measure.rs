//! What the measurements share.

use std::env;
use std::ops::Range;
use std::time::Instant;

use mhing::ChanceOptions;

use crate::groups::Group;

pub fn seeds(group: &Group) -> Range<u64> {
    let first = if env::var_os("TUNING").is_some() { 0 } else { 1_000_000 };
    first..first + group.games
}

pub fn options(draws: usize) -> ChanceOptions {
    let options = ChanceOptions::default().with_draws(draws as u32).unwrap();
    env::var("EFFORT").map_or(options, |effort| options.with_effort(effort.parse().expect("an effort")).unwrap())
}

/// The mean, and its standard error.
pub fn mean<T>(games: &[T], value: impl Fn(&T) -> f64) -> (f64, f64) {
    let count = games.len() as f64;
    let mean = games.iter().map(&value).sum::<f64>() / count;
    let squares: f64 = games.iter().map(|game| (value(game) - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "" } else { " MISSED" }
}

/// Prints the mean and the worst of the groups' figures, and gives the mean.
pub fn summarise(what: &str, figures: &[(f64, &str)]) -> f64 {
    let mean = figures.iter().map(|(figure, _)| figure).sum::<f64>() / figures.len() as f64;
    let (worst, name) = figures.iter().max_by(|a, b| a.0.abs().total_cmp(&b.0.abs())).expect("no group has that name");
    println!("\n{what}: {mean:+.2} points on average, and at worst {worst:+.2} ({name})");
    mean
}

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}
