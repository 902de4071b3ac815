//! One kind's step of the standard shape, for all numbers of sets at once. It needs no tables: it answers positions
//! with scarce cards, and the build script makes the tables from it.

use std::array::from_fn;

use crate::simd::Lanes;

/// The best score of the groups so far, by how many sequences have the next kind as their middle, and as their far end.
///
/// Lane `sets + 8 * pairs` holds 255 less the price of those groups, or 0 if there are none. A sequence counts at its
/// middle card, so a step is the same in either direction: going down the kinds, the lanes count down from the goal.
pub(crate) type Scores = [[Lanes; 3]; 3];

/// The price of a missing card. A blocked card costs one more, so it only breaks ties.
pub(crate) const MISSING: u8 = 16;
pub(crate) const NOTHING: Lanes = Lanes::new([0; 16]);

/// No groups yet, in this lane.
#[inline(always)]
pub(crate) fn start(lane: usize) -> Scores {
    let mut scores = [[NOTHING; 3]; 3];
    scores[0][0] = Lanes::new((0xff_u128 << (8 * lane)).to_le_bytes());
    scores
}

/// What the copies of one kind cost. At most `TOP` of them may be held, and either all or at most `TOP` available.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) held: u8,
    pub(crate) available: u8,
    pub(crate) limit: u8,
    pub(crate) may_pair: bool,
}

const RAMP_FOOT: usize = 16;
type Ramp = [Lanes; 2 * RAMP_FOOT];

/// Zeros up to the foot, then `slope` more for each place.
const fn ramp(slope: u8) -> Ramp {
    let mut ramp = [NOTHING; 2 * RAMP_FOOT];
    let mut place = RAMP_FOOT;
    while place < 2 * RAMP_FOOT {
        ramp[place] = Lanes::new([slope.saturating_mul((place - RAMP_FOOT) as u8); 16]);
        place += 1;
    }
    ramp
}

static MISSING_RAMP: Ramp = ramp(MISSING);
static BLOCKED_RAMP: Ramp = ramp(1);
static WALL: Ramp = ramp(u8::MAX);

