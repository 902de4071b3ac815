//! One kind of card.

use std::fmt;

use crate::Notation;

/// The kinds of natural card. The joker comes after them.
pub(crate) const KINDS: usize = 34;
pub(crate) const JOKER: usize = KINDS;
pub(crate) const FIRST_HONOUR: usize = 27;

/// One of the 34 kinds of card, or the joker.
///
/// Cards are ordered by their index, the order of mahjong programs' count arrays: characters 0-8, dots 9-17, bamboo
/// 18-26, east, south, west, north, then the white, green and red dragons. The joker is 34.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

/// One of the three suits. Honours and jokers have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Suit {
    /// `c1`..`c9`, or `1m`..`9m`.
    Characters,
    /// `d1`..`d9`, or `1p`..`9p`.
    Dots,
    /// `b1`..`b9`, or `1s`..`9s`.
    Bamboo,
}

impl Card {
    /// The joker, or mhing card.
    pub const JOKER: Card = Card(JOKER as u8);

    /// The card with this index, if it is 34 or less.
    pub const fn from_index(index: usize) -> Option<Card> {
        if index <= JOKER { Some(Card(index as u8)) } else { None }
    }

    /// For indexes that the crate made itself.
    pub(crate) const fn at(index: usize) -> Card {
        debug_assert!(index <= JOKER);
        Card(index as u8)
    }

    /// The card's place in a count array, 0 to 34.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The suit, or `None` for an honour or the joker.
    pub const fn suit(self) -> Option<Suit> {
        match self.0 / 9 {
            0 => Some(Suit::Characters),
            1 => Some(Suit::Dots),
            2 => Some(Suit::Bamboo),
            _ => None,
        }
    }

    /// The value within its suit, 1 to 9, or `None` for an honour or the joker.
    pub const fn rank(self) -> Option<u8> {
        if self.index() < FIRST_HONOUR { Some(self.0 % 9 + 1) } else { None }
    }

    /// Both common names, for messages that do not know which one the reader typed.
    pub(crate) fn both_names(self) -> String {
        format!("{self} ({})", self.name(Notation::Mpsz))
    }
}

/// The Mhing name.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(Notation::Mhing))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
