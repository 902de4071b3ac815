//! The choices for a hand with no melds and nothing seen. Each gives up on a hand that is not for its path, which
//! includes every hand that the deck cannot give, and the caller then takes the hand as any other position.

use super::setup::{Engine, HAS_SPECIAL_COPIES};
use crate::cards::{CardSet, Counts, Distance, Error, Hand};
use crate::engine::alone::{AloneSetup, HandAlone};
use crate::engine::answer::AfterDiscards;
use crate::engine::kernel::Batch;
use crate::engine::path::{Path, Trace};
use crate::shapes::Shapes;

impl Engine {
    #[inline(always)]
    pub(crate) fn distance_alone(&self, hand: &Hand, trace: impl Trace) -> Option<Distance> {
        self.run_alone(
            hand,
            trace,
            #[inline(always)]
            |setup| &setup.most_held,
            #[inline(always)]
            |alone| alone.distance(),
        )
    }

    #[inline(always)]
    pub(crate) fn useful_alone(&self, hand: &Hand, trace: impl Trace) -> Option<CardSet> {
        self.run_alone(
            hand,
            trace,
            #[inline(always)]
            |setup| &setup.most_held_before_draw,
            #[inline(always)]
            |alone| alone.with_useful().useful(),
        )
    }

    /// Fills in the answer after each discard, and returns the discards that it left out.
    #[inline(always)]
    pub(crate) fn after_discards_alone(&self, hand: &Hand, after: &mut AfterDiscards, trace: impl Trace) -> CardSet {
        if self.is_usual && HAS_SPECIAL_COPIES {
            self.discard_alone(hand, Shapes::light(), after, trace)
        } else {
            self.discard_alone_by_any_shapes(hand, after, trace)
        }
    }

    /// Inlined, the heavy closed forms would do some of their work under every set of rules.
    #[inline(never)]
    fn discard_alone_by_any_shapes(&self, hand: &Hand, after: &mut AfterDiscards, trace: impl Trace) -> CardSet {
        self.cpu.run(
            #[inline(always)]
            || self.discard_alone(hand, Shapes::ALL, after, trace),
        )
    }

    /// Only the closed forms in `compiled` end up in the code.
    #[inline(always)]
    fn discard_alone(&self, hand: &Hand, compiled: Shapes, after: &mut AfterDiscards, trace: impl Trace) -> CardSet {
        let fits = |setup: &&AloneSetup| {
            hand.len() <= setup.longest_for_discard && hand.counts.within(&setup.most_held_before_draw)
        };
        let Some(setup) = self.alone.as_ref().filter(fits) else { return hand.kinds() };
        trace.took(Path::HandAlone);
        let standard = self.standard_part(trace);
        let alone = HandAlone::new(&self.deck, setup, hand, compiled, &standard);
        alone.after_natural_discards(after);
        let (jokers, avoided) = (hand.kinds() & self.deck.joker_kinds, hand.kinds() & self.deck.avoided);
        let left_out = jokers.only_if(hand.len() > setup.longest_for_joker_discard);
        if !(jokers - left_out).is_empty() {
            let answer = alone.less_a_joker().with_useful();
            (jokers - left_out).iter().for_each(|card| after[card.index()] = answer);
        }
        if !avoided.is_empty() {
            let answer = alone.with_useful();
            avoided.iter().for_each(|card| after[card.index()] = answer);
        }
        left_out
    }

    /// Fills in the distances of the first rows, and says how many. `one` answers a row that the kernel cannot.
    #[inline]
    pub(crate) fn distances_alone<const WIDTH: usize>(
        &self,
        rows: &[[u8; WIDTH]],
        out: &mut [Distance],
        one: &dyn Fn(usize) -> Result<Distance, Error>,
    ) -> Result<usize, Error> {
        let setup = self.alone.as_ref().filter(|_| self.has_kernel);
        setup.and_then(|setup| self.cpu.run_wide(Batch { deck: &self.deck, setup, rows, out, one })).unwrap_or(Ok(0))
    }

    /// `work` is compiled twice, so that the usual rules do not pay for what only rare ones need.
    #[inline(always)]
    fn run_alone<T>(
        &self,
        hand: &Hand,
        trace: impl Trace,
        most_held: impl Fn(&AloneSetup) -> &Counts + Copy,
        work: impl Fn(&HandAlone) -> T + Copy,
    ) -> Option<T> {
        if self.is_usual && HAS_SPECIAL_COPIES {
            self.cpu.run(
                #[inline(always)]
                move || self.answer_alone(hand, trace, true, most_held, work),
            )
        } else {
            self.cpu.run(
                #[inline(always)]
                move || self.answer_alone(hand, trace, false, most_held, work),
            )
        }
    }

    #[inline(always)]
    fn answer_alone<T>(
        &self,
        hand: &Hand,
        trace: impl Trace,
        is_usual: bool,
        most_held: impl Fn(&AloneSetup) -> &Counts,
        work: impl Fn(&HandAlone) -> T,
    ) -> Option<T> {
        let setup = self.alone.as_ref()?;
        // A usual setup has no loose characters. Asking again tells the compiler.
        if hand.len() > setup.longest
            || !hand.counts.within(most_held(setup))
            || is_usual && setup.plenty.loose_characters
        {
            return None;
        }
        trace.took(Path::HandAlone);
        let compiled = if is_usual { Shapes::light() } else { Shapes::ALL };
        Some(work(&HandAlone::new(&self.deck, setup, hand, compiled, &self.standard_part(trace))))
    }
}
