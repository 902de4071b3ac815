//! The estimate of one hand: it follows the likeliest discards after every draw, to some depth, and then guesses.

use std::ops::Range;

use super::curves::{Curve, Curves, MOST_STEPS};
use super::future::{Future, Memo, Spent};
use super::guess::{Guesses, params};
use crate::counts::Counts;
use crate::{Card, Distance, Hand};

/// A hand about to draw.
#[derive(Clone, Copy)]
struct Waiting {
    hand: Hand,
    distance: Distance,
    guess: Curve,
}

/// One draw, and the discards worth following after it, best guess first.
#[derive(Clone, Copy)]
struct Draw {
    card: Card,
    share: f32,
    is_useful: bool,
    choices: [Option<(Card, Distance, Curve)>; 3],
}

pub(super) struct Lookahead<'a, 'b> {
    pub(super) future: &'b mut Future<'a>,
    curves: Curves,
    guesses: Guesses,
    draws: Vec<Draw>,
    draws_of: Memo<Counts, Range<usize>>,
    known: Memo<(Counts, u8), Curve>,
}

impl<'a, 'b> Lookahead<'a, 'b> {
    pub(super) fn new(future: &'b mut Future<'a>, draws: usize) -> Self {
        let (curves, guesses) = (Curves::new(&future.left, draws), Guesses::new(future));
        Lookahead { future, curves, guesses, draws: Vec::new(), draws_of: Memo::default(), known: Memo::default() }
    }

    /// The estimate for a hand about to draw, with 1, 2 and more draws left.
    pub(super) fn by_draw(&mut self, hand: &Hand, depth: u8) -> Result<Vec<f64>, Spent> {
        let (outlook, rules) = (self.future.outlook(hand), self.future.rules);
        let natural = self.future.left.total(outlook.useful() - rules.joker_kinds());
        let guess =
            self.guesses.of(&mut self.curves, outlook.distance(), natural, hand.counts.minus(&rules.natural).total());
        let curve = self.curve(&Waiting { hand: *hand, distance: outlook.distance(), guess }, depth)?;
        Ok(self.curves.by_draw(curve))
    }

    fn curve(&mut self, now: &Waiting, depth: u8) -> Result<Curve, Spent> {
        if depth == 0 || now.distance == Distance::UNWINNABLE {
            return Ok(now.guess);
        }
        self.future.spend(2)?;
        if let Some(&curve) = self.known.get(&(now.hand.counts, depth)) {
            return Ok(curve);
        }
        self.future.spend(4 * Future::RANKING)?;
        // A draw that is not useful counts for what it gains over this hand, both seen to the same, lesser depth.
        let lesser = depth.saturating_sub(params()[13] as u8);
        let unchanged = self.curve(now, lesser)?;
        let (mut useful_share, mut inflow, width) = (0.0, [0.0; MOST_STEPS], self.curves.width());
        for index in self.draws_of(now)? {
            let (draw, mut best) = (self.draws[index], [0.0; MOST_STEPS]);
            let best = &mut best[..width];
            if draw.is_useful {
                useful_share += draw.share;
                self.best_choice(now, &draw, depth - 1, best)?;
            } else {
                self.best_choice(now, &draw, lesser, best)?;
                best.iter_mut()
                    .zip(self.curves.values(unchanged))
                    .for_each(|(best, now)| *best = (*best - now).max(0.0));
            }
            inflow.iter_mut().zip(best).for_each(|(inflow, best)| *inflow += draw.share * *best);
        }
        let mut chances = [0.0_f32; MOST_STEPS];
        for step in 1..width {
            let before = chances[step - 1];
            chances[step] = (before * (1.0 - useful_share) + inflow[step - 1]).clamp(before, 1.0);
        }
        let curve = self.curves.add(&chances);
        self.known.insert((now.hand.counts, depth), curve);
        Ok(curve)
    }

    fn best_choice(&mut self, now: &Waiting, draw: &Draw, depth: u8, best: &mut [f32]) -> Result<(), Spent> {
        if draw.is_useful && now.distance.0 == 1 {
            best.copy_from_slice(self.curves.values(Curves::WON));
        }
        let most = if draw.is_useful { params()[14] } else { params()[15] } as usize;
        for (discard, distance, guess) in draw.choices.into_iter().flatten().take(most + usize::from(depth) / 2) {
            let curve =
                self.curve(&Waiting { hand: now.hand.with(draw.card).less(discard), distance, guess }, depth)?;
            best.iter_mut().zip(self.curves.values(curve)).for_each(|(best, &chance)| *best = best.max(chance));
        }
        Ok(())
    }

    fn draws_of(&mut self, now: &Waiting) -> Result<Range<usize>, Spent> {
        if let Some(known) = self.draws_of.get(&now.hand.counts) {
            return Ok(known.clone());
        }
        let (left, start) = (self.future.left_beside(&now.hand), self.draws.len());
        let (useful, total) = (self.future.outlook(&now.hand).useful(), self.future.left.weights.total() as f32);
        for card in left.cards() {
            let share = f32::from(left.weights[card.index()]) / total;
            let mut draw = Draw { card, share, is_useful: useful.contains(card), choices: [None; 3] };
            if !(draw.is_useful && now.distance.0 == 1) {
                draw.choices = self.choices(now, card, draw.is_useful)?;
            }
            if draw.is_useful || draw.choices[0].is_some() {
                self.draws.push(draw);
            }
        }
        self.draws_of.insert(now.hand.counts, start..self.draws.len());
        Ok(start..self.draws.len())
    }

    /// The best discards that keep the distance and the best that gives it up, if their guesses are near the best.
    fn choices(
        &mut self,
        now: &Waiting,
        drawn: Card,
        is_useful: bool,
    ) -> Result<[Option<(Card, Distance, Curve)>; 3], Spent> {
        let hand = now.hand.with(drawn);
        let discards = self.future.discards(&hand)?;
        let keeping = discards.partition_point(|discard| discard.distance() == discards[0].distance());
        // Discards ranked below throwing the draw straight back count only if they are near it.
        let others =
            discards[..keeping].iter().filter(|discard| discard.card() != drawn).take(3).chain(discards.get(keeping));
        let worth = |curves: &Curves, curve| curves.values(curve)[curves.width() * 3 / 4];
        let mut found = [(0.0, None); 4];
        for (found, discard) in found.iter_mut().zip(others) {
            let guess = self.guesses.after(&mut self.curves, self.future, &hand, discard);
            *found = (worth(&self.curves, guess), Some((discard.card(), discard.distance(), guess)));
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        let bar = if is_useful {
            params()[11] * found[0].0
        } else {
            params()[12] * found[0].0.max(worth(&self.curves, now.guess))
        };
        Ok(std::array::from_fn(|index| found[index].1.filter(|_| found[index].0 >= bar)))
    }
}