/// The price of each number of copies, when the first `free` cost nothing. Loading one is faster than working it out.
#[inline(always)]
fn beyond(ramp: &'static Ramp, free: u8) -> &'static [Lanes] {
    &ramp[RAMP_FOOT.saturating_sub(free.into())..][..RAMP_FOOT]
}

/// The price of each number of copies of one kind, in three parts.
#[derive(Clone, Copy)]
struct Prices {
    missing: &'static [Lanes],
    blocked: &'static [Lanes],
    wall: &'static [Lanes],
}

impl Prices {
    #[inline(always)]
    fn new(held: u8, available: u8, limit: u8) -> Prices {
        Prices {
            missing: beyond(&MISSING_RAMP, held),
            blocked: beyond(&BLOCKED_RAMP, available),
            wall: beyond(&WALL, limit),
        }
    }

    #[inline(always)]
    fn of(&self, copies: usize) -> Lanes {
        self.missing[copies].plus(self.blocked[copies]).plus(self.wall[copies])
    }
}

/// How many of 0, 1 and 2 sequences can have some kind as their near end, their middle and their far end.
#[derive(Clone, Copy)]
pub(crate) struct Overlap {
    pub(crate) near: usize,
    pub(crate) middle: usize,
    pub(crate) far: usize,
}

impl Overlap {
    pub(crate) const HONOUR: Overlap = Overlap { near: 1, middle: 1, far: 1 };
    pub(crate) const FIRST: Overlap = Overlap { near: 3, middle: 1, far: 1 };
    pub(crate) const SECOND: Overlap = Overlap { near: 3, middle: 3, far: 1 };
    pub(crate) const INNER: Overlap = Overlap { near: 3, middle: 3, far: 3 };
    pub(crate) const EIGHTH: Overlap = Overlap { near: 1, middle: 3, far: 3 };
    pub(crate) const NINTH: Overlap = Overlap { near: 1, middle: 1, far: 3 };

    /// That of a rank, counted from 0.
    #[cfg_attr(not(test), allow(dead_code, reason = "the build script and the tests use it"))]
    pub(crate) fn at(rank: usize) -> Overlap {
        match rank {
            0 => Overlap::FIRST,
            1 => Overlap::SECOND,
            7 => Overlap::EIGHTH,
            8 => Overlap::NINTH,
            _ => Overlap::INNER,
        }
    }
}

/// A loop over those of 0, 1 and 2 that are below `$end`, written out. Left to itself, a build for size keeps the scores in
/// memory, and takes three times as long.
macro_rules! for_sequences {
    ($count:ident < $end:expr => $body:block) => {
        for_sequences!($count, $end, $body, 0, 1, 2)
    };
    ($count:ident, $end:expr, $body:block, $($value:literal),*) => {
        $(if $value < $end {
            let $count: usize = $value;
            $body
        })*
    };
}

/// For the `OVER_TOP` parameter of a [`HalfStep`].
pub(crate) const NONE_OVER_TOP: bool = false;
pub(crate) const SOME_OVER_TOP: bool = true;

/// Half a step: the scores once the kind's triplets and pair are chosen, by middles and by the copies used so far.
///
/// Copies are counted up to `TOP`, which is `ROWS - 1`. With `OVER_TOP`, any beyond are paid for at once, which is right
/// because each of them costs the same. Without it there are none.
pub(crate) struct HalfStep<const ROWS: usize, const OVER_TOP: bool> {
    scores: [[Lanes; ROWS]; 3],
    prices: Prices,
    held: u8,
    overlap: Overlap,
}

impl<const ROWS: usize, const OVER_TOP: bool> HalfStep<ROWS, OVER_TOP> {
    const TOP: usize = ROWS - 1;

    /// In each lane, where `+ set` and `+ pair` move to the lane with one more of those:
    ///
    /// ```text
    /// for each middles, far:
    ///     score = before[middles][far] + middles * set
    ///     offer(middles, copies = middles + far, score)
    ///     offer(middles, copies = middles + far + 2, score + pair)
    /// for each middles, copies: offer(middles, copies + 3, scores[middles][copies] + set)
    /// ```
    #[inline(always)]
    pub(crate) fn new<const UPWARD: bool>(before: &Scores, kind: Kind, overlap: Overlap) -> Self {
        let excess =
            Prices::new(0, kind.available.saturating_sub(Self::TOP as u8), kind.limit.saturating_sub(Self::TOP as u8));
        let offer = |row: &mut [Lanes; ROWS], copies: usize, score: Lanes| {
            if copies <= Self::TOP {
                row[copies] = row[copies].max(score);
            } else if OVER_TOP {
                row[Self::TOP] = row[Self::TOP].max(score.minus(excess.of(copies - Self::TOP)));
            }
        };
        let pair_price = beyond(&WALL, kind.may_pair.into())[1];
        let mut scores = [[NOTHING; ROWS]; 3];
        for_sequences!(middles < overlap.middle => {
            let row = &mut scores[middles];
            for_sequences!(far < overlap.far => {
                let score = (0..middles).fold(before[middles][far], |score, _| score.slide::<UPWARD>());
                offer(row, middles + far, score);
                offer(row, middles + far + 2, score.cross::<UPWARD>().minus(pair_price));
            });
            for copies in middles..Self::TOP {
                offer(row, copies + 3, row[copies].slide::<UPWARD>());
            }
            if OVER_TOP {
                for _ in 0..(kind.limit.saturating_sub(Self::TOP as u8) / 3).min(4) {
                    offer(row, Self::TOP + 3, row[Self::TOP].slide::<UPWARD>());
                }
            }
        });
        HalfStep { scores, prices: Prices::new(kind.held, kind.available, kind.limit), held: kind.held, overlap }
    }

    /// The copies that a step with this many new sequences can have used before them.
    #[inline(always)]
    fn used(middles: usize, near: usize) -> std::ops::Range<usize> {
        middles..if OVER_TOP { ROWS } else { ROWS - near }
    }

    /// The other half: chooses the new sequences, and pays for the kind.
    ///
    /// ```text
    /// after[near][middles] = max(scores[middles][copies] - price(copies + near) for each number of copies)
    /// ```
    #[inline(always)]
    pub(crate) fn finish(&self) -> Scores {
        let mut scores = [[NOTHING; 3]; 3];
        for_sequences!(near < self.overlap.near => {
            for_sequences!(middles < self.overlap.middle => {
                let score = &mut scores[near][middles];
                for copies in Self::used(middles, near) {
                    *score = score.max(self.scores[middles][copies].minus(self.prices.of(copies + near)));
                }
            });
        });
        scores
    }

    /// The best scores of whole hands that lack this kind, given the scores that arrive here from the other side.
    /// Fewer than `TOP` copies must be held.
    #[inline(always)]
    pub(crate) fn lacking(&self, other_side: &Scores) -> Lanes {
        let price_of_rest: Scores = from_fn(|a| from_fn(|b| Lanes::splat(u8::MAX).minus(other_side[a][b])));
        let mut best = NOTHING;
        for total in 1..if OVER_TOP { ROWS + self.overlap.near - 1 } else { ROWS } {
            let mut score = NOTHING;
            for_sequences!(near < self.overlap.near.min(total + 1) => {
                for_sequences!(middles < self.overlap.middle => {
                    if Self::used(middles, near).contains(&(total - near)) {
                        score = score.max(self.scores[middles][total - near].minus(price_of_rest[middles][near]));
                    }
                });
            });
            best = best.max(score.minus(self.prices.of(total)).min(beyond(&WALL, self.held)[total]));
        }
        best
    }
}
