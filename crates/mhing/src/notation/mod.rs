//! Cards as text.

use crate::Card;

/// A way to write cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `c1`, `d5`, `we`, `mh`.
    #[default]
    Mhing,
    /// `1m`, `5p`, `1z`, `j`.
    Mpsz,
    /// `🀇`, `🀝`, `🀀`, `🀪`.
    Unicode,
}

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
