//! A position with its circumstances.

use super::card::{Card, FIVES};
use super::circumstances::Circumstances;
use super::condition::Condition;
use super::error::{Error, ErrorKind};
use super::hand::Hand;
use super::meld::Meld;
use super::position::sealed::Parts;
use super::position::{AsPosition, Position};

/// A [`Position`] with its [`Circumstances`]. Every query takes one, and counts the indicators, the own discards and
/// the norths among the seen cards.
///
/// ```
/// use mhing::{Condition, Situation, Wind};
///
/// let situation: Situation = "340m456p789s11z (2222z) | win=3m seat=east riichi indicators=9p".parse()?;
/// assert_eq!(situation.circumstances().seat(), Wind::East);
/// assert!(situation.circumstances().has(Condition::Riichi));
/// assert_eq!(situation.position().seen().count(), 1);
/// # Ok::<(), mhing::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    /// Its seen cards include those of the circumstances.
    position: Position,
    circumstances: Circumstances,
}

impl Situation {
    /// Joins the two, unless they cannot be in any game. The position's seen cards are those that the circumstances
    /// do not name.
    pub fn new(position: impl Into<Position>, circumstances: Circumstances) -> Result<Situation, Error> {
        let position = position.into();
        if let Some(clash) = clash_of_conditions(&circumstances) {
            return Err(Error::new(ErrorKind::Circumstances, clash));
        }
        if let Some(clash) = clash_with_cards(&position, &circumstances) {
            return Err(Error::new(ErrorKind::Circumstances, clash));
        }
        Ok(Situation { position: position.with_seen(circumstances.seen())?, circumstances })
    }

    /// Adds seen cards, as [`Position::with_seen`] does.
    pub fn with_seen(self, cards: impl IntoIterator<Item = Card>) -> Result<Situation, Error> {
        Ok(Situation { position: self.position.with_seen(cards)?, ..self })
    }

    /// Adds a meld, as [`Position::with_meld`] does, unless it clashes with the circumstances.
    pub fn with_meld(self, meld: Meld) -> Result<Situation, Error> {
        let position = self.position.with_meld(meld)?;
        match clash_with_cards(&position, &self.circumstances) {
            Some(clash) => Err(Error::new(ErrorKind::Circumstances, clash)),
            None => Ok(Situation { position, ..self }),
        }
    }

    /// Makes one more of the melded fives of this suit red, for a front end that has just added its meld.
    #[cfg(feature = "unstable")]
    #[doc(hidden)]
    pub fn with_red_five_melded(self, suit: super::card::Suit) -> Situation {
        let (held, melded) = (self.circumstances.red_fives_held(suit), self.circumstances.red_fives_melded(suit));
        Situation { circumstances: self.circumstances.with_red_fives(suit, held, melded.saturating_add(1)), ..self }
    }

    /// The seen cards that the circumstances do not name.
    #[doc(hidden)]
    pub fn other_seen(&self) -> impl Iterator<Item = Card> + use<> {
        let mut named = [0_usize; 35];
        self.circumstances.seen().for_each(|card| named[card.index()] += 1);
        self.position
            .seen()
            .filter(move |card| named[card.index()].checked_sub(1).map(|less| named[card.index()] = less).is_none())
    }

    /// The position, with the indicators, the own discards and the norths among its seen cards.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The circumstances.
    #[inline]
    pub fn circumstances(&self) -> &Circumstances {
        &self.circumstances
    }
}

fn clash_of_conditions(circumstances: &Circumstances) -> Option<&'static str> {
    use Condition::{AfterKong, Ippatsu, RobbedKong, SelfDrawn};
    let has = |condition| circumstances.has(condition);
    let clashes = [
        (has(Ippatsu) && !circumstances.in_riichi(), "ippatsu without riichi: add riichi or double-riichi"),
        (has(AfterKong) && has(RobbedKong), "after-kong with robbed-kong: the winning card came one way only"),
        (has(AfterKong) && !has(SelfDrawn), "after-kong without self-drawn: a kong's replacement is drawn"),
        (has(RobbedKong) && has(SelfDrawn), "robbed-kong with self-drawn: a robbed card is claimed"),
    ];
    clashes.into_iter().find_map(|(holds, clash)| holds.then_some(clash))
}

fn clash_with_cards(position: &Position, circumstances: &Circumstances) -> Option<String> {
    let (hand, melds) = (position.hand(), position.melds());
    if circumstances.in_riichi() && melds.iter().any(|meld| !meld.is_concealed()) {
        return Some("riichi with an open meld: only concealed kongs, as in (2222z), may be laid down".to_owned());
    }
    if let Some(card) = circumstances.win().filter(|&card| hand.count(card) == 0) {
        return Some(format!("the winning card {} is not among the concealed cards", card.both_names()));
    }
    let melded = |five| melds.iter().flat_map(|meld| meld.cards()).filter(|&&card| card == five).count();
    let too_many_red = FIVES.into_iter().find(|&(suit, five)| {
        circumstances.red_fives_held(suit) > hand.count(five)
            || usize::from(circumstances.red_fives_melded(suit)) > melded(five)
    });
    too_many_red.map(|(_, five)| format!("more red fives than there are copies of {}", five.both_names()))
}

impl From<Position> for Situation {
    #[inline]
    fn from(position: Position) -> Situation {
        Situation { position, circumstances: Circumstances::NONE }
    }
}

impl From<Hand> for Situation {
    #[inline]
    fn from(hand: Hand) -> Situation {
        Position::new(hand).into()
    }
}

impl AsPosition for Situation {}

impl Parts for Situation {
    #[inline(always)]
    fn concealed(&self) -> &Hand {
        self.position.concealed()
    }

    #[inline(always)]
    fn with_exposed(&self) -> Option<&Position> {
        self.position.with_exposed()
    }

    #[inline(always)]
    fn with_circumstances(&self) -> Option<(&Position, &Circumstances)> {
        Some((&self.position, &self.circumstances))
    }
}
