//! The format of the profile tables. The build script compiles this file too.
//!
//! A *lane* is a choice of groups for one part of a hand: `sets + 8 * pairs`, for 0 to 4 sets. Each entry has 32 bytes,
//! and starts with what the part lacks in each lane. The bytes that are no lane hold more of the entry, or nothing.

/// The tables cover suits of up to this many cards, of which there are so many.
pub(crate) const MOST_CARDS: usize = 9;
pub(crate) const SUITS: usize = 42_185;
pub(crate) const ENTRY: usize = 32;

/// What a lacking card costs in a *price*. The lower bits are not 0 if the cards left may not do.
pub(crate) const LACKING: u8 = 16;
/// In a suit's price: every cheapest way lacks some rank twice, or the witness lacks the 9.
pub(crate) const NO_WITNESS: u8 = 1;
pub(crate) const LACKS_NINE: u8 = 2;

/// The lanes that a *lane set* has a bit for, in order. No groups lack nothing, and all five in one part are rare.
pub(crate) const SET_LANES: [usize; 8] = [1, 2, 3, 4, 8, 9, 10, 11];
/// Where a suit's *needs* have their lane sets. For each rank, the lanes that its draw lowers, and those that it still
/// lowers if only one copy of every rank is left. Then the *fragile* lanes: there, one copy of every other rank is too
/// little for what they lack, or for a draw of a rank with two left.
pub(crate) const WANTED: usize = 16;
pub(crate) const SURE: [usize; 9] = [25, 26, 27, 28, 29, 30, 31, 13, 14];
pub(crate) const FRAGILE: usize = 15;
/// A suit's *harms* have, for each rank, the lanes that become fragile or less sure if it is gone. Then come the lanes for
/// which even two copies of every rank are too little.
pub(crate) const HARMS_ENTRY: usize = 16;
pub(crate) const NEEDS_THREE: usize = 9;

/// What the honours amount to. The kinds that cannot become triplets can only be the pair, so one is as good as many.
#[derive(Clone, Copy)]
pub(crate) struct HonourTally {
    /// Of the kinds with three copies available, those of which at least one, two and three are held.
    pub(crate) toward_triplets: [usize; 3],
    /// Whether at least one, and two, are held of some kind with only two copies available.
    pub(crate) toward_pair: [bool; 2],
}

impl HonourTally {
    pub(crate) const PLACES: usize = 8 * 8 * 8 * 4;

    #[inline(always)]
    pub(crate) fn place(self) -> usize {
        let ([one, two, three], [lone, pair]) = (self.toward_triplets, self.toward_pair);
        ((three * 8 + two) * 8 + one) * 4 + 2 * usize::from(pair) + usize::from(lone)
    }
}

/// Where the honours' entry has the lanes that a draw lowers: the first, second and third copy toward a triplet, and the
/// first and second toward the pair.
pub(crate) const TOWARD_TRIPLET: [usize; 3] = [5, 6, 7];
pub(crate) const TOWARD_PAIR: [usize; 2] = [13, 14];

/// By suit: its price, then for each lane a *witness*, which is the ranks from 1 to 8 that one cheapest way lacks.
pub(crate) const WITNESSES: usize = 0;
/// By suit: its class and its needs.
pub(crate) const NEEDS: usize = WITNESSES + ENTRY * SUITS;
/// By tally: the honours' class with what each draw lowers, then their price.
pub(crate) const HONOURS: usize = NEEDS + ENTRY * SUITS;
/// By suit.
pub(crate) const HARMS: usize = HONOURS + ENTRY * HonourTally::PLACES;
/// `u32`: by a suit's first five counts, and by its last four, as octal digits. The sum of the two has the suit's number
/// below [`CARDS_SHIFT`], and its top bit set if the suit has too many cards.
pub(crate) const FIRST_FIVE: usize = HARMS + HARMS_ENTRY * SUITS;
pub(crate) const LAST_FOUR: usize = FIRST_FIVE + 4 * 0o100_000;
pub(crate) const CARDS_SHIFT: u32 = 24;
pub(crate) const SIZE: usize = LAST_FOUR + 4 * 0o10_000;
