//! The legal wins that matter most to a hand: those with the most *promise*, which is points times ease.
//!
//! A win's *ease* is a rough chance of drawing just the cards that it lacks. It only has to rank wins, since the network
//! learns what sums of it mean.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::cards::{Card, CardSet, Error, KINDS};
use crate::chance::points::Points;
use crate::chance::scout::Scout;
use crate::chance::turn::Turn;
use crate::value::{Collector, Target};

/// The wins kept: the most promising, and none with less than this part of the best's promise.
const MOST_KEPT: usize = 1024;
const LEAST_PROMISE: f64 = 1.0 / 16.0;
/// Wins are listed that lack up to 3 cards more than the nearest. But the work grows severalfold with each card, so
/// beyond 6 cards it is 1 more, and beyond 7 none.
const MOST_BEYOND: u8 = 3;
const CHEAP_TO_LIST: u8 = 6;
/// The pieces of listing that take about as long as a step.
const PAUSES_PER_STEP: u32 = 12;
/// What a win of no points counts as, so that it is still sought where no other is.
const TOKEN_POINTS: f64 = 0.25;

/// The ease of drawing the 1st to 4th lacking copy of each kind.
pub(super) struct Ease {
    of_copy: [[f64; KINDS]; 4],
    /// Of a first copy, on average over the cards left. A joker spares the player that.
    pub(super) usual: f64,
}

impl Ease {
    fn new(turn: &Turn, jokers: CardSet) -> Ease {
        let (left, held) = (&turn.left, f64::from(turn.hand.counts.total_of(jokers)));
        let per_copy = KINDS as f64 / f64::from(left.weights.total());
        // Jokers, held or left, make every card easier, and are shared among those that are lacking.
        let by_joker = (per_copy * f64::from(left.total(jokers)) + held) / 3.0;
        let of_copy = [0, 1, 2, 3].map(|drawn: u8| {
            std::array::from_fn(|kind| {
                let copies = if jokers.contains(Card::at(kind)) { 0 } else { left.weights[kind] };
                let copies = if left.endless { copies } else { copies.saturating_sub(drawn) };
                let plenty = (per_copy * f64::from(copies) + by_joker) / f64::from(drawn + 1);
                plenty / (plenty + 2.0)
            })
        });
        let plenty = KINDS as f64 / left.cards().len() as f64 + by_joker;
        Ease { of_copy, usual: plenty / (plenty + 2.0) }
    }

    /// Of the copy that comes after `drawn` others.
    pub(super) fn of(&self, card: Card, drawn: usize) -> f64 {
        self.of_copy[drawn][card.index()]
    }
}

pub(super) struct Kept {
    pub(super) target: Target,
    pub(super) ease: f64,
    pub(super) distance: u8,
}

impl Kept {
    fn promise(&self) -> f64 {
        self.ease * self.target.points
    }
}

pub(super) struct Targets {
    pub(super) kept: Vec<Kept>,
    pub(super) ease: Ease,
    /// The distance of the farthest wins that were listed.
    pub(super) farthest: u8,
}

impl Targets {
    pub(super) fn of(scout: &mut Scout<Points>, turn: &Turn) -> Result<Targets, Error> {
        let (prizes, jokers) = (&scout.goal.prizes, scout.gauge.jokers());
        let (ease, held) = (Ease::new(turn, jokers), turn.hand.counts.total_of(jokers) as u8);
        let mut sieve = Sieve {
            by_jokers: (0..held).fold(1.0, |by_jokers, _| by_jokers / ease.usual),
            targets: Targets { kept: Vec::new(), ease, farthest: 0 },
            usual_ease: 0.0,
            least_promise: 0.0,
            scout,
            pauses: 0,
            stopped: Ok(()),
        };
        let (mut missing, mut last) = (turn.prospect.distance.0 + held, turn.hand.len() as u8 + 1);
        while missing <= last {
            let was_empty = sieve.targets.kept.is_empty();
            sieve.targets.farthest = missing - held;
            sieve.usual_ease = (held..missing).fold(1.0, |ease, _| ease * sieve.targets.ease.usual);
            if prizes.list((&turn.hand.counts, turn.red_fives), &turn.left, missing, &mut sieve).is_break() {
                break;
            }
            if was_empty && !sieve.targets.kept.is_empty() {
                last = last.min((missing + MOST_BEYOND).min(CHEAP_TO_LIST.max(missing + 1)).min(CHEAP_TO_LIST + 1));
            }
            missing += 1;
        }
        sieve.sift();
        sieve.stopped.map(|()| sieve.targets)
    }
}

struct Sieve<'a, 'b, 'c> {
    targets: Targets,
    /// What the jokers held add to any ease.
    by_jokers: f64,
    /// Of the wins that are being listed.
    usual_ease: f64,
    least_promise: f64,
    scout: &'a mut Scout<'b, Points<'c>>,
    pauses: u32,
    stopped: Result<(), Error>,
}

impl Sieve<'_, '_, '_> {
    /// Drops the least promising wins, and leaves the rest in their order.
    fn sift(&mut self) {
        let kept = &mut self.targets.kept;
        if kept.len() > MOST_KEPT {
            let mut promises: Vec<f64> = kept.iter().map(Kept::promise).collect();
            let (_, last, _) = promises.select_nth_unstable_by(MOST_KEPT - 1, |a, b| b.total_cmp(a));
            self.least_promise = self.least_promise.max(*last);
        }
        let mut room = MOST_KEPT - kept.iter().filter(|kept| kept.promise() > self.least_promise).count();
        let mut has_room = || room.checked_sub(1).map(|less| room = less).is_some();
        kept.retain(|kept| kept.promise() > self.least_promise || kept.promise() == self.least_promise && has_room());
    }
}

impl Collector for Sieve<'_, '_, '_> {
    fn least_points(&self) -> f64 {
        self.least_promise / self.usual_ease
    }

    fn take(&mut self, target: Target) {
        let Targets { kept, ease, farthest } = &mut self.targets;
        let copies =
            target.lacking.iter().enumerate().flat_map(|(drawn, kinds)| kinds.iter().map(move |card| (card, drawn)));
        let ease = copies.fold(self.by_jokers, |all, (card, drawn)| all * ease.of(card, drawn));
        let new =
            Kept { target: Target { points: target.points.max(TOKEN_POINTS), ..target }, ease, distance: *farthest };
        if new.promise() > self.least_promise {
            self.least_promise = self.least_promise.max(new.promise() * LEAST_PROMISE);
            kept.push(new);
            if kept.len() >= 2 * MOST_KEPT {
                self.sift();
            }
        }
    }

    #[inline]
    fn pause(&mut self) -> ControlFlow<()> {
        self.pauses += 1;
        if self.pauses == PAUSES_PER_STEP {
            (self.pauses, self.stopped) = (0, self.scout.step());
        }
        if self.stopped.is_ok() { Continue(()) } else { Break(()) }
    }
}
