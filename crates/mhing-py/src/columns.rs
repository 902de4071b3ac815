//! Columns of text into zeroed arrays of counts, for `mhing._arrays`.

use mhing::{Card, Dialect, Error, Hand, Position, Rules, Situation};
use numpy::PyReadwriteArray1;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::batch::{Job, Note, Outcome, SMALL_BLOCK};
use crate::circumstances::{RED, WIDTH, pack, pack_situation, red_fives};
use crate::fault::raise;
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
    out: &mut [u8],
    read: impl Fn(&str, Position, &mut [u8]) -> Result<(), Error>,
) -> PyResult<Note> {
    let least = Position::new(Hand::from_cards([Card::JOKER]).map_err(raise)?);
    let outs = out.chunks_exact_mut(out.len().checked_div(texts.len()).unwrap_or(1));
    let mut outcomes = texts.iter().zip(outs).map(|(text, out)| read(&text.to_string_lossy(), least, out)).enumerate();
    Ok(outcomes.find_map(|(row, outcome)| Some((row, outcome.err()?.message().to_owned()))))
}

#[pyfunction]
pub fn read_seen(texts: Vec<Bound<PyString>>, mut out: PyReadwriteArray1<u8>) -> PyResult<Note> {
    each_text(&texts, out.as_slice_mut()?, |text, least, out| {
        least.with_seen(mhing::parse_cards(text)?).map(|position| count(position.seen(), out))
    })
}

#[pyfunction]
pub fn read_melds(texts: Vec<Bound<PyString>>, mut out: PyReadwriteArray1<u8>) -> PyResult<Note> {
    each_text(&texts, out.as_slice_mut()?, |text, least, out| {
        let position = mhing::parse_melds(text)?.into_iter().try_fold(least, Position::with_meld)?;
        let mut red = red_fives(text);
        for (meld, out) in position.melds().iter().zip(out.chunks_exact_mut(MELD_WIDTH)) {
            count(meld.cards().iter().copied(), out);
            // Only a suit's total counts, so its first meld takes them all.
            let suit = meld.cards().iter().find_map(|card| card.suit());
            (out[35], out[36]) =
                (meld.is_concealed().into(), suit.map_or(0, |suit| std::mem::take(&mut red[suit as usize])));
        }
        Ok(())
    })
}

#[pyfunction]
pub fn read_circumstances(texts: Vec<Bound<PyString>>, mut out: PyReadwriteArray1<u8>) -> PyResult<Note> {
    each_text(&texts, out.as_slice_mut()?, |text, _, out| text.parse().map(|circumstances| pack(&circumstances, out)))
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

/// What a red five adds to its card's code, or 0 for any other text.
#[pyfunction]
pub fn red_mark(text: &Bound<PyString>) -> u8 {
    if red_fives(&text.to_string_lossy()) == [0; 3] { 0 } else { RED }
}

#[pyfunction]
pub fn botzone_to_common(text: &Bound<PyString>) -> String {
    Dialect::Botzone.with_common_names(&text.to_string_lossy()).into_owned()
}
