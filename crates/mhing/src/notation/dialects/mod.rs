//! The notations that clash with the common ones, and so must be named. Each is one entry of [`TABLE`].

mod gb;
mod majiang;
mod numbered;

use super::fault::fault;
use super::parts::{Item, Part, Sink, Token, Written, arrange};
use super::scan::scan;
use crate::cards::{Card, Circumstances, Error, by_name};

/// A way to read cards. All but the first clash with the common notations, so they must be asked for.
///
/// ```
/// use mhing::Dialect;
///
/// let situation = Dialect::Majiang.read("m123p406s789z1*,z2222")?;
/// assert_eq!(situation.to_string(), "123m406p789s1z (2222z) | riichi");
/// # Ok::<(), mhing::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// Mhing names, MPSZ, Chinese, Japanese and Unicode tiles: all that `parse` reads.
    #[default]
    Common,
    /// 34 counts, or 35 with the jokers last.
    Counts,
    /// Tenhou's ids, 0 to 135. 16, 52 and 88 are the red fives.
    Tenhou,
    /// Botzone's names: `W1` characters, `B1` dots, `T1` bamboo, `F1` winds and `J1` dragons.
    Botzone,
    /// The strings of kobalab's majiang-core.
    Majiang,
    /// The strings of GB-Mahjong and of summerinsects' mahjong-algorithm.
    Gb,
}

/// Gives each item of a line, and notes what the dialect says of the circumstances. It returns the byte at which the
/// words of further circumstances start.
type ReadLine = fn(&str, &mut Sink<Item>, &mut Circumstances) -> Result<usize, Error>;

struct Entry {
    name: &'static str,
    about: &'static str,
    example: &'static str,
    read: ReadLine,
}

/// In the order of [`Dialect::ALL`].
const TABLE: [Entry; 6] = [
    Entry {
        name: "common",
        about: "Mhing names, MPSZ, Chinese or tiles",
        example: "123m456p789s1122z",
        read: |text, take, _| bracketed(text, take, |cards, sink| scan(cards, 0, sink)),
    },
    Entry {
        name: "counts",
        about: "34 or 35 counts",
        example: "1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 2 2 0 0 0 0 0",
        read: |text, take, _| bracketed(text, take, numbered::counts),
    },
    Entry {
        name: "tenhou",
        about: "Tenhou's ids",
        example: "0 4 8 48 53 56 96 100 104 108 109 112 113",
        read: |text, take, _| bracketed(text, take, numbered::tenhou),
    },
    Entry {
        name: "botzone",
        about: "Botzone's names",
        example: "W1 W2 W3 B4 B5 B6 T7 T8 T9 F1 F1 F2 F2",
        read: |text, take, _| bracketed(text, take, numbered::botzone),
    },
    Entry {
        name: "majiang",
        about: "majiang-core's strings",
        example: "p456s789z1122,m1-23",
        read: |text, take, circumstances| {
            let (cards, words_at) = before_words(text);
            with_common_seen(cards, take, |hand, take| majiang::read(hand, take, circumstances)).map(|()| words_at)
        },
    },
    Entry {
        name: "gb",
        about: "GB-Mahjong's strings",
        example: "[123m,1]456p789sEESS|EE0000",
        read: |text, take, circumstances| {
            let (cards, words_at) = before_words(text);
            with_common_seen(cards, take, |hand, take| gb::read(hand, take, circumstances))?;
            gb::read_fields(text, words_at, circumstances)
        },
    },
];

/// The text before the first `|`, and the byte after it.
pub(super) fn before_words(text: &str) -> (&str, usize) {
    let bar = if text.is_ascii() { text.split_once('|') } else { text.split_once(['|', '｜']) };
    bar.map_or((text, text.len()), |(cards, words)| (cards, text.len() - words.len()))
}

