//! Where the search stops: a guess from the distance, the useful cards and the jokers alone.

use super::curves::{Curve, Curves};
use super::future::Future;
use crate::{Discard, Distance, Hand};

pub(super) struct Guesses {
    /// The jokers' share of a draw, and that of an average natural kind.
    joker_share: f32,
    kind_share: f32,
    total: f32,
    jokers_left: u32,
    /// By distance and jokers held, then by natural useful copies.
    known: Vec<Vec<Option<Curve>>>,
}

pub(super) fn params() -> &'static [f32] {
    static P: std::sync::OnceLock<Vec<f32>> = std::sync::OnceLock::new();
    P.get_or_init(|| {
        std::fs::read_to_string("/tmp/params").unwrap().split_whitespace().map(|x| x.parse().unwrap()).collect()
    })
}

impl Guesses {
    pub(super) fn new(future: &Future) -> Guesses {
        let (left, rules) = (&future.left, future.rules);
        let (total, jokers_left) = (left.weights.total().max(1) as f32, left.total(rules.joker_kinds()));
        let joker_share = jokers_left as f32 / total;
        let kind_share = (1.0 - joker_share) / (rules.kinds - rules.joker_kinds()).len().max(1) as f32;
        Guesses { joker_share, kind_share, total, jokers_left, known: vec![Vec::new(); 19 * 18] }
    }

    /// The guess after this discard from this hand.
    #[inline]
    pub(super) fn after(&mut self, curves: &mut Curves, future: &Future, hand: &Hand, discard: &Discard) -> Curve {
        let jokers = future.rules.joker_kinds();
        let held = hand.counts.minus(&future.rules.natural).total() - u32::from(jokers.contains(discard.card()));
        let natural = discard.useful_left() - future.left_beside(hand).total(jokers & discard.useful());
        self.of(curves, discard.distance(), natural, held)
    }

    #[inline]
    pub(super) fn of(&mut self, curves: &mut Curves, distance: Distance, natural: u32, jokers: u32) -> Curve {
        let Some(distance) = distance.draws() else { return Curves::NEVER };
        let row = 18 * usize::from(distance) + jokers as usize;
        if let Some(&Some(curve)) = self.known[row].get(natural as usize) {
            return curve;
        }
        let curve = self.work_out(curves, distance, natural, jokers);
        let row = &mut self.known[row];
        row.resize(row.len().max(natural as usize + 1), None);
        *row[natural as usize].insert(curve)
    }

    fn work_out(&self, curves: &mut Curves, distance: u8, natural: u32, jokers: u32) -> Curve {
        let p = params();
        let kinds = if natural == 0 { 0.0 } else { natural as f32 / self.total / self.kind_share };
        let usual = |stage: u8| p[0] * f32::from(stage).powf(p[1]) + p[2] * jokers as f32 * f32::from(stage).powf(p[9]);
        let breadth = (kinds + p[3]) / usual(distance);
        let mut chances = curves.values(Curves::WON).to_vec();
        for stage in 1..=distance {
            let (mut before, mut chance) = (chances[0], 0.0);
            let kinds = match distance - stage {
                0 => kinds,
                later => p[8] * usual(stage) * breadth.powf(p[4] * p[5].powi((later - 1).into())),
            };
            chances[0] = 0.0;
            for (step, next) in chances.iter_mut().enumerate().skip(1) {
                let gain = (step - 1).min(24) as f32
                    * p[6]
                    * usual(stage)
                    * if stage == distance { breadth.powf(-p[7]) } else { p[10] };
                let rate = (self.joker_share + self.kind_share * (kinds + gain)).min(1.0);
                chance += rate * (before - chance);
                before = std::mem::replace(next, chance);
            }
        }
        curves.add(&chances)
    }
}
