//! What a way of playing brings in.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul};

/// Exact values that are this close, as a part of either, differ only by rounding.
pub(super) const ROUNDING_ERROR: f64 = 1e-12;

/// The mean prize and the chance of a win. They are the same number where every prize is 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gain {
    /// The mean prize.
    pub points: f64,
    /// The chance of a win.
    pub wins: f64,
}

impl Gain {
    /// Nothing.
    pub const ZERO: Gain = Gain { points: 0.0, wins: 0.0 };

    /// A sure win of this prize.
    pub(super) fn sure(points: f64) -> Gain {
        Gain { points, wins: 1.0 }
    }

    /// The one with more points, and then more wins.
    #[inline]
    pub(super) fn or_better(self, other: Gain) -> Gain {
        let (lead, rounding) = (other.points - self.points, self.points * ROUNDING_ERROR);
        if lead > rounding || lead >= -rounding && other.wins > self.wins { other } else { self }
    }
}

impl Add for Gain {
    type Output = Gain;

    #[inline]
    fn add(self, other: Gain) -> Gain {
        Gain { points: self.points + other.points, wins: self.wins + other.wins }
    }
}

impl AddAssign for Gain {
    #[inline]
    fn add_assign(&mut self, other: Gain) {
        *self = *self + other;
    }
}

impl Sum for Gain {
    fn sum<I: Iterator<Item = Gain>>(gains: I) -> Gain {
        gains.fold(Gain::ZERO, Gain::add)
    }
}

impl Mul<f64> for Gain {
    type Output = Gain;

    #[inline]
    fn mul(self, times: f64) -> Gain {
        Gain { points: self.points * times, wins: self.wins * times }
    }
}

impl Div<f64> for Gain {
    type Output = Gain;

    #[inline]
    fn div(self, parts: f64) -> Gain {
        Gain { points: self.points / parts, wins: self.wins / parts }
    }
}
