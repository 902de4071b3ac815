//! A player can always treat one card as if it were a lone honour of which no copy is left, and throw it when that would
//! go. So a plan for such a *poorer* position is also a plan for the real one.
//!
//! Each position is estimated on its own, so by chance a poorer one can come out higher. That shows when both follow from one
//! hand, where it would advise keeping the dead honour. So a position that may come from throwing one takes the best plan.

use crate::cards::{CardSet, Counts, Error, Position};
use crate::rules::Rules;

/// The positions from which this one, about to draw, differs only by having thrown a dead honour and kept another card.
pub(super) fn poorer_positions(rules: &Rules, waiting: &Position) -> Result<Vec<Position>, Error> {
    let deck = rules.deck();
    let can_use_lone_honour = deck.jokers > 0 || deck.shapes.iter().any(|shape| shape.sets_and_pair().is_none());
    let dead = (CardSet::HONOURS & waiting.seen.over(0)) - waiting.hand().kinds() - rules.left(waiting)?.cards();
    let Some(honour) = dead.iter().next().filter(|_| !can_use_lone_honour) else { return Ok(Vec::new()) };
    let mut before = waiting.draw(honour)?;
    before.seen = before.seen.minus(&Counts::one(honour));
    waiting.hand().kinds().iter().map(|card| before.discard(card)).collect()
}
