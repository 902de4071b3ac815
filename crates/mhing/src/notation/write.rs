//! Cards into text. Whatever is written here reads back the same.

use std::fmt;

use crate::{Card, Hand, Notation, Position};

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

#[rustfmt::skip]
const UNICODE: [&str; 35] = [
    "🀇", "🀈", "🀉", "🀊", "🀋", "🀌", "🀍", "🀎", "🀏",
    "🀙", "🀚", "🀛", "🀜", "🀝", "🀞", "🀟", "🀠", "🀡",
    "🀐", "🀑", "🀒", "🀓", "🀔", "🀕", "🀖", "🀗", "🀘",
    "🀀", "🀁", "🀂", "🀃", "🀆", "🀅", "🀄", "🀪",
];

impl Card {
    /// The card's name in this notation.
    pub fn name(self, notation: Notation) -> &'static str {
        match notation {
            Notation::Mhing => MHING[self.index()],
            Notation::Mpsz => MPSZ[self.index()],
            Notation::Unicode => UNICODE[self.index()],
        }
    }
}

impl Notation {
    /// These cards, in the order given, as compactly as the notation allows.
    ///
    /// ```
    /// use mhing::{Notation, parse_cards};
    ///
    /// let cards = parse_cards("c1 c2 c3 we mh")?;
    /// assert_eq!(Notation::Mpsz.write(cards), "123m1zj");
    /// # Ok::<(), mhing::Error>(())
    /// ```
    pub fn write(self, cards: impl IntoIterator<Item = Card>) -> String {
        let mut text = String::new();
        for card in cards {
            let name = card.name(self);
            match self {
                Notation::Mhing if !text.is_empty() => text.push(' '),
                Notation::Mpsz if card != Card::JOKER && text.ends_with(&name[1..]) => drop(text.pop()),
                _ => {}
            }
            text += name;
        }
        text
    }
}

impl Position {
    /// The position as one line, `HAND [MELD] / SEEN`, which parses back to the same position.
    pub fn to_text(&self, notation: Notation) -> String {
        let mut text = notation.write(self.hand().cards());
        for meld in self.melds() {
            text += &format!(" [{}]", notation.write(meld.cards().iter().copied()));
        }
        if self.seen().next().is_some() {
            text += &format!(" / {}", notation.write(self.seen()));
        }
        text
    }
}

/// In Mhing names.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_text(Notation::Mhing))
    }
}

/// In Mhing names.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Notation::Mhing.write(self.cards()))
    }
}
