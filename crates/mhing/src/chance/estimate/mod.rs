//! The estimate: what one good plan gains, on a tree of the hands that can follow and by a guess beyond it.
//!
//! Neither the tree nor the plan depends on the number of draws, so more draws never give less.

pub(super) mod chooser;
pub(super) mod features;
mod forecast;
pub(super) mod guess;
mod guide;
pub(super) mod network;
#[cfg(feature = "scoring")]
pub(super) mod points;
pub(super) mod tree;
pub(super) mod ways;
mod weights;

use super::gain::Gain;
use super::goal::{AnyWin, Goal};
use super::scout::Scout;
use super::turn::Turn;
use crate::cards::Error;
use chooser::Chooser;
use guide::Guide;
use tree::Tree;
use ways::Ways;
pub(super) use weights::FITTED;

/// A goal that has a guide.
pub(super) trait Estimated: Goal + Sized {
    /// The steps for each turn and each unit of effort.
    const STEPS: u64;

    fn guide<'a>(&self, ways: Ways<'a>) -> impl Guide<Self> + use<'a, Self>;
}

impl Estimated for AnyWin {
    const STEPS: u64 = 45;

    fn guide<'a>(&self, ways: Ways<'a>) -> impl Guide<Self> + use<'a> {
        Chooser(ways)
    }
}

#[cfg(feature = "scoring")]
impl<'p> Estimated for super::points::Points<'p> {
    const STEPS: u64 = 250;

    fn guide<'a>(&self, ways: Ways<'a>) -> impl Guide<Self> + use<'a, 'p> {
        points::appraiser::Appraiser::new(ways, points::fitted(self.prizes.unit()))
    }
}

/// The gain with 1 to `draws` draws left. A win must be reachable.
pub(super) fn by_draw<G: Estimated>(
    scout: &mut Scout<G>,
    turn: &Turn,
    draws: usize,
    effort: u64,
) -> Result<Vec<Gain>, Error> {
    let mut guide = scout.goal.guide(Ways::new(scout.gauge, turn, &FITTED)?);
    Ok(forecast::by_draw(&Tree::grow(scout, &mut guide, turn, G::STEPS * effort)?, draws))
}
