//! Columns of text into zeroed arrays of counts, for `mhing._arrays`.

use mhing::{Card, Dialect, Error, Hand, Position, RedFives, Rules, Situation};
use numpy::PyReadwriteArray1;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::batch::{Job, Outcome, SMALL_BLOCK};
use crate::circumstances::{RED, WIDTH, pack, pack_situation};
use crate::fault::{BadRow, bad_row, raise};
use crate::rows::{Batch, MELD_WIDTH};

/// The rows of counts that hold one hand's melds.
pub const MOST_MELDS: usize = 5;

/// A position has at most 255 copies of a card in any one place, so no count overflows.
fn count(cards: impl IntoIterator<Item = Card>, out: &mut [u8]) {
    cards.into_iter().for_each(|card| out[card.index()] += 1);
}

/// Reads each text into its share of `out`. It is laid beside a hand of one card, so that a position's limits hold.
fn each_text(
    texts: &[Bound<PyString>],
    input: &str,
    mut out: PyReadwriteArray1<u8>,
    read: impl Fn(Dialect, &str, Position, &mut [u8]) -> Result<(), Error>,
) -> PyResult<BadRow> {
    let (dialect, out) = (input.parse().map_err(raise)?, out.as_slice_mut()?);
    let least = Position::new(Hand::from_cards([Card::JOKER]).map_err(raise)?);
    let outs = out.chunks_exact_mut(out.len().checked_div(texts.len()).unwrap_or(1));
    let outcomes = texts.iter().zip(outs).map(|(text, out)| read(dialect, &text.to_string_lossy(), least, out));
    Ok(bad_row(outcomes.enumerate().find_map(|(row, outcome)| Some((row, outcome.err()?)))))
}

#[pyfunction]
pub fn read_seen(texts: Vec<Bound<PyString>>, input: &str, out: PyReadwriteArray1<u8>) -> PyResult<BadRow> {
    each_text(&texts, input, out, |dialect, text, least, out| {
        let seen = dialect.cards_apart(text, &mut RedFives::default())?;
        least.with_seen(seen).map(|position| count(position.seen(), out))
    })
}

#[pyfunction]
pub fn read_melds(texts: Vec<Bound<PyString>>, input: &str, out: PyReadwriteArray1<u8>) -> PyResult<BadRow> {
    each_text(&texts, input, out, |dialect, text, least, out| {
        let mut red = RedFives::default();
        let position = dialect.melds_apart(text, &mut red)?.into_iter().try_fold(least, Position::with_meld)?;
        for (meld, out) in position.melds().iter().zip(out.chunks_exact_mut(MELD_WIDTH)) {
            count(meld.cards().iter().copied(), out);
            out[35] = meld.is_concealed().into();
            // Only the totals count, so the first meld takes them all.
            out[36..].copy_from_slice(&std::mem::take(&mut red).0);
        }
        Ok(())
    })
}

#[pyfunction]
pub fn read_circumstances(texts: Vec<Bound<PyString>>, input: &str, out: PyReadwriteArray1<u8>) -> PyResult<BadRow> {
    each_text(&texts, input, out, |dialect, text, _, out| dialect.circumstances_apart(text).map(|all| pack(&all, out)))
}

/// Each position becomes rows of 35 counts: the hand, the seen cards, then the melds. Its circumstances follow.
#[pyfunction]
pub fn read_positions(py: Python, batch: Batch, mut out: PyReadwriteArray1<u8>) -> PyResult<Outcome> {
    const COUNTS: usize = 35 * (2 + MOST_MELDS);
    let (rules, sizes) = (Rules::default(), (COUNTS + WIDTH, SMALL_BLOCK));
    Job::new(&rules, batch.rows()?).fill_with(py, out.as_slice_mut()?, sizes, |situation: &Situation, out, _| {
        let position = situation.position();
        out[..35].copy_from_slice(&position.hand().counts());
        count(position.seen(), &mut out[35..70]);
        for (meld, out) in position.melds().iter().zip(out[70..].chunks_exact_mut(35)) {
            count(meld.cards().iter().copied(), out);
        }
        pack_situation(situation, &mut out[COUNTS..]);
        Ok(())
    })
}

/// The card's index, if the text is one card. `WW` may be, since the rest of its row can decide that.
#[pyfunction]
pub fn card_index(text: &Bound<PyString>, input: &str) -> PyResult<Option<usize>> {
    let (dialect, text): (Dialect, _) = (input.parse().map_err(raise)?, text.to_string_lossy());
    let cards = dialect.read_cards(&text).or_else(|_| dialect.read_cards(&text.to_ascii_lowercase()));
    Ok(cards.ok().filter(|cards| cards.len() == 1).map(|cards| cards[0].index()))
}

/// As [`card_index`], for a card that is given apart from the hand, with [`RED`] added for a red five.
#[pyfunction]
pub fn card_code(text: &Bound<PyString>, input: &str) -> PyResult<Option<u8>> {
    let (dialect, text): (Dialect, _) = (input.parse().map_err(raise)?, text.to_string_lossy());
    let mut red = RedFives::default();
    let card =
        dialect.card_apart(&text, &mut red).or_else(|_| dialect.card_apart(&text.to_ascii_lowercase(), &mut red));
    Ok(card.ok().map(|card| card.index() as u8 + RED * u8::from(red != RedFives::default())))
}
