//! Every finished hand that the last few cards of a deck can make.
//!
//! There are few, so going through them is far quicker than asking the engine about so bare a deck. They also show when
//! a card is of no use at all, and then no other discard need be tried.

use super::goal::Goal;
use super::prospect::{Prospect, Throw};
use super::scout::Scout;
use super::turn::Turn;
use crate::cards::{CardSet, Counts, Distance, Error, Hand};

/// The hands that take about as long to go through as a step.
const HANDS_PER_STEP: usize = 32;

pub(super) struct Pool(Vec<Counts>);

impl Pool {
    /// The finished hands among a turn's cards, held or left. The deck must be finite.
    pub(super) fn new<G: Goal>(scout: &mut Scout<G>, turn: &Turn) -> Result<Pool, Error> {
        let (mut pool, all) = (Pool(Vec::new()), turn.hand.counts.plus(&turn.left.weights));
        pool.add(scout, all, all.over(0), turn.hand.len() + 1)?;
        Ok(pool)
    }

    /// Adds those that are left of `cards` when some of these kinds are taken away.
    fn add<G: Goal>(
        &mut self,
        scout: &mut Scout<G>,
        cards: Counts,
        mut kinds: CardSet,
        size: usize,
    ) -> Result<(), Error> {
        if cards.total() as usize == size {
            scout.step()?;
            self.0.extend(scout.gauge.is_finished(Hand::sized(cards, size)?)?.then_some(cards));
            return Ok(());
        }
        for card in kinds {
            let fewer = cards.minus(&Counts::one(card));
            self.add(scout, fewer, kinds & fewer.over(0), size)?;
            kinds = kinds - card.into();
        }
        Ok(())
    }

    /// Those that a turn which has just drawn can still make in this many more draws.
    pub(super) fn narrowed<G: Goal>(&self, scout: &mut Scout<G>, drawn: &Turn, draws: usize) -> Result<Pool, Error> {
        (0..=self.0.len() / HANDS_PER_STEP).try_for_each(|_| scout.step())?;
        let (held, all) = (&drawn.hand.counts, drawn.hand.counts.plus(&drawn.left.weights));
        let is_in_reach = |finished: &&Counts| finished.within(&all) && finished.minus(held).total() as usize <= draws;
        Ok(Pool(self.0.iter().filter(is_in_reach).copied().collect()))
    }

    /// The discards of the turn that this was narrowed to. Where every win is as good as another, a card that no finished
    /// hand needs is the only one. With points it may pay to spoil a cheap win.
    pub(super) fn throws<G: Goal>(&self, drawn: &Turn) -> impl Iterator<Item = Throw> + use<G> {
        let (held, all) = (&drawn.hand.counts, drawn.hand.counts.plus(&drawn.left.weights));
        let (mut after, mut useless) = ([Prospect::NONE; 35], drawn.hand.kinds());
        for finished in &self.0 {
            let (missing, lacking, spare) =
                (finished.minus(held).total() as u8, finished.above(held), held.above(finished));
            for card in drawn.hand.kinds() & all.above(finished) {
                let again = CardSet::from(card) - spare;
                let prospect = Prospect { distance: Distance(missing + again.len() as u8), useful: lacking | again };
                after[card.index()] = after[card.index()].or(prospect);
            }
            useless = useless & spare;
        }
        let cards = match useless.iter().next() {
            Some(card) if !G::HAS_POINTS => card.into(),
            _ => drawn.hand.kinds(),
        };
        cards.iter().map(move |card| Throw { card, after: after[card.index()] })
    }
}
