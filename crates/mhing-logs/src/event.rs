//! What both formats are read into.

use std::fmt;

use mhing::{Card, Notation, Wind};

/// The players of a game, who are numbered from 0 in the order of play.
#[doc(hidden)]
pub const PLAYERS: usize = 4;
pub(crate) const HAND_SIZE: usize = 13;

/// A card, which may be a red five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub(crate) card: Card,
    pub(crate) is_red: bool,
}

impl Tile {
    /// The suits are characters, dots, bamboo and honours, from 0.
    pub(crate) fn new(suit: usize, rank: usize, is_red: bool) -> Option<Tile> {
        let is_tile =
            suit <= 3 && (1..=if suit == 3 { 7 } else { 9 }).contains(&rank) && (!is_red || rank == 5 && suit < 3);
        Some(Tile { card: is_tile.then(|| Card::from_index(9 * suit + rank - 1))??, is_red })
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_red { "red " } else { "" }, self.card.name(Notation::Mpsz))
    }
}

/// Which round it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    pub(crate) wind: Wind,
    /// 1 to 4.
    pub(crate) number: u8,
    pub(crate) counters: u8,
    pub(crate) dealer: usize,
}

impl Heading {
    pub(crate) fn name(&self) -> String {
        let wind = ["East", "South", "West", "North"][self.wind as usize];
        match self.counters {
            0 => format!("{wind} {}", self.number),
            1 => format!("{wind} {}, 1 counter", self.number),
            counters => format!("{wind} {}, {counters} counters", self.number),
        }
    }

    pub(crate) fn seat_of(&self, player: usize) -> Wind {
        Wind::ALL[turns_from(self.dealer, player)]
    }
}

/// How many turns after `first` the other player's comes.
pub(crate) fn turns_from(first: usize, other: usize) -> usize {
    (other + PLAYERS - first) % PLAYERS
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// `None` is a tile that the log hides.
    Draw(Option<Tile>),
    Discard {
        tile: Tile,
        declares_riichi: bool,
    },
    /// A sequence, a triplet or a kong of another's discard.
    Call {
        from: usize,
        tile: Tile,
        held: Vec<Tile>,
    },
    ConcealedKong(Vec<Tile>),
    AddedKong(Tile),
    /// `from` is the player's own number for a self-drawn win. `tile` is the winning one, if the log repeats it.
    Win {
        from: usize,
        tile: Option<Tile>,
        paid: Option<Paid>,
        ura: Vec<Tile>,
    },
    /// The round ends with no winner, whichever player the event names.
    NoWin,
}

/// What a log says that a win was paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paid {
    Points(u32),
    WithCounters(u32),
}

impl Paid {
    /// From each player's change of score. The winner's own also has the deposits, so the losers' are summed.
    pub(crate) fn from_changes(changes: &[i32]) -> Paid {
        let losses = changes.iter().filter(|&&change| change < 0).map(|change| change.unsigned_abs());
        Paid::WithCounters(losses.fold(0, u32::saturating_add))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) player: usize,
    pub(crate) action: Move,
    pub(crate) line: Option<usize>,
}

/// One round as the log tells it, in the order of play and not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) heading: Heading,
    pub(crate) line: Option<usize>,
    /// `None` is a hand that the log hides.
    pub(crate) hands: [Option<Vec<Tile>>; PLAYERS],
    /// All that the round turns up, in order. Logs differ on when they tell of a kong's.
    pub(crate) indicators: Vec<Tile>,
    pub(crate) events: Vec<Event>,
}

/// A log's names, as they are written, and its rounds.
pub(crate) type Log = (Vec<String>, Vec<Record>);

/// Many times a long game. It bounds the memory that a game takes.
pub(crate) const MOST_ROUNDS: usize = 256;
