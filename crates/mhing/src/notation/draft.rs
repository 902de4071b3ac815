//! A position that is still being put together, for an editor that must write all of it back.

use std::ops::Range;

use super::dialects::Dialect;
use super::output::Notation;
use super::parts::{Item, Part};
use super::words;
use crate::cards::{Card, Circumstances, Error};

/// Each card comes in the order written, with whether it is a red five.
#[doc(hidden)]
#[derive(Default)]
pub struct Draft {
    pub hand: Vec<(Card, bool)>,
    pub melds: Vec<DraftMeld>,
    pub seen: Vec<(Card, bool)>,
    /// The circumstances, as they would follow a `|` in the common notations.
    pub words: String,
}

#[doc(hidden)]
pub struct DraftMeld {
    pub cards: Vec<(Card, bool)>,
    pub concealed: bool,
    /// As [`Error::columns`] gives them for a fault in this meld.
    pub columns: Range<usize>,
}

/// All that the text says, whatever the sizes of its hand and melds. In the common notations its words are left unread.
#[doc(hidden)]
pub fn parse_draft(dialect: Dialect, text: &str) -> Result<Draft, Error> {
    let (mut draft, mut meld, mut implied) = (Draft::default(), Vec::new(), Circumstances::NONE);
    let column = |byte| text[..byte].chars().count() + 1;
    let mut take = |item, bytes: Range<usize>| {
        match item {
            Item::Card(Part::Hand, written) => draft.hand.push((written.card, written.is_red)),
            Item::Card(Part::Seen, written) => draft.seen.push((written.card, written.is_red)),
            Item::Card(Part::Meld, written) => meld.push((written.card, written.is_red)),
            Item::MeldEnd { concealed } => {
                let columns = column(bytes.start)..column(bytes.end);
                draft.melds.push(DraftMeld { cards: std::mem::take(&mut meld), concealed, columns });
            }
        }
        Ok(())
    };
    let words_at = dialect.each_item(text, &mut take, &mut implied)?;
    draft.words = match dialect {
        Dialect::Common => text[words_at..].trim().to_owned(),
        _ => words::read(dialect, text, words_at, implied)?.to_text(Notation::Mpsz),
    };
    Ok(draft)
}
