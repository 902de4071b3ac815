//! What the discard with the most points gives up, and what it gets for that.

use std::fmt;

use super::gain::Gain;
use crate::cards::Card;

/// The best discard by points beside the one that wins most often, from [`Chance::trade`](crate::Chance::trade).
///
/// It prints as a phrase such as `2.1 percentage points less likely, worth twice as much`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trade {
    pub(super) best: (Card, Gain),
    pub(super) likeliest: (Card, Gain),
}

impl Trade {
    /// The discard with the most points on average.
    pub fn card(&self) -> Card {
        self.best.0
    }

    /// The discard that wins most often.
    pub fn against(&self) -> Card {
        self.likeliest.0
    }
}

impl fmt::Display for Trade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (best, likeliest) = (self.best.1, self.likeliest.1);
        match 100.0 * (likeliest.wins - best.wins) {
            ..0.01 => write!(f, "under 0.01")?,
            gap @ ..1.0 => write!(f, "{gap:.2}")?,
            gap => write!(f, "{gap:.1}")?,
        }
        write!(f, " percentage points less likely, ")?;
        // The mean points of a win.
        match (best.points / best.wins) / (likeliest.points / likeliest.wins) {
            f64::INFINITY => write!(f, "worth something where the other is worth nothing"),
            times @ ..1.95 => write!(f, "worth {:.0}% more", 100.0 * (times - 1.0)),
            ..2.05 => write!(f, "worth twice as much"),
            times @ ..9.95 => write!(f, "worth {times:.1} times as much"),
            times => write!(f, "worth {times:.0} times as much"),
        }
    }
}