/// For dialects that mark melds and seen cards as the common notations do.
fn bracketed(
    text: &str,
    take: &mut Sink<Item>,
    tokens: fn(&str, &mut Sink<Token>) -> Result<(), Error>,
) -> Result<usize, Error> {
    let (cards, words_at) = before_words(text);
    arrange(cards, Part::Hand, |sink| tokens(cards, sink), take).map(|()| words_at)
}

/// For dialects that have no seen cards of their own: those after a slash are in the common notations.
fn with_common_seen(
    text: &str,
    take: &mut Sink<Item>,
    read_hand: impl FnOnce(&str, &mut Sink<Item>) -> Result<(), Error>,
) -> Result<(), Error> {
    let (hand, seen) = text.split_once(['/', '／']).unwrap_or((text, ""));
    read_hand(hand, take)?;
    arrange(text, Part::Seen, |sink| scan(text, text.len() - seen.len(), sink), take)
}

impl Dialect {
    /// Every dialect.
    pub const ALL: &[Dialect] =
        &[Dialect::Common, Dialect::Counts, Dialect::Tenhou, Dialect::Botzone, Dialect::Majiang, Dialect::Gb];

    /// The name that every front end uses, such as `tenhou`.
    pub const fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// What it is, in a few words, for a list of choices.
    #[doc(hidden)]
    pub const fn about(self) -> &'static str {
        TABLE[self as usize].about
    }

    /// A hand in this dialect.
    #[doc(hidden)]
    pub const fn example(self) -> &'static str {
        TABLE[self as usize].example
    }

    /// Reads any number of cards, in the order written.
    pub fn read_cards(self, text: &str) -> Result<Vec<Card>, Error> {
        Ok(self.list(text)?.iter().map(|written| written.card).collect())
    }

    /// The dialect of cards that go with a hand in this one, such as its seen cards or its winning card. They are in the
    /// common notations, unless they have one of Botzone's names beside a hand in those: its `B4` would be a bamboo.
    pub(super) fn apart(self, text: &str) -> Dialect {
        if self == Dialect::Botzone && numbered::has_botzone_name(text) { self } else { Dialect::Common }
    }

    /// The tokens of such cards.
    #[cfg(feature = "unstable")]
    pub(super) fn scan_apart(self, text: &str, sink: &mut Sink<Token>) -> Result<(), Error> {
        if self.apart(text) == Dialect::Botzone { numbered::botzone(text, sink) } else { scan(text, 0, sink) }
    }

    pub(super) fn list(self, text: &str) -> Result<Vec<Written>, Error> {
        self.only_cards(text, "is in a meld or after a slash, but this takes a plain list of cards")
    }

    pub(super) fn one_card(self, text: &str) -> Result<Written, Error> {
        match self.list(text)?[..] {
            [written] => Ok(written),
            ref cards => Err(fault(text, 0..text.len(), &format!("is {} cards, not one", cards.len()))),
        }
    }

    /// `otherwise` is said of the first card that is not in the hand.
    pub(super) fn only_cards(self, text: &str, otherwise: &str) -> Result<Vec<Written>, Error> {
        let mut cards = Vec::new();
        let mut take = |item, place| {
            let Item::Card(Part::Hand, written) = item else { return Err(fault(text, place, otherwise)) };
            cards.push(written);
            Ok(())
        };
        self.each_item(text, &mut take, &mut Circumstances::default())?;
        refuse_words(text).map(|()| cards)
    }

    pub(super) fn each_item(
        self,
        text: &str,
        take: &mut Sink<Item>,
        circumstances: &mut Circumstances,
    ) -> Result<usize, Error> {
        (TABLE[self as usize].read)(text, take, circumstances)
    }
}

/// For readers that have nowhere to put circumstances.
pub(super) fn refuse_words(text: &str) -> Result<(), Error> {
    match before_words(text) {
        (cards, _) if cards.len() == text.len() => Ok(()),
        (cards, words_at) => Err(fault(text, cards.len()..words_at, "starts circumstances, but this takes only cards")),
    }
}

by_name!(Dialect, "input");
