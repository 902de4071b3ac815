//! Asks about hands on behalf of the searches: it remembers answers, counts the work and listens for the caller's stop.

use std::collections::hash_map::Entry;
use std::ops::Range;

use super::goal::{Goal, Payout, Stop};
use super::memo::{Memo, code};
use super::prospect::{Gauge, Throw};
use super::turn::Turn;
use crate::cards::{Counts, Error, Hand};

/// A step takes about a microsecond, but some hundreds under the slowest rules.
const STEPS_BETWEEN_POLLS: u64 = 512;
/// At this many hands the memory is emptied, which keeps it under 60 MB.
const MOST_HANDS: usize = 100_000;

pub(super) struct Scout<'a, G> {
    pub(super) goal: &'a G,
    pub(super) gauge: &'a Gauge<'a>,
    pub(super) stop: Stop<'a>,
    /// By the hand and the cards thrown: a part of `throws`.
    known: Memo<(u64, u64), Range<u32>>,
    throws: Vec<Throw>,
    steps: u64,
}

impl<'a, G: Goal> Scout<'a, G> {
    pub(super) fn new(goal: &'a G, gauge: &'a Gauge<'a>, should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Scout { goal, gauge, stop: Stop(should_stop), known: Memo::default(), throws: Vec::new(), steps: 0 }
    }

    /// The questions asked so far. Remembered ones count too, so that no search is changed by those before it.
    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    /// Counts one step of work, and now and then asks whether to stop.
    pub(super) fn step(&mut self) -> Result<(), Error> {
        if self.steps.is_multiple_of(STEPS_BETWEEN_POLLS) {
            self.stop.poll()?;
        }
        self.steps += 1;
        Ok(())
    }

    pub(super) fn payout(&mut self, turn: &Turn) -> Result<Payout, Error> {
        self.goal.payout(turn, &mut self.stop)
    }

    /// [`Gauge::throws`], for one step of work.
    pub(super) fn throws(&mut self, hand: &Hand, thrown: &Counts) -> Result<&[Throw], Error> {
        self.step()?;
        if self.known.len() >= MOST_HANDS {
            self.known.clear();
            self.throws.clear();
        }
        let part = match self.known.entry((code(&hand.counts), code(thrown))) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(unknown) => {
                let start = self.throws.len() as u32;
                self.gauge.throws(hand, thrown, &mut self.throws)?;
                unknown.insert(start..self.throws.len() as u32).clone()
            }
        };
        Ok(&self.throws[part.start as usize..part.end as usize])
    }
}
