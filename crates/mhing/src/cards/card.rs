//! One kind of card.

use std::fmt;

/// The kinds of natural card. The joker comes after them.
pub(crate) const KINDS: usize = 34;
pub(crate) const JOKER: usize = KINDS;
pub(crate) const FIRST_HONOUR: usize = 27;

#[rustfmt::skip]
const MHING: [&str; 35] = [
    "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9",
    "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "d9",
    "b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "b9",
    "we", "ws", "ww", "wn", "dw", "dg", "dr", "mh",
];

#[rustfmt::skip]
const MPSZ: [&str; 35] = [
    "1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m",
    "1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p",
    "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s",
    "1z", "2z", "3z", "4z", "5z", "6z", "7z", "j",
];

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

    pub(crate) const fn mhing_name(self) -> &'static str {
        MHING[self.index()]
    }

    pub(crate) const fn mpsz_name(self) -> &'static str {
        MPSZ[self.index()]
    }

    /// Both common names, for messages that do not know which one the reader typed.
    pub(crate) fn both_names(self) -> String {
        format!("{self} ({})", self.mpsz_name())
    }
}

/// The Mhing name.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.mhing_name())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The suits, each with its five.
pub(crate) const FIVES: [(Suit, Card); 3] =
    [(Suit::Characters, Card::at(4)), (Suit::Dots, Card::at(13)), (Suit::Bamboo, Card::at(22))];
