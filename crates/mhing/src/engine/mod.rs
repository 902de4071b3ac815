//! From a checked position to its distance. Nothing here knows about text.

mod problem;
mod shapes;
mod solver;
pub(crate) mod target;

pub(crate) use problem::{Best, Outlook, Problem};
pub(crate) use shapes::Step;

use crate::Rules;

pub(crate) fn best<const WANTED: bool>(_rules: &Rules, problem: &Problem) -> Best {
    problem.shapes.iter().fold(Best::NONE, |best, shape| best.or(solver::solve::<WANTED>(problem, shape)))
}
