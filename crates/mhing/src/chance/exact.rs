//! The gain under best play: every draw and every discard, but for hands too far from finishing in time.

use super::gain::{Gain, ROUNDING_ERROR};
use super::goal::Goal;
use super::memo::{MOST_CODED, Memo, code};
use super::pool::Pool;
use super::prospect::Throw;
use super::scout::Scout;
use super::turn::Turn;
use crate::cards::{Counts, Error, sort_few};

/// With this many cards left or fewer, each discard may rule out a way to win, so the gauge is told of them. With more
/// it is not: its distances are then lower bounds, which is all that pruning needs, and serve many more turns.
const SCARCE: usize = 24;
/// With these limits the search keeps under 120 MB.
const MOST_TURNS: usize = 900_000;
const MOST_GAINS: usize = 4_000_000;

/// Why a search has no answer.
pub(super) enum Halt {
    OutOfReach,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}

/// The hand, the cards thrown, and the red fives with the draws left.
type Key = (u64, u64, u32);

fn key(turn: &Turn, draws: usize) -> Key {
    let [characters, dots, bamboo] = turn.red_fives;
    (code(&turn.hand.counts), code(&turn.thrown), u32::from_le_bytes([characters, dots, bamboo, draws as u8]))
}

pub(super) struct Exact<'a, 'b, G> {
    scout: &'b mut Scout<'a, G>,
    last_step: u64,
    /// Where a turn's run of `gains` starts.
    known: Memo<Key, u32>,
    /// Runs of gains, with 1, 2 and more draws left.
    gains: Vec<Gain>,
    /// Stacks of the discards that are still to be tried, and of the runs that are still being found.
    pending: Vec<Throw>,
    unfinished: Vec<Gain>,
}

impl<'a, 'b, G: Goal> Exact<'a, 'b, G> {
    /// A search that gives up after this many steps.
    pub(super) fn new(scout: &'b mut Scout<'a, G>, steps: u64) -> Self {
        let (last_step, known) = (scout.steps().saturating_add(steps), Memo::default());
        Exact { scout, last_step, known, gains: Vec::new(), pending: Vec::new(), unfinished: Vec::new() }
    }

    /// The gain with 1 to `draws` draws left. The turn's pool, if it is given, is asked about discards in place of the
    /// scout.
    pub(super) fn by_draw(&mut self, turn: &Turn, pool: Option<&Pool>, draws: usize) -> Result<Vec<Gain>, Halt> {
        let possible = turn.possible(draws);
        if !turn.prospect.is_within(possible) {
            return Ok(vec![Gain::ZERO; draws]);
        }
        let run = self.about_to_draw(turn, pool, possible)?;
        Ok((0..draws).map(|draw| self.gains[run + draw.min(possible - 1)]).collect())
    }

    /// Where the turn's run starts.
    fn about_to_draw(&mut self, turn: &Turn, pool: Option<&Pool>, draws: usize) -> Result<usize, Halt> {
        let is_full = self.known.len() >= MOST_TURNS || self.gains.len() >= MOST_GAINS;
        if is_full || self.scout.steps() > self.last_step || turn.thrown.total() > MOST_CODED {
            return Err(Halt::OutOfReach);
        }
        let key = key(turn, draws);
        if let Some(&run) = self.known.get(&key) {
            return Ok(run as usize);
        }
        let (payout, has_spare_draw) = (self.scout.payout(turn)?, turn.prospect.is_within(draws - 1));
        let cards = if has_spare_draw { turn.left.cards() } else { turn.left.cards() & turn.prospect.useful };
        let sums = self.unfinished.len();
        self.unfinished.resize(sums + draws, payout.gain);
        for card in (cards - payout.cards).only_if(draws > 1) {
            self.best_discard(&turn.drawing(card), pool, draws - 1)?;
            let (sums, best) = self.unfinished[sums..].split_at_mut(draws);
            let copies = f64::from(turn.copies(card));
            sums[1..].iter_mut().zip(best).for_each(|(sum, gain)| *sum += *gain * copies);
            self.unfinished.truncate(self.unfinished.len() - (draws - 1));
        }
        let (run, total) = (self.gains.len(), f64::from(turn.left.weights.total()));
        self.gains.extend(self.unfinished.drain(sums..).map(|sum| sum / total));
        self.known.insert(key, run as u32);
        Ok(run)
    }

    /// Stacks the gains of the best discards with 1 to `draws` draws left.
    fn best_discard(&mut self, drawn: &Turn, pool: Option<&Pool>, draws: usize) -> Result<(), Halt> {
        let (first, best) = (self.pending.len(), self.unfinished.len());
        // Going through a pool is slow, and on a small deck many orders of draws lead to one hand.
        let key = pool.map(|_| key(drawn, draws));
        if let Some(&run) = key.and_then(|key| self.known.get(&key)) {
            self.unfinished.extend(&self.gains[run as usize..][..draws]);
            return Ok(());
        }
        let pool = pool.map(|pool| pool.narrowed(self.scout, drawn, draws)).transpose()?;
        if let Some(pool) = &pool {
            self.pending.extend(pool.throws::<G>(drawn).filter(|throw| throw.after.is_within(draws)));
            sort_few(&mut self.pending[first..], |a, b| a.after.distance.cmp(&b.after.distance));
        } else {
            let is_scarce = drawn.deck_size().is_some_and(|cards| cards < SCARCE);
            let throws = self.scout.throws(&drawn.hand, if is_scarce { &drawn.thrown } else { &Counts::ZERO })?;
            self.pending.extend(throws.iter().take_while(|throw| throw.after.is_within(draws)));
        }
        self.unfinished.resize(best + draws, Gain::ZERO);
        for index in first..self.pending.len() {
            // A small deck soon makes a win sure, and nothing does better with that many draws or more.
            let is_sure = |gain: &Gain| pool.is_some() && !G::HAS_POINTS && gain.wins > 1.0 - ROUNDING_ERROR;
            let draws = self.unfinished[best..].iter().position(is_sure).unwrap_or(draws);
            let turn = drawn.throwing(self.pending[index]);
            if !turn.prospect.is_within(draws) {
                break;
            }
            if draws == 1 {
                let gain = self.scout.payout(&turn)?.gain / f64::from(turn.left.weights.total());
                self.unfinished[best] = self.unfinished[best].or_better(gain);
            } else {
                let run = self.about_to_draw(&turn, pool.as_ref(), draws)?;
                let pairs = self.unfinished[best..].iter_mut().zip(&self.gains[run..][..draws]);
                pairs.for_each(|(best, &gain)| *best = best.or_better(gain));
            }
        }
        self.pending.truncate(first);
        if let Some(key) = key {
            self.known.insert(key, self.gains.len() as u32);
            self.gains.extend(&self.unfinished[best..]);
        }
        Ok(())
    }
}
