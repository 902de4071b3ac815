//! Where the tree ends: a guess at how quickly a hand will come nearer to winning, and for what prize.
//!
//! A hand at distance d is taken to need d steps: the winning one at one *pace*, and those before it at another. A pace
//! is the chance that the step comes before the game ends. It may need one step more, a *detour* that only improves it:
//! that makes early wins rarer and late ones likelier than any two paces can.

#[cfg(feature = "unstable")]
use crate::chance::gain::Gain;

/// The estimate plans for a game that may end at any draw, after this many on average, and whose deck keeps its size. A
/// hand's *worth*, its mean prize in such a game, is one number whatever the turn.
pub(super) const PATIENCE: f64 = 6.0;
/// Fitting finds the gain in three games, which end this many times as readily as the plan's. One would say how likely
/// a win is there, but not how that changes with more draws or fewer.
#[cfg(feature = "unstable")]
pub const HASTES: [f64; 3] = [1.0, 0.3, 3.0];
/// The pace when one card in 400 helps, which is fewer than any deck has, and when every card does.
const PACES: [f64; 2] = [PATIENCE / (PATIENCE + 400.0), PATIENCE / (PATIENCE + 1.0)];

/// How quickly a hand is taken to win, and how much.
#[derive(Clone, Copy)]
pub struct Guess {
    /// Of the winning step, and of the others.
    pub paces: [f64; 2],
    /// The least number of steps.
    pub distance: u8,
    /// The chance of one more.
    pub detour: f64,
    /// The mean prize of a win.
    pub prize: f64,
}

impl Guess {
    /// For a prize of 1, with the possible paces and chance of a detour that are nearest to these.
    #[inline]
    pub fn new([winning, nearing, detour]: [f64; 3], distance: u8) -> Guess {
        let paces = [winning, nearing].map(|pace| pace.clamp(PACES[0], PACES[1]));
        Guess { paces, distance, detour: detour.clamp(0.0, 1.0), prize: 1.0 }
    }

    /// The chance of a win in the plan's game.
    pub(super) fn wins(&self) -> f64 {
        let [winning, nearing] = self.paces;
        (1..self.distance).fold(winning * (1.0 - self.detour * (1.0 - nearing)), |wins, _| wins * nearing)
    }

    /// The mean prize in the plan's game.
    pub(super) fn worth(&self) -> f64 {
        self.wins() * self.prize
    }

    /// The gain in each game of [`HASTES`].
    #[cfg(feature = "unstable")]
    pub fn gains(&self) -> [Gain; 3] {
        HASTES.map(|haste| {
            let paces = self.paces.map(|pace| pace / (pace + (1.0 - pace) * haste));
            Gain::sure(self.prize) * Guess { paces, ..*self }.wins()
        })
    }

    /// The shares of the deck that make steps at these paces.
    pub fn shares(&self) -> [f64; 2] {
        self.paces.map(|pace| pace / (1.0 - pace) / PATIENCE)
    }
}
