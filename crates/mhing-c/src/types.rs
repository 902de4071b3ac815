//! The plain data that crosses the boundary. No struct may ever change its layout.

use std::mem::MaybeUninit;

use mhing::{Card, Discards, Distance};

/// The distance where no win is reachable with the cards that are left. It is larger than any other.
pub const MHING_UNWINNABLE: i8 = 127;
/// The index of the joker, which only rows of 35 counts have.
pub const MHING_JOKER: u8 = 34;
const _: () = assert!(MHING_JOKER as usize == Card::JOKER.index());
/// The most different cards that a hand can hold.
pub const MHING_MOST_DISCARDS: usize = 17;

/// A set laid down, such as `{3, {0, 1, 2}}`. A concealed kong is a meld too.
#[repr(C)]
pub struct MhingMeld {
    /// 3 or 4, or 0 for no meld.
    pub size: u8,
    /// The indices of so many cards, in any order.
    pub cards: [u8; 4],
}

/// One card to throw away, and where that leaves the hand.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct MhingDiscard {
    /// The useful cards afterwards: bit i is the card with index i.
    pub useful: u64,
    /// The copies left of them in all, or their kinds for an endless deck.
    pub useful_left: u32,
    /// The index of the card thrown away.
    pub card: u8,
    /// The distance afterwards, or MHING_UNWINNABLE.
    pub distance: i8,
}

/// One discard for each different card held, best first: by distance, then by the useful cards left.
#[repr(C)]
pub struct MhingDiscards {
    /// How many of the entries count. The others are zero.
    pub count: usize,
    /// The discards.
    pub entries: [MhingDiscard; MHING_MOST_DISCARDS],
}

impl MhingDiscards {
    /// Fills the caller's struct in place, since it is large.
    #[inline(always)]
    pub(crate) fn write(out: &mut MaybeUninit<MhingDiscards>, discards: &Discards) {
        let out = out.write(MhingDiscards { count: discards.len(), entries: Default::default() });
        for (entry, discard) in out.entries.iter_mut().zip(discards) {
            *entry = MhingDiscard {
                useful: discard.useful().bits(),
                useful_left: discard.useful_left(),
                card: discard.card().index() as u8,
                distance: number(discard.distance()),
            };
        }
    }
}

#[inline(always)]
pub(crate) fn number(distance: Distance) -> i8 {
    distance.draws().map_or(MHING_UNWINNABLE, u8::cast_signed)
}
