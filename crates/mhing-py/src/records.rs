//! The library's answers as the dataclasses of `mhing._results`. They are filled in here, field by field, since a frozen
//! dataclass's own `__init__` takes many times as long as finding the answer. A chance goes through JSON instead.

use mhing::{Card, CardSet, Discard, Explanation, Group, Left, NearerPreset, Notation, Position, Route};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple, PyType};

pub type Object<'py> = Bound<'py, PyAny>;

/// Sets fields of a record that nobody else has seen yet.
macro_rules! set {
    ($record:ident, { $($field:ident: $value:expr),* $(,)? }) => {
        $($crate::records::set_field(
            &$record,
            pyo3::intern!($record.py(), stringify!($field)),
            &pyo3::IntoPyObjectExt::into_bound_py_any($value, $record.py())?,
        )?;)*
    };
}

/// An instance of the named dataclass, with its fields. One that is left out must have a default in the class.
macro_rules! record {
    ($py:expr, $class:ident $fields:tt) => {{
        static CLASS: pyo3::sync::PyOnceLock<Py<pyo3::types::PyType>> = pyo3::sync::PyOnceLock::new();
        let record = $crate::records::blank(CLASS.import($py, "mhing._results", stringify!($class))?)?;
        $crate::records::set!(record, $fields);
        PyResult::Ok(record)
    }};
}

pub(crate) use {record, set};

/// `object.__new__(class)`.
#[allow(unsafe_code)]
pub fn blank<'py>(class: &Bound<'py, PyType>) -> PyResult<Object<'py>> {
    let (py, class) = (class.py(), class.as_type_ptr());
    // SAFETY: the GIL is held, and `class` is a live type made by a class statement, so its `tp_new` slot is a
    // `newfunc`. That takes a tuple and no keywords, and gives a new reference, or null with an error set.
    unsafe {
        let new =
            std::mem::transmute::<*mut std::ffi::c_void, ffi::newfunc>(ffi::PyType_GetSlot(class, ffi::Py_tp_new));
        Bound::from_owned_ptr_or_err(py, new(class, PyTuple::empty(py).as_ptr(), std::ptr::null_mut()))
    }
}

/// `object.__setattr__`, which a frozen dataclass allows.
#[allow(unsafe_code)]
pub fn set_field(record: &Object, field: &Bound<PyString>, value: &Object) -> PyResult<()> {
    // SAFETY: the GIL is held, and all three objects are alive. The call takes its own reference to the value.
    match unsafe { ffi::PyObject_GenericSetAttr(record.as_ptr(), field.as_ptr(), value.as_ptr()) } {
        0 => Ok(()),
        _ => Err(PyErr::fetch(record.py())),
    }
}

/// One card's name, and its `CardLeft` for each number of copies. They cannot change, so all answers share them.
struct Shared {
    name: Py<PyString>,
    endless: Py<PyAny>,
    by_copies: Vec<Py<PyAny>>,
}

/// The most copies that a finite deck has of any card.
const MOST_COPIES: u8 = 24;

impl Shared {
    fn new(py: Python, card: Card, notation: Notation) -> PyResult<Shared> {
        let name = PyString::intern(py, card.name(notation));
        let with_left = |left: Option<u8>| record!(py, CardLeft { card: &name, left: left }).map(Bound::unbind);
        let by_copies = (0..=MOST_COPIES).map(|copies| with_left(Some(copies))).collect::<PyResult<_>>()?;
        Ok(Shared { endless: with_left(None)?, by_copies, name: name.unbind() })
    }
}

/// Makes records whose cards are in one notation.
#[derive(Clone, Copy)]
pub struct Records<'py> {
    pub py: Python<'py>,
    pub notation: Notation,
    /// By card.
    shared: &'static [Shared],
}

impl<'py> Records<'py> {
    pub fn new(py: Python<'py>, notation: Notation) -> PyResult<Records<'py>> {
        static SHARED: [PyOnceLock<Vec<Shared>>; Notation::ALL.len()] = [const { PyOnceLock::new() }; _];
        let all_cards = || CardSet::ALL.iter().map(|card| Shared::new(py, card, notation)).collect();
        Ok(Records { py, notation, shared: SHARED[notation as usize].get_or_try_init(py, all_cards)? })
    }

    pub fn name(self, card: Card) -> &'static Py<PyString> {
        &self.shared[card.index()].name
    }

