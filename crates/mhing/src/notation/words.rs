//! Circumstances as words, such as `win=3m seat=east riichi`.

use std::ops::Range;
use std::str::FromStr;

use super::dialects::Dialect;
use super::fault::fault;
use super::parts::Written;
use super::signs::{is_separator, narrow};
use crate::cards::{Circumstances, Condition, Error, Wind};

/// The dialect is that of the value's cards.
type Setter = fn(Circumstances, Dialect, &str) -> Result<Circumstances, Error>;

/// The words that take a value: the name, an example, and what the value does.
pub(super) const VALUED: [(&str, &str, Setter); 10] = [
    ("win", "3m", |all, dialect, value| Ok(all.with_win(dialect.one_card(value)?.card))),
    ("seat", "east", |all, dialect, value| Ok(all.with_seat(wind(dialect, value)?))),
    ("round", "east", |all, dialect, value| Ok(all.with_round(wind(dialect, value)?))),
    ("indicators", "3m", |all, dialect, value| all.with_indicators(dialect.read_cards(value)?)),
    ("ura", "3m", |all, dialect, value| all.with_ura(dialect.read_cards(value)?)),
    ("own", "19m4z", |all, dialect, value| all.with_own(dialect.read_cards(value)?)),
    ("flowers", "2", |all, _, value| Ok(all.with_flowers(number(value)?))),
    ("norths", "2", |all, _, value| Ok(all.with_norths(number(value)?))),
    ("offered", "3m", |all, dialect, value| {
        let Written { card, is_red } = dialect.one_card(value)?;
        Ok(card.suit().filter(|_| is_red).map_or(all.with_offered(card), |suit| all.with_offered_red_five(suit)))
    }),
    ("from", "left", |all, _, value| match value.parse() {
        Ok(side) => Ok(all.with_offered_from(side)),
        Err(_) => Err(fault(value, 0..value.len(), "is no side: use left, across or right")),
    }),
];

/// The words whose value may run on over spaces and commas.
const LISTS: [&str; 3] = ["indicators", "ura", "own"];

fn wind(dialect: Dialect, value: &str) -> Result<Wind, Error> {
    let as_card = || Wind::from_card(dialect.one_card(value).ok()?.card);
    let no_wind = || fault(value, 0..value.len(), "is no wind: use east, south, west, north or a wind's card");
    value.parse().ok().or_else(as_card).ok_or_else(no_wind)
}

fn number(value: &str) -> Result<u8, Error> {
    let digits: String = value.chars().map(narrow).collect();
    digits.parse().map_err(|_| fault(value, 0..value.len(), "is no count: write a small whole number, such as 2"))
}

/// The runs of text between separators, from this byte on.
fn pieces(text: &str, mut at: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = at + text[at..].find(|c| !is_separator(narrow(c)))?;
        at = text[start..].find(|c| is_separator(narrow(c))).map_or(text.len(), |len| start + len);
        Some(start..at)
    })
}

/// Lays the words of `text`, from byte `start` on, over `circumstances`. They go with a hand in this dialect.
pub(super) fn read(
    dialect: Dialect,
    text: &str,
    start: usize,
    mut circumstances: Circumstances,
) -> Result<Circumstances, Error> {
    let mut pieces = pieces(text, start).peekable();
    let mut said = Vec::new();
    let is_cards = |text: &str| dialect.apart(text).list(text).is_ok();
    while let Some(mut piece) = pieces.next() {
        let equals = text[piece.clone()].match_indices(['=', '＝']).next();
        let name_at = piece.start..equals.map_or(piece.end, |(at, _)| piece.start + at);
        let value_start = equals.map_or(piece.end, |(_, sign)| name_at.end + sign.len());
        let name: String = text[name_at.clone()].chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
        if said.contains(&name) {
            return Err(fault(text, name_at, "is said twice: give each circumstance once"));
        }
        if let Ok(condition) = name.parse::<Condition>() {
            if equals.is_some() {
                return Err(fault(text, piece, &format!("takes no value: write {name}, or leave it out")));
            }
            circumstances = circumstances.with(condition);
        } else if let Some((_, example, set)) = VALUED.iter().find(|(known, ..)| *known == name) {
            let is_list = equals.is_some() && LISTS.contains(&name.as_str());
            while let Some(more) = pieces.next_if(|next| is_list && is_cards(&text[next.clone()])) {
                piece.end = more.end;
            }
            if value_start == piece.end && !is_list {
                return Err(fault(text, piece, &format!("needs a value, as in {name}={example}")));
            }
            let value = &text[value_start..piece.end];
            circumstances =
                set(circumstances, dialect.apart(value), value).map_err(|error| error.after(&text[..value_start]))?;
        } else {
            return Err(unknown(text, if name_at.is_empty() { piece } else { name_at }));
        }
        said.push(name);
    }
    Ok(circumstances)
}

#[cold]
pub(super) fn unknown(text: &str, place: Range<usize>) -> Error {
    let valued = VALUED.iter().map(|(name, ..)| format!("{name}="));
    let known: Vec<_> = valued.chain(Condition::ALL.iter().map(Condition::to_string)).collect();
    if text[place.clone()].eq_ignore_ascii_case("tsumo") {
        return fault(text, place, "is no circumstance: write self-drawn");
    }
    fault(text, place, &format!("is no circumstance: use {}", known.join(" ")))
}

/// Reads words such as `win=3m seat=east riichi`.
impl FromStr for Circumstances {
    type Err = Error;

    fn from_str(text: &str) -> Result<Circumstances, Error> {
        read(Dialect::Common, text, 0, Circumstances::NONE)
    }
}
