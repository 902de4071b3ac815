//! Quick lower bounds for the hands that can follow from one position.

use super::problem::{Draws, Outlook, Problem};
use super::{Bare, without_tables};
use crate::counts::Counts;
use crate::{CardSet, Hand, Rules};

/// Answers as if discards went back into the deck and jokers never ran out, and where it can, as if nothing were seen.
///
/// So a distance is never too long, the useful cards include all that can keep up with it, and both are right for a
/// hand that is finished or that one draw finishes.
pub(crate) struct Relaxed<'a> {
    rules: &'a Rules,
    /// With no budget, and a reach as large as the real budget allows.
    problem: Problem,
}

impl<'a> Relaxed<'a> {
    /// Roughly how many times longer a hand takes without the tables.
    const WITHOUT_TABLES: u64 = 20;

    pub(crate) fn new(rules: &'a Rules, problem: &Problem) -> Relaxed<'a> {
        Relaxed { rules, problem: Problem { reach: problem.limits(), jokers: 0, jokers_left: 0, ..*problem } }
    }

    pub(crate) fn outlook(&self, hand: &Hand) -> Outlook {
        self.bare(hand).map_or_else(|| self.without_tables(hand.counts), |bare| bare.outlook())
    }

    /// Fills in the outlook after each discard, and says how much work that was.
    #[inline(always)]
    pub(crate) fn after_discards(&self, hand: &Hand, after: &mut [Outlook; 35]) -> u64 {
        let Some(bare) = self.bare(hand) else {
            for card in hand.kinds() {
                after[card.index()] = self.without_tables(hand.counts.minus(&Counts::one(card)));
            }
            return Self::WITHOUT_TABLES;
        };
        bare.after_discards(hand.kinds(), false, after);
        1
    }

    #[inline(always)]
    fn bare(&self, hand: &Hand) -> Option<Bare<'a>> {
        let plan = self.rules.plan.as_ref().filter(|_| self.problem.cap == self.rules.cap)?;
        hand.counts
            .within(&plan.most[1])
            .then(|| Bare::unchecked(plan, hand, self.problem.shapes.and(plan.special.shapes)))
    }

    fn without_tables(&self, cards: Counts) -> Outlook {
        let held = cards.min(&self.rules.natural);
        let jokers_held = (cards.total() - held.total()) as u8;
        let draws = Draws { drawable: CardSet::ALL, joker_kinds: self.problem.joker_kinds, jokers_held };
        let problem = Problem { held, ..self.problem };
        problem.outlook(without_tables::<true>(&problem)).with(&draws)
    }
}
