//! Puts the classes of a hand's four parts together, in vectors.
//!
//! A *class* is what a part lacks in each *lane* `sets + 8 * pairs`, for 0 to 4 sets. Its other bytes are ignored.

use crate::simd::{DOWN, Lanes};

pub(super) type Class = [u8; 16];

/// Classes cover hands that make up to this many sets.
pub(super) const MOST_SETS: usize = 4;

/// Some parts of a hand, seen from another. Each lane is 255 less what these parts lack if the other makes that many of
/// the groups, or 0 if that is too many.
#[derive(Clone, Copy)]
pub(super) struct Rest(Lanes);

impl Rest {
    /// `rest[s, p] = 255 - class[sets - s, 1 - p]`
    #[inline(always)]
    pub(super) fn of(class: &Class, sets: usize) -> Rest {
        let halves = class.as_chunks::<8>().0;
        let turned = |half: usize| u128::from(!u64::from_be_bytes(halves[half]) >> (56 - 8 * sets));
        Rest(Lanes::new((turned(1) | turned(0) << 64).to_le_bytes()))
    }

    /// `new[s, p] = max(rest[s + own_s, p + own_p] - class[own_s, own_p] for each own_s, own_p)`
    #[inline(always)]
    pub(super) fn and(self, class: &Class) -> Rest {
        let lacking = |byte: usize| Lanes::splat(class[byte]);
        let (mut slid, mut without_pair, mut with_pair) = (self.0, self.0, self.0.minus(lacking(8)));
        for sets in 1..=MOST_SETS {
            slid = slid.slide::<DOWN>();
            without_pair = without_pair.max(slid.minus(lacking(sets)));
            with_pair = with_pair.max(slid.minus(lacking(8 + sets)));
        }
        Rest(without_pair.max(with_pair.cross::<DOWN>()))
    }

    /// What the whole hand lacks, given the last part.
    #[inline(always)]
    pub(super) fn missing(self, last: &Class) -> u8 {
        !self.0.minus(Lanes::new(*last)).greatest()
    }

    /// A bit for each of the last part's lanes with which the whole hand lacks `missing`.
    #[inline(always)]
    pub(super) fn lanes(self, last: &Class, missing: u8) -> u16 {
        self.0.minus(Lanes::new(*last)).equal(Lanes::splat(!missing))
    }

    /// What a whole hand lacks, and the lanes of each part that its cheapest ways use.
    #[inline(always)]
    pub(super) fn cheapest_lanes([a, b, c, d]: [&Class; 4], sets: usize) -> (u8, [u16; 4]) {
        let (ab, cd) = (Rest::of(a, sets).and(b), Rest::of(c, sets).and(d));
        let missing = ab.and(c).missing(d);
        let (first, second) = (cd.and(b).lanes(a, missing), cd.and(a).lanes(b, missing));
        (missing, [first, second, ab.and(d).lanes(c, missing), ab.and(c).lanes(d, missing)])
    }
}

/// A hand's four parts, merged in every way that changing one of them needs.
pub(super) struct Rests<'a> {
    classes: [&'a Class; 4],
    /// For each part: all the rest, and the rest but for each of the three parts after it in turn.
    rests: [(Rest, [Rest; 3]); 4],
}

impl<'a> Rests<'a> {
    #[inline(always)]
    pub(super) fn new(classes @ [a, b, c, d]: [&'a Class; 4], sets: usize) -> Rests<'a> {
        let [only_a, only_b, only_c] = [Rest::of(a, sets), Rest::of(b, sets), Rest::of(c, sets)];
        let (ab, ac, ad, bc, bd, cd) =
            (only_a.and(b), only_a.and(c), only_a.and(d), only_b.and(c), only_b.and(d), only_c.and(d));
        let rests = [
            (bc.and(d), [cd, bd, bc]),
            (ac.and(d), [ad, ac, cd]),
            (ab.and(d), [ab, bd, ad]),
            (ab.and(c), [bc, ac, ab]),
        ];
        Rests { classes, rests }
    }

    /// [`Rest::cheapest_lanes`], if one part had this class.
    #[inline(always)]
    pub(super) fn cheapest_lanes(&self, own: usize, class: &Class) -> (u8, [u16; 4]) {
        let (rest, but_for) = &self.rests[own];
        let (missing, mut lanes) = (rest.missing(class), [0; 4]);
        lanes[own] = rest.lanes(class, missing);
        for (after, rest) in (1..).zip(but_for) {
            let other = (own + after) % 4;
            lanes[other] = rest.and(class).lanes(self.classes[other], missing);
        }
        (missing, lanes)
    }
}