    pub fn names(self, cards: impl IntoIterator<Item = Card>) -> Vec<&'static Py<PyString>> {
        cards.into_iter().map(|card| self.name(card)).collect()
    }

    fn card_left(self, card: Card, left: &Left) -> &'static Py<PyAny> {
        let shared = &self.shared[card.index()];
        left.of(card).map_or(&shared.endless, |copies| &shared.by_copies[usize::from(copies)])
    }

    pub fn with_left(self, cards: CardSet, left: &Left) -> PyResult<Bound<'py, PyList>> {
        PyList::new(self.py, cards.iter().map(|card| self.card_left(card, left)))
    }

    pub fn discards(self, discards: &[Discard], left: &Left) -> PyResult<Vec<Object<'py>>> {
        // The discards have most of their useful cards in common, so each is looked up once.
        let mut entries = [&self.shared[0].endless; 35];
        for card in discards.iter().fold(CardSet::EMPTY, |all, discard| all | discard.useful()) {
            entries[card.index()] = self.card_left(card, left);
        }
        let one = |discard: &Discard| {
            let record = record!(
                self.py,
                Discard {
                    card: self.name(discard.card()),
                    distance: discard.distance().draws(),
                    useful: PyList::new(self.py, discard.useful().iter().map(|card| entries[card.index()]))?,
                    useful_left: discard.useful_left(),
                }
            )?;
            // The class has False for both, and setting a field costs as much as finding a discard.
            if discard.is_furiten() || discard.is_dora() {
                set!(record, { furiten: discard.is_furiten(), dora: discard.is_dora() });
            }
            Ok(record)
        };
        discards.iter().map(one).collect()
    }

    fn group(self, group: &Group) -> PyResult<Object<'py>> {
        record!(
            self.py,
            Group {
                kind: group.kind().name(),
                cards: self.names(group.cards().iter().copied()),
                stands_for: self.names(group.stands_for().iter().copied()),
                drawn: group.drawn(),
            }
        )
    }

    pub fn groups(self, groups: &[Group]) -> PyResult<Vec<Object<'py>>> {
        groups.iter().map(|group| self.group(group)).collect()
    }

    pub fn melds(self, position: &Position) -> Vec<Vec<&'static Py<PyString>>> {
        position.melds().iter().map(|meld| self.names(meld.cards().iter().copied())).collect()
    }

    pub fn route(self, route: &Route) -> PyResult<Object<'py>> {
        record!(
            self.py,
            Route {
                shape: route.shape().name(),
                draw: self.names(route.draw().iter().copied()),
                discard: self.names(route.discard().iter().copied()),
                groups: self.groups(route.groups())?,
            }
        )
    }

    pub fn explanation(self, explanation: &Explanation, nearer: Option<NearerPreset>) -> PyResult<Object<'py>> {
        let (position, left) = (explanation.position(), explanation.left());
        record!(
            self.py,
            Explanation {
                hand: self.names(position.hand().cards()),
                melds: self.melds(position),
                seen: self.names(position.seen()),
                distance: explanation.distance().draws(),
                shanten: explanation.distance().shanten(),
                route: explanation.route().map(|route| self.route(route)).transpose()?,
                apparent_distance: explanation.apparent_distance().draws(),
                gone: self.with_left(explanation.gone(), left)?,
                assumed_melds: explanation.assumed_melds(),
                useful: self.with_left(explanation.useful(), left)?,
                useful_left: left.total(explanation.useful()),
                improving: self.with_left(explanation.improving(), left)?,
                discards: self.discards(explanation.discards(), left)?,
                distance_ignoring_avoid: explanation.distance_ignoring_avoid().draws(),
                blocking_meld: explanation.blocking_meld(),
                hint: nearer.map(|nearer| nearer.to_string()),
                furiten: explanation.is_furiten(),
            }
        )
    }
}
