//! Python values into the library's.

use mhing::{Card, Circumstances, Dialect, ErrorKind, Hand, Meld, Position, RedFives, Rules, Situation, Warning};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};
use pyo3::{ffi, intern};

use crate::fault::{raise, refuse, warn};
use crate::rows::{read_position, without_named};

pub type Value<'a, 'py> = &'a Bound<'py, PyAny>;

/// A whole number that fits `T`. The library says what is wrong with one that fits but is out of range.
pub fn small<T: TryFrom<i64>>(number: i64, what: &str) -> PyResult<T> {
    fitting(number, what, ErrorKind::Range)
}

/// The same, with another kind of error.
pub fn fitting<T: TryFrom<i64>>(number: i64, what: &str, kind: ErrorKind) -> PyResult<T> {
    T::try_from(number).map_err(|_| refuse(kind, format!("{what}={number} is out of range")))
}

enum Cards {
    Listed(Vec<Card>),
    Counted([u8; 35]),
}

/// The items of a list, an array or any other iterable but a mapping, of which that would give only the keys.
fn items<'py>(value: Value<'_, 'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let py = value.py();
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return value.try_iter()?.collect();
    }
    // An array's own list is far quicker than its items one by one.
    if let Ok(list) = value.call_method0(intern!(py, "tolist")) {
        return list.try_iter()?.collect();
    }
    if value.hasattr(intern!(py, "keys"))? {
        let kind = value.get_type().name()?;
        return Err(PyTypeError::new_err(format!("cards are text, a list of names or a list of counts, not a {kind}")));
    }
    value.try_iter()?.collect()
}

/// Text, card names or counts. Their red fives are added to `red`.
#[inline]
fn cards(value: Value, dialect: Dialect, red: &mut RedFives) -> PyResult<Cards> {
    if let Some(counts) = value.cast::<PyList>().ok().and_then(plain_counts) {
        return Ok(Cards::Counted(counts));
    }
    if let Ok(text) = value.cast::<PyString>() {
        return dialect.cards_apart(&text.to_string_lossy(), red).map(Cards::Listed).map_err(raise);
    }
    let items = items(value)?;
    if items.first().is_none_or(|first| first.is_instance_of::<PyString>()) {
        let named = |(index, name): (usize, &Bound<PyAny>)| {
            let card = dialect.card_apart(&name.cast::<PyString>()?.to_string_lossy(), red);
            card.map_err(|error| refuse(error.kind(), format!("at index {index}: {}", error.message())))
        };
        return items.iter().enumerate().map(named).collect::<PyResult<_>>().map(Cards::Listed);
    }
    if !matches!(items.len(), 34 | 35) {
        return Err(refuse(
            ErrorKind::Length,
            format!("{} counts: a row has 34, or 35 with the jokers last", items.len()),
        ));
    }
    check_labels(value)?;
    let mut counts = [0; 35];
    for (index, (count, item)) in counts.iter_mut().zip(&items).enumerate() {
        let whole = item.extract::<f64>().ok().filter(|&number| f64::from(number as u8) == number);
        *count = whole.ok_or_else(|| refuse(ErrorKind::Range, format!("{item:?} at index {index} is no count")))? as u8;
    }
    Ok(Cards::Counted(counts))
}

/// A list of 34 or 35 small counts, in a third of the time that reading their values would take. Python keeps one
/// object for each small integer, so they are known by identity; any other list is left to the general path.
#[inline]
#[allow(unsafe_code)]
fn plain_counts(list: &Bound<PyList>) -> Option<[u8; 35]> {
    static SMALL: PyOnceLock<[Py<PyInt>; 8]> = PyOnceLock::new();
    let (py, len) = (list.py(), list.len());
    let mut counts = matches!(len, 34 | 35).then_some([0; 35])?;
    let small = SMALL.get_or_init(py, || std::array::from_fn(|number| PyInt::new(py, number).unbind()));
    for (index, count) in (0..).zip(&mut counts[..len]) {
        // SAFETY: this is a list, and the module holds the GIL. The item is only compared, never read.
        let item = unsafe { ffi::PyList_GetItem(list.as_ptr(), index) };
        // They usually lie 32 bytes apart, which says which one to compare with.
        let number = item.addr().wrapping_sub(small[0].as_ptr().addr()) / 32 % small.len();
        *count = (item == small[number].as_ptr()).then_some(number as u8)?;
    }
    Some(counts)
}

