//! Text into situations, positions, hands and lists.

use std::ops::Range;
use std::str::FromStr;

use super::dialects::{Dialect, before_words};
use super::parts::{Item, Part, RedFives, meld};
use super::{quick, words};
use crate::cards::{Card, Circumstances, Error, ErrorKind, FIVES, Hand, Meld, Position, Situation};

#[derive(Default)]
struct Colours {
    held: RedFives,
    melded: RedFives,
}

/// A position as its items come in.
struct Gathered {
    held: Vec<Card>,
    place_of_hand: Range<usize>,
    meld: Vec<Card>,
    melds: Vec<Meld>,
    seen: Vec<Card>,
}

impl Gathered {
    fn new() -> Gathered {
        let held = Vec::with_capacity(17);
        Gathered { held, place_of_hand: 0..0, meld: Vec::new(), melds: Vec::new(), seen: Vec::new() }
    }

    fn add(&mut self, item: Item, place: Range<usize>, text: &str, red: &mut Colours) -> Result<(), Error> {
        match item {
            Item::Card(Part::Hand, written) => {
                self.place_of_hand = if self.held.is_empty() { place } else { self.place_of_hand.start..place.end };
                self.held.push(red.held.count(written));
            }
            Item::Card(Part::Meld, written) => self.meld.push(red.melded.count(written)),
            Item::Card(Part::Seen, written) => self.seen.push(written.card),
            Item::MeldEnd { concealed } => {
                self.melds.push(meld(&self.meld, concealed).map_err(|error| error.at(text, place))?);
                self.meld.clear();
            }
        }
        Ok(())
    }

    fn position(self, text: &str) -> Result<Position, Error> {
        let hand = Hand::from_cards(self.held).map_err(|error| error.at(text, self.place_of_hand))?;
        self.melds.into_iter().try_fold(Position::new(hand), Position::with_meld)?.with_seen(self.seen)
    }
}

impl Dialect {
    /// Reads one line: a position in this dialect, and any circumstances after a `|`.
    pub fn read(self, text: &str) -> Result<Situation, Error> {
        self.read_with(text, &Circumstances::NONE)
    }

    /// As [`read`](Dialect::read), with the circumstances that hold unless the line says otherwise.
    pub fn read_with(self, text: &str, defaults: &Circumstances) -> Result<Situation, Error> {
        self.situation(text, *defaults).map_err(|error| {
            let error = self.locate(error, text);
            match Dialect::likely(text).filter(|_| error.kind() != ErrorKind::Circumstances) {
                Some(other) if other != self => error.advising(&other.suggestion()),
                _ => error,
            }
        })
    }

    fn situation(self, text: &str, mut circumstances: Circumstances) -> Result<Situation, Error> {
        let ((cards, mut words_at), mut red) = (before_words(text), Colours::default());
        let may_be_quick = self == Dialect::Common && !cards.contains('0');
        let position = match may_be_quick.then(|| quick::position(cards.as_bytes())) {
            Some(Some(position)) => position,
            _ => {
                let mut gathered = Gathered::new();
                let mut take = |item, place| gathered.add(item, place, text, &mut red);
                words_at = self.each_item(text, &mut take, &mut circumstances)?;
                gathered.position(text)?
            }
        };
        for (index, (suit, _)) in FIVES.into_iter().enumerate() {
            circumstances = circumstances.with_red_fives(suit, red.held.0[index], red.melded.0[index]);
        }
        let circumstances = words::read(self, text, words_at, circumstances)?;
        Situation::new(position, circumstances).map_err(|error| {
            let has_words = cards.len() < text.len();
            error.at(text, if has_words { cards.len()..text.len() } else { 0..text.len() })
        })
    }

    /// The first dialect that reads this text as a hand. A few bare numbers are too little to go by.
    fn likely(text: &str) -> Option<Dialect> {
        const FEWEST_CARDS: usize = 4;
        Dialect::ALL.iter().copied().find(|dialect| {
            dialect.situation(text, Circumstances::NONE).is_ok_and(|situation| {
                situation.position().hand().len() >= FEWEST_CARDS || !situation.position().melds().is_empty()
            })
        })
    }

    pub(super) fn suggestion(self) -> String {
        format!("This looks like {}: try --input {self}", self.about())
    }

    /// As [`Error::locate`], for text in this dialect.
    #[doc(hidden)]
    #[must_use]
    pub fn locate(self, error: Error, text: &str) -> Error {
        if error.columns().is_some() {
            return error;
        }
        let (mut last, mut melds) = (None, 0..);
        let mut take = |item, place| {
            let is_at_fault = match item {
                Item::MeldEnd { .. } => melds.next() == error.meld(),
                Item::Card(_, written) => error.meld().is_none() && error.card() == Some(written.card),
            };
            last = if is_at_fault { Some(place) } else { last.take() };
            Ok(())
        };
        let Ok(words_at) = self.each_item(text, &mut take, &mut Circumstances::default()) else { return error };
        // A card that is not in the position is among the circumstances, or was given apart from the text.
        let is_in_words = |card| {
            words::read(self, text, words_at, Circumstances::NONE)
                .is_ok_and(|said| said.seen().any(|seen| seen == card))
        };
        match last.or_else(|| error.card().is_some_and(is_in_words).then_some(words_at..text.len())) {
            Some(place) => error.at(text, place),
            None => error,
        }
    }
}

/// Reads `POSITION | CIRCUMSTANCES` in any common notation, and keeps which fives are red.
impl FromStr for Situation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Situation, Error> {
        Dialect::Common.read(text)
    }
}

/// Reads `HAND [MELD] (KONG) / SEEN` in any common notation. Circumstances after a `|` are checked, and the cards that
/// they make seen are kept; a [`Situation`] keeps the rest too.
///
/// ```
/// let position: mhing::Position = "13m456p789s東東 [2222m] / 4z99p".parse()?;
/// assert_eq!((position.hand().len(), position.melds().len(), position.seen().count()), (10, 1, 3));
/// # Ok::<(), mhing::Error>(())
/// ```
impl FromStr for Position {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Position, Error> {
        match quick::hand(text.as_bytes()) {
            Some(hand) => Ok(Position::new(hand)),
            None => with_table(text),
        }
    }
}

#[inline(never)]
fn with_table(text: &str) -> Result<Position, Error> {
    quick::position(text.as_bytes()).map_or_else(|| Ok(*Dialect::Common.read(text)?.position()), Ok)
}

/// Reads concealed cards in any common notation. Text with melds or seen cards is a [`Position`].
impl FromStr for Hand {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Hand, Error> {
        if let Some(hand) = quick::hand(text.as_bytes()) {
            return Ok(hand);
        }
        let position = with_table(text)?;
        if !position.melds().is_empty() || position.seen().next().is_some() || before_words(text).0 != text {
            let advice = "is not in the hand: parse a Position, not a Hand, for melds and seen cards";
            Dialect::Common.only_cards(text, advice)?;
        }
        Ok(*position.hand())
    }
}

impl Error {
    /// Gives an error from a query its [`columns`](Error::columns) in the text that the position was read from.
    ///
    /// ```
    /// let text = "11111m";
    /// let error = mhing::Rules::riichi().distance(&text.parse::<mhing::Hand>()?).unwrap_err();
    /// assert_eq!(error.locate(text).columns(), Some(5..6));
    /// # Ok::<(), mhing::Error>(())
    /// ```
    #[must_use]
    pub fn locate(self, text: &str) -> Error {
        Dialect::Common.locate(self, text)
    }
}
