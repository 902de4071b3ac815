//! The parts of a situation that a front end takes apart from the hand, as options or arguments.

use super::dialects::Dialect;
use super::fault::fault;
use super::parts::{Item, Part, RedFives, arrange, meld};
use super::signs::is_separator;
use super::words::{self, VALUED};
use crate::cards::{Card, Circumstances, Error, FIVES, Meld};

/// Each reads text that goes with a hand in this dialect, and adds the red fives that it finds to `red`.
impl Dialect {
    #[doc(hidden)]
    pub fn card_apart(self, text: &str, red: &mut RedFives) -> Result<Card, Error> {
        Ok(red.count(self.apart(text).one_card(text)?))
    }

    #[doc(hidden)]
    pub fn cards_apart(self, text: &str, red: &mut RedFives) -> Result<Vec<Card>, Error> {
        Ok(self.apart(text).list(text)?.into_iter().map(|written| red.count(written)).collect())
    }

    /// One meld's cards, or any number of melds, each in brackets or one word.
    #[doc(hidden)]
    pub fn melds_apart(self, text: &str, red: &mut RedFives) -> Result<Vec<Meld>, Error> {
        if let Ok(cards) = self.cards_apart(text, red) {
            let each_word = || {
                let words = text.split(|c| is_separator(c) || "[]".contains(c)).filter(|word| !word.is_empty());
                words.map(|word| Meld::new(&self.apart(text).read_cards(word)?)).collect::<Result<_, _>>()
            };
            return Meld::new(&cards).map(|meld| vec![meld]).or_else(|error| each_word().map_err(|_| error));
        }
        let (mut melds, mut cards) = (Vec::new(), Vec::new());
        arrange(text, Part::Meld, |sink| self.scan_apart(text, sink), &mut |item, place| {
            match item {
                Item::Card(Part::Meld, written) => cards.push(red.count(written)),
                Item::Card(..) => return Err(fault(text, place, "is in no meld: put each meld in brackets")),
                Item::MeldEnd { concealed } => {
                    melds.push(meld(&std::mem::take(&mut cards), concealed).map_err(|error| error.at(text, place))?);
                }
            }
            Ok(())
        })?;
        Ok(melds)
    }

    #[doc(hidden)]
    pub fn circumstances_apart(self, text: &str) -> Result<Circumstances, Error> {
        words::read(self, text, 0, Circumstances::NONE)
    }
}

impl Circumstances {
    /// Sets one circumstance by its word and value, for a hand in this dialect. A condition's value is ignored.
    #[doc(hidden)]
    pub fn with_word(self, dialect: Dialect, word: &str, value: &str) -> Result<Circumstances, Error> {
        match (word.parse(), VALUED.iter().find(|(known, ..)| *known == word)) {
            (Ok(condition), _) => Ok(self.with(condition)),
            (_, Some((.., set))) => set(self, dialect.apart(value), value),
            _ => Err(words::unknown(word, 0..word.len())),
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn with_more_red_fives(self, held: RedFives, melded: RedFives) -> Circumstances {
        FIVES.into_iter().fold(self, |all, (suit, _)| {
            let held = all.red_fives_held(suit).saturating_add(held.0[suit as usize]);
            all.with_red_fives(suit, held, all.red_fives_melded(suit).saturating_add(melded.0[suit as usize]))
        })
    }
}