/// A pandas Series whose labels are cards must have them in index order, since only its values are read.
fn check_labels(counts: Value) -> PyResult<()> {
    let py = counts.py();
    match counts.getattr_opt(intern!(py, "axes"))? {
        Some(_) => py.import("mhing._arrays")?.call_method1("check_labels", (counts,)).map(drop),
        None => Ok(()),
    }
}

/// Text, or a list of texts.
pub fn words(value: &Bound<PyAny>) -> PyResult<Vec<String>> {
    if value.is_instance_of::<PyString>() {
        return Ok(vec![value.extract()?]);
    }
    value.try_iter()?.map(|word| word?.extract()).collect()
}

/// The circumstances, after a word for a card that is given apart, by name or index.
pub fn with_card_word(word: &str, card: Option<Value>, circumstances: Option<&str>) -> PyResult<Option<String>> {
    let Some(card) = card else { return Ok(circumstances.map(str::to_owned)) };
    let name = match card.cast::<PyString>() {
        Ok(name) => Some(name.to_string_lossy().into_owned()).filter(|name| !name.contains(char::is_whitespace)),
        Err(_) => {
            card.extract().ok().and_then(Card::from_index).map(|card| card.name(mhing::Notation::Mpsz).to_owned())
        }
    };
    let no_card =
        || refuse(ErrorKind::Notation, format!("{word}={card:?} is no card: give its name, or its index from 0 to 34"));
    Ok(Some(format!("{word}={} {}", name.ok_or_else(no_card)?, circumstances.unwrap_or_default())))
}

/// The argument `hand`: all that its text says, or else its cards.
enum Read<T> {
    Text(T),
    Cards(Hand),
}

/// A position as the arguments of a method give it.
#[derive(Clone, Copy)]
pub struct Given<'a, 'py> {
    pub hand: Value<'a, 'py>,
    pub melds: Option<&'a Bound<'a, PyAny>>,
    pub seen: Option<&'a Bound<'a, PyAny>>,
    pub input: Option<&'a str>,
    /// The words that may follow a `|`.
    pub circumstances: Option<&'a str>,
}

impl Given<'_, '_> {
    /// The commonest input, without the cost of a whole position. A hand of five sets may need a warning.
    #[inline]
    pub fn plain_hand(&self) -> Option<Hand> {
        let is_alone =
            self.melds.is_none() && self.seen.is_none() && self.input.is_none() && self.circumstances.is_none();
        let counts = plain_counts(self.hand.cast().ok().filter(|_| is_alone)?)?;
        Hand::from_counts(&counts).ok().filter(|hand| hand.len() <= 14)
    }

    #[inline]
    pub fn position(&self, rules: &Rules) -> PyResult<Position> {
        if self.circumstances.is_some() {
            return Ok(*self.situation(rules)?.position());
        }
        let hand = match self.hand_alone(read_position, &mut RedFives::default())? {
            Read::Text(position) => position,
            Read::Cards(hand) => Position::new(hand),
        };
        self.with_table(hand, rules, &mut RedFives::default())
    }

    pub fn situation(&self, rules: &Rules) -> PyResult<Situation> {
        let defaults = match self.circumstances {
            None => Circumstances::NONE,
            Some(words) => {
                let said = self.dialect()?.circumstances_apart(words);
                said.map_err(|error| refuse(error.kind(), format!("circumstances: {error}")))?
            }
        };
        let (mut held, mut melded) = (RedFives::default(), RedFives::default());
        let (hand, circumstances) =
            match self.hand_alone(|text, dialect| dialect.read_with(text, &defaults), &mut held)? {
                Read::Text(situation) if self.melds.is_none() && self.seen.is_none() => {
                    return self.warn_of(situation.position(), rules).map(|()| situation);
                }
                Read::Text(situation) => (without_named(situation).map_err(raise)?, *situation.circumstances()),
                Read::Cards(hand) => (Position::new(hand), defaults),
            };
        let position = self.with_table(hand, rules, &mut melded)?;
        Situation::new(position, circumstances.with_more_red_fives(held, melded)).map_err(raise)
    }

