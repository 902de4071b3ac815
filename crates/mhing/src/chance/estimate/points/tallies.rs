//! Sums over a hand's targets, as they stand after any one draw and discard.
//!
//! A draw makes the targets that lack it easier, and a discard makes those that need it harder. So one pass over the
//! targets gives the sums for every pair of cards.

use std::array::from_fn;

use super::targets::{Ease, Targets};
use crate::cards::{Card, CardSet, KINDS};

/// Each sum is of a power of the ease times a power of the points. Higher powers heed only the best targets, and lower
/// ones their number too.
pub(super) const POWERS: [(u8, u8); 8] = [(3, 2), (3, 0), (3, 1), (3, 3), (5, 0), (5, 2), (5, 5), (2, 1)];

pub(super) type Sums = [f64; POWERS.len()];

pub(super) struct Tallies<'a> {
    ease: &'a Ease,
    jokers: CardSet,
    /// By the discard, the targets that can spare it. The last entry has them all.
    sparing: [Sums; KINDS + 1],
    /// The same for what each draw adds to them.
    added: Vec<[Sums; KINDS + 1]>,
    /// The distance of the nearest targets.
    pub(super) distance: u8,
    /// The discards that some nearest target can spare.
    spare: CardSet,
    /// By the draw, the discards that can be spared by a nearest target that lacks it, and by one a card farther.
    spare_after: [[CardSet; KINDS]; 2],
    lacking: CardSet,
}

fn powers(ease: f64, points: f64) -> Sums {
    let [ease, points] = [ease, points].map(|base| {
        let square = base * base;
        [1.0, base, square, square * base, square * square, square * square * base]
    });
    POWERS.map(|(of_ease, of_points)| ease[usize::from(of_ease)] * points[usize::from(of_points)])
}

/// Adds to the entry of each of these cards, and to the last.
fn add(row: &mut [Sums; KINDS + 1], cards: CardSet, more: &Sums) {
    for index in cards.iter().map(Card::index).chain([KINDS]) {
        row[index] = from_fn(|lane| row[index][lane] + more[lane]);
    }
}

impl<'a> Tallies<'a> {
    /// Points count as multiples of `unit`. There are none without a target.
    pub(super) fn new(Targets { kept, ease, .. }: &'a Targets, jokers: CardSet, unit: f64) -> Option<Tallies<'a>> {
        let none = [[0.0; POWERS.len()]; KINDS + 1];
        let mut tallies = Tallies {
            ease,
            jokers,
            sparing: none,
            added: vec![none; KINDS],
            distance: kept.first()?.distance,
            spare: CardSet::EMPTY,
            spare_after: [[CardSet::EMPTY; KINDS]; 2],
            lacking: CardSet::EMPTY,
        };
        for kept in kept {
            let (target, lag) = (&kept.target, usize::from(kept.distance - tallies.distance));
            let own = powers(kept.ease, target.points / unit);
            add(&mut tallies.sparing, target.spare, &own);
            for card in target.lacking[0] {
                let others = target.lacking[1..].iter().filter(|kinds| kinds.contains(card)).count();
                let times = powers(1.0 / ease.of(card, others), 1.0);
                add(&mut tallies.added[card.index()], target.spare, &from_fn(|lane| own[lane] * (times[lane] - 1.0)));
                if let Some(spare) = tallies.spare_after.get_mut(lag).map(|by_draw| &mut by_draw[card.index()]) {
                    *spare = *spare | target.spare;
                }
            }
            tallies.spare = tallies.spare | target.spare.only_if(lag == 0);
            tallies.lacking = tallies.lacking | target.lacking[0].only_if(lag == 0);
        }
        Some(tallies)
    }

    /// The sums of the hand as it is.
    pub(super) fn own(&self) -> &Sums {
        &self.sparing[KINDS]
    }

    /// The sums after a draw and the discard of another card.
    #[inline]
    pub(super) fn after(&self, drawn: Card, thrown: Card) -> Sums {
        let with_draw = |index: usize| -> Sums {
            if self.jokers.contains(drawn) {
                let times = powers(1.0 / self.ease.usual, 1.0);
                return from_fn(|lane| self.sparing[index][lane] * times[lane]);
            }
            from_fn(|lane| self.sparing[index][lane] + self.added[drawn.index()][index][lane])
        };
        let (again, unharmed) = match self.jokers.contains(thrown) {
            true => (self.ease.usual, Sums::default()),
            false => (self.ease.of(thrown, 0), with_draw(thrown.index())),
        };
        let (all, again) = (with_draw(KINDS), powers(again, 1.0));
        from_fn(|lane| again[lane] * all[lane] + (1.0 - again[lane]) * unharmed[lane])
    }

    /// The distance of the nearest targets after a draw and the discard of another card.
    pub(super) fn distance_after(&self, drawn: Card, thrown: Card) -> u8 {
        let (is_spare, is_joker) = (self.spare.contains(thrown), self.jokers.contains(drawn));
        let [is_nearer, catches_up] = match is_joker {
            true => [is_spare, true],
            false => self.spare_after.each_ref().map(|by_draw| by_draw[drawn.index()].contains(thrown)),
        };
        let is_as_near = is_spare || catches_up || self.lacking.contains(drawn);
        (self.distance + u8::from(!is_as_near) - u8::from(is_nearer)).max(1)
    }
}
