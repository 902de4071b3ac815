//! The first try for a position with melds or seen cards: one kind of table and the closed forms, with no search.
//!
//! It is compiled apart for each kind of rules, so that none pays for what another needs.

use super::exactness;
use super::setup::{Engine, HAS_SPECIAL_COPIES, QuickCase};
use crate::cards::Hand;
use crate::engine::answer::DistanceAndUseful;
use crate::engine::path::{Path, Trace};
use crate::engine::problem::Problem;
use crate::engine::profiles::Profiles;
use crate::engine::rest;
use crate::shapes::{Cheapest, Definition, Shapes, for_each_shape};

/// A position that has not been checked yet, with its rules. It should be no more than two pointers, which a call then
/// passes in registers.
pub(crate) trait Unchecked<'a>: Copy {
    fn engine(self) -> &'a Engine;

    fn hand(self) -> &'a Hand;

    /// Its problem, if the position is plainly good.
    fn problem(self) -> Option<Problem>;

    /// The same in less code, for a finite deck without jokers.
    fn problem_without_jokers(self) -> Option<Problem>;
}

#[inline(always)]
pub(crate) fn quick_answer<'a, const USEFUL: bool>(
    position: impl Unchecked<'a>,
    trace: impl Trace,
) -> Option<DistanceAndUseful> {
    let Engine { cpu, quick_case, .. } = position.engine();
    match quick_case.filter(|_| HAS_SPECIAL_COPIES)? {
        QuickCase::Plain => cpu.run(
            #[inline(always)]
            move || position.engine().try_profiles::<USEFUL>(position, Shapes::light(), trace),
        ),
        QuickCase::HeavyShapes => cpu.run(
            #[inline(always)]
            move || position.engine().try_profiles::<USEFUL>(position, Shapes::ALL, trace),
        ),
        QuickCase::Jokers => cpu.run(
            #[inline(always)]
            move || position.engine().try_plenty::<USEFUL>(&position.problem()?, trace),
        ),
    }
}

impl Engine {
    /// Starts to fetch what the first try at a position with this hand will read.
    #[inline(always)]
    pub(crate) fn fetch<const USEFUL: bool>(&self, hand: &Hand) {
        if let Some(tables) = self.tabled.as_ref().and_then(|tabled| tabled.profiles).filter(|_| self.deck.jokers == 0)
        {
            Profiles::<USEFUL>::find(tables, &hand.counts.min(&self.deck.natural_mask));
        }
    }

    /// For a finite deck without jokers. Only the closed forms in `compiled` end up in the code.
    #[inline(always)]
    fn try_profiles<'a, const USEFUL: bool>(
        &self,
        position: impl Unchecked<'a>,
        compiled: Shapes,
        trace: impl Trace,
    ) -> Option<DistanceAndUseful> {
        // The check fills the wait for the profiles.
        let held = position.hand().counts.min(&self.deck.natural_mask);
        let profiles = Profiles::<USEFUL>::find(self.tabled.as_ref()?.profiles?, &held)?;
        let problem = &position.problem_without_jokers()?;
        let tabled = self.tabled_shape_of(problem).filter(|_| problem.sets <= rest::MOST_SETS)?;
        let bound =
            profiles.cheapest(problem).filter(|&bound| exactness::has_ample_room(problem, tabled.groups, bound))?;
        trace.took(Path::ProfileTables);
        let cheapest = self.or_closed_forms::<USEFUL>(bound, problem, compiled, trace)?;
        Some(problem.draws.winnable_answer(cheapest).with_useful_if(USEFUL))
    }

    /// For a deck with jokers, or an endless one.
    #[inline(always)]
    fn try_plenty<const USEFUL: bool>(&self, problem: &Problem, trace: impl Trace) -> Option<DistanceAndUseful> {
        let (bound, is_exact) = self.plenty_bound::<USEFUL>(self.tabled_shape_of(problem)?, problem, true)?;
        if !is_exact {
            return None;
        }
        trace.took(Path::PlentyTables);
        let cheapest = self.or_closed_forms::<USEFUL>(bound, problem, Shapes::light(), trace)?;
        Some(problem.draws.winnable_answer(cheapest).with_useful_if(USEFUL))
    }

    /// The cheapest of these hands and those of the other shapes, if their closed forms are exact.
    #[inline(always)]
    fn or_closed_forms<const USEFUL: bool>(
        &self,
        mut cheapest: Cheapest,
        problem: &Problem,
        compiled: Shapes,
        trace: impl Trace,
    ) -> Option<Cheapest> {
        let other_shapes = problem.shapes.and(self.other_shapes).and(compiled);
        if !other_shapes.is_empty() {
            let standard = self.standard_part(trace);
            let stock = problem.stock(&standard);
            for_each_shape!((_, S) in other_shapes => {
                if !S::is_out_of_reach(&stock, cheapest.missing) {
                    cheapest = cheapest.or(self.closed_form::<S, USEFUL>(problem, &stock, cheapest.missing, 0, trace)?);
                }
            });
        }
        Some(cheapest)
    }
}
