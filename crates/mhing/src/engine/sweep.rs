//! Sets and a pair without tables: one pass over the kinds, and one back for the wanted ones.

use super::problem::Problem;
use super::scores::{self, HalfStep, Kind, MISSING, NONE_OVER_TOP, NOTHING, Overlap, SOME_OVER_TOP, Scores};
use crate::cards::{CardSet, Counts, KINDS};
use crate::shapes::{Cheapest, SetsAndPair};
use crate::simd::{Cpu, DOWN, Lanes, UP};

/// The cheapest hands of these groups, unless they need more jokers than the budget has, or the counts are too large for
/// a lane.
pub(super) fn cheapest<const USEFUL: bool>(cpu: Cpu, problem: &Problem, groups: SetsAndPair) -> Option<Cheapest> {
    cpu.run(
        #[inline(always)]
        || with_fewest_rows::<USEFUL>(problem, groups),
    )
}

#[inline(always)]
fn with_fewest_rows<const USEFUL: bool>(problem: &Problem, groups: SetsAndPair) -> Option<Cheapest> {
    let sweep = Sweep { problem, limits: problem.limits(), groups };
    // Under a finite deck, a kind with four copies held cannot be drawn, so it does not matter whether it is wanted.
    let fits = |top: u8| {
        problem.held.over(top).is_empty()
            && (!USEFUL || (problem.held.over(top - 1) & problem.draws.drawable).is_empty())
    };
    if sweep.limits.over(4).is_empty() {
        sweep.run::<USEFUL, 5, NONE_OVER_TOP>()
    } else if fits(4) {
        sweep.run::<USEFUL, 5, SOME_OVER_TOP>()
    } else if fits(13) {
        sweep.run::<USEFUL, 14, SOME_OVER_TOP>()
    } else {
        None
    }
}

struct Sweep<'a> {
    problem: &'a Problem,
    limits: Counts,
    groups: SetsAndPair,
}

/// Runs `$step` for each rank of a suit in turn, with a constant `$overlap`, so that the impossible cases fold away.
macro_rules! each_rank {
    (|$rank:ident, $overlap:ident| $step:block) => {
        each_rank!($rank, $overlap, $step, 0..1 => FIRST, 1..2 => SECOND, 2..7 => INNER, 7..8 => EIGHTH, 8..9 => NINTH)
    };
    ($rank:ident, $overlap:ident, $step:block, $($ranks:expr => $name:ident),*) => {
        $(for $rank in $ranks {
            let $overlap = Overlap::$name;
            $step
        })*
    };
}

/// What one suit lacks in each lane, times [`MISSING`]. No card may be blocked, and no kind have over four copies.
#[inline(always)]
pub(super) fn suit_price(problem: &Problem, groups: SetsAndPair, suit: usize) -> [u8; 16] {
    let (sweep, mut so_far) = (Sweep { problem, limits: problem.available, groups }, scores::start(0));
    each_rank!(|rank, overlap| {
        so_far = HalfStep::<5, NONE_OVER_TOP>::new::<UP>(&so_far, sweep.kind(9 * suit + rank), overlap).finish();
    });
    Lanes::splat(u8::MAX).minus(so_far[0][0]).bytes()
}

impl Sweep<'_> {
    #[inline(always)]
    fn kind(&self, kind: usize) -> Kind {
        let (held, available) = (self.problem.held[kind], self.problem.available[kind]);
        Kind { held, available, limit: self.limits[kind], may_pair: self.groups.pairs.0 >> kind & 1 == 1 }
    }

    #[inline(always)]
    fn run<const USEFUL: bool, const ROWS: usize, const OVER_TOP: bool>(&self) -> Option<Cheapest> {
        // Without sequences, every kind is like an honour.
        let suits = if self.groups.sequences { 3 } else { 0 };
        let goal = self.problem.sets + 8;
        let mut from_above: [Scores; KINDS] = [[[NOTHING; 3]; 3]; KINDS];
        let mut so_far = scores::start(goal);
        macro_rules! down {
            ($kind:expr, $overlap:expr) => {
                if USEFUL {
                    from_above[$kind] = so_far;
                }
                so_far = HalfStep::<ROWS, OVER_TOP>::new::<DOWN>(&so_far, self.kind($kind), $overlap).finish();
            };
        }
        for kind in (9 * suits..KINDS).rev() {
            down!(kind, Overlap::HONOUR);
        }
        for suit in (0..suits).rev() {
            each_rank!(|rank, overlap| {
                down!(9 * suit + 8 - rank, overlap);
            });
        }
        let price = !so_far[0][0].bytes()[0];
        // Without jokers no card is blocked, and the 14 cards of four sets and a pair cannot fill a lane.
        let is_unwinnable = price == u8::MAX && self.problem.budget() == 0 && self.problem.sets <= 4;
        if is_unwinnable {
            return Some(Cheapest::NONE);
        }
        let (missing, budget) = (price / MISSING, self.problem.budget().min(MISSING - 1));
        let dearest =
            (missing * MISSING).checked_add(budget).filter(|&dearest| price <= dearest && dearest < u8::MAX)?;
        if !USEFUL {
            return Some(Cheapest { missing, wanted: CardSet::EMPTY });
        }

        let too_dear = Lanes::splat(!dearest - 1);
        let (mut so_far, mut wanted) = (scores::start(0), 0);
        macro_rules! up {
            ($kind:expr, $overlap:expr) => {
                let half = HalfStep::<ROWS, OVER_TOP>::new::<UP>(&so_far, self.kind($kind), $overlap);
                wanted |= u64::from(half.lacking(&from_above[$kind]).above(too_dear) != 0) << $kind;
                so_far = half.finish();
            };
        }
        for suit in 0..suits {
            each_rank!(|rank, overlap| {
                up!(9 * suit + rank, overlap);
            });
        }
        for honour in 0..KINDS - 9 * suits {
            up!(9 * suits + honour, Overlap::HONOUR);
        }
        Some(Cheapest { missing, wanted: CardSet(wanted) })
    }
}