    #[inline]
    fn warn_of(&self, position: &Position, rules: &Rules) -> PyResult<()> {
        Warning::about_position(rules, position).map_or(Ok(()), |warning| warn(self.hand.py(), warning))
    }

    /// Adds the melds and the seen cards, and warns of the whole if need be.
    #[inline]
    fn with_table(&self, mut position: Position, rules: &Rules, red: &mut RedFives) -> PyResult<Position> {
        let dialect = self.dialect()?;
        for meld in self.melds.map(|given| melds(given, dialect, red)).transpose()?.unwrap_or_default() {
            position = position.with_meld(meld).map_err(raise)?;
        }
        position = match self.seen.map(|seen| cards(seen, dialect, &mut RedFives::default())).transpose()? {
            None => position,
            Some(Cards::Listed(cards)) => position.with_seen(cards).map_err(raise)?,
            Some(Cards::Counted(counts)) => position.with_seen_counts(&counts).map_err(raise)?,
        };
        self.warn_of(&position, rules)?;
        Ok(position)
    }

    /// The error with its column, if the hand is text.
    #[cold]
    pub fn located(&self, error: mhing::Error) -> PyErr {
        match (self.hand.cast::<PyString>(), self.dialect()) {
            (Ok(text), Ok(dialect)) => raise(dialect.locate(error, &text.to_string_lossy())),
            _ => raise(error),
        }
    }

    #[inline]
    fn dialect(&self) -> PyResult<Dialect> {
        self.input.map_or(Ok(Dialect::Common), |name| name.parse().map_err(raise))
    }

    /// `read` takes a whole text, and `red` counts the red fives in a list of names.
    #[inline]
    fn hand_alone<T>(
        &self,
        read: impl FnOnce(&str, Dialect) -> Result<T, mhing::Error>,
        red: &mut RedFives,
    ) -> PyResult<Read<T>> {
        let dialect = self.dialect()?;
        if let Ok(text) = self.hand.cast::<PyString>() {
            let text = text.to_string_lossy();
            Warning::about_text(dialect, &text).map_or(Ok(()), |warning| warn(self.hand.py(), warning))?;
            return read(&text, dialect).map(Read::Text).map_err(raise);
        }
        if dialect != Dialect::Common {
            let words = items(self.hand)?.iter().map(ToString::to_string).collect::<Vec<_>>();
            return read(&words.join(" "), dialect)
                .map(Read::Text)
                .map_err(|error| refuse(error.kind(), error.message()));
        }
        let hand = match cards(self.hand, dialect, red)? {
            Cards::Listed(cards) => Hand::from_cards(cards),
            Cards::Counted(counts) => Hand::from_counts(&counts),
        };
        hand.map(Read::Cards).map_err(raise)
    }
}

/// Text, or a list in which each meld is text, card names or counts. Counts that are all 0 are no meld.
fn melds(value: Value, dialect: Dialect, red: &mut RedFives) -> PyResult<Vec<Meld>> {
    let mut melds = Vec::new();
    for meld in if value.is_instance_of::<PyString>() { vec![value.clone()] } else { items(value)? } {
        if let Ok(text) = meld.cast::<PyString>() {
            melds.extend(dialect.melds_apart(&text.to_string_lossy(), red).map_err(raise)?);
            continue;
        }
        match cards(&meld, dialect, red)? {
            Cards::Counted(counts) => melds.extend(Meld::from_counts(&counts).map_err(raise)?),
            Cards::Listed(cards) => melds.push(Meld::new(&cards).map_err(raise)?),
        }
    }
    Ok(melds)
}
