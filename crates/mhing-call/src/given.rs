//! The position of a request, whose cards may be text, lists of names or counts.

use mhing::{CardSet, Circumstances, Dialect, Notation, Situation};
use serde_json::Value;

use crate::fault::{Fault, Kind};
use crate::fields::{Fields, one_or_many, wrong_kind};

const CARDS: &str = "text, a list of card names, or 34 or 35 counts";

pub(crate) fn situation(fields: &Fields, dialect: Dialect) -> Result<Situation, Fault> {
    let circumstances = circumstances(fields, dialect)?;
    let mut situation = match fields.get("hand") {
        None => dialect.read_with("", &circumstances)?,
        Some(Value::String(text)) => dialect.read_with(text, &circumstances)?,
        Some(list) => {
            let text = if dialect == Dialect::Common { as_text(list, "hand")? } else { words(one_or_many(list)) };
            dialect.read_with(&text, &circumstances).map_err(in_field("hand"))?
        }
    };
    for melds in fields.get("melds").map_or(&[][..], one_or_many) {
        situation =
            with_melds(situation, &dialect.with_common_names(&as_text(melds, "melds")?)).map_err(in_field("melds"))?;
    }
    let seen = fields.get("seen").map(|seen| as_text(seen, "seen")).transpose()?.unwrap_or_default();
    mhing::parse_cards(&dialect.with_common_names(&seen))
        .and_then(|seen| situation.with_seen(seen))
        .map_err(in_field("seen"))
}

fn in_field(field: &str) -> impl FnOnce(mhing::Error) -> Fault {
    move |error| Fault::from(error).in_field(field)
}

/// Those that hold unless the hand's own words say otherwise.
fn circumstances(fields: &Fields, dialect: Dialect) -> Result<Circumstances, Fault> {
    let words = fields.text("circumstances")?.unwrap_or_default();
    let circumstances: Circumstances = dialect.with_common_names(words).parse().map_err(in_field("circumstances"))?;
    match fields.cards("offered")?.map(|card| card.join(" ")) {
        Some(card) => {
            circumstances.with_word("offered", &dialect.with_common_names(&card)).map_err(in_field("offered"))
        }
        None => Ok(circumstances),
    }
}

/// No cards are no meld, so that rows of zeros can pad a list.
fn with_melds(situation: Situation, text: &str) -> Result<Situation, mhing::Error> {
    if text.trim().is_empty() {
        return Ok(situation);
    }
    let melded = mhing::parse_melds(text)?.into_iter().try_fold(situation, Situation::with_meld)?;
    let written = mhing::parse_draft(Dialect::Common, text).unwrap_or_default();
    let cards = written.hand.iter().chain(written.melds.iter().flat_map(|meld| &meld.cards));
    let red_suits = cards.filter_map(|&(card, is_red)| card.suit().filter(|_| is_red));
    Ok(red_suits.fold(melded, Situation::with_red_five_melded))
}

/// Cards in a common notation, which keeps their red fives.
fn as_text(cards: &Value, field: &str) -> Result<String, Fault> {
    match cards {
        Value::String(text) => Ok(text.clone()),
        Value::Array(names) if names.iter().all(Value::is_string) => Ok(words(names)),
        Value::Array(counts) if matches!(counts.len(), 34 | 35) => {
            let mut cards = Vec::new();
            for (card, count) in CardSet::ALL.iter().zip(counts) {
                let no_count = || Fault::new(Kind::Range, format!("{count} at index {} is no count", card.index()));
                let copies = count.as_u64().and_then(|count| u8::try_from(count).ok());
                cards.extend(std::iter::repeat_n(card, copies.ok_or_else(|| no_count().in_field(field))?.into()));
            }
            Ok(Notation::Mpsz.write(cards))
        }
        Value::Array(counts) if counts.iter().all(Value::is_number) => {
            let message = format!("{} counts: a row has 34, or 35 with the jokers last", counts.len());
            Err(Fault::new(Kind::Length, message).in_field(field))
        }
        other => Err(wrong_kind(field, CARDS, other)),
    }
}

fn words(items: &[Value]) -> String {
    let word = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
    items.iter().map(word).collect::<Vec<_>>().join(" ")
}
