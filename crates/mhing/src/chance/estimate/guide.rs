//! What the tree needs to be told about a goal: where each draw leads.

use super::guess::Guess;
use crate::cards::{Card, CardSet, Error};
use crate::chance::scout::Scout;
use crate::chance::turn::Turn;

/// A draw that may be worth keeping, with its best discard.
#[derive(Clone, Copy)]
pub(in crate::chance) struct Move {
    pub(in crate::chance) drawn: Card,
    pub(in crate::chance) turn: Turn,
    pub(in crate::chance) guess: Guess,
    /// Whether the plan keeps the card whatever that leads to.
    pub(super) is_binding: bool,
}

pub(in crate::chance) trait Guide<G> {
    /// The moves from a turn by some of these draws, none of which wins. `own` is the guess that led to the turn.
    fn moves(
        &mut self,
        scout: &mut Scout<G>,
        turn: &Turn,
        own: Option<Guess>,
        draws: CardSet,
    ) -> Result<Vec<Move>, Error>;
}
