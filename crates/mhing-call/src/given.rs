//! The position of a request, whose cards may be text, lists of names or counts.

use mhing::{CardSet, Circumstances, Dialect, ErrorKind, Notation, RedFives, Situation};
use serde_json::Value;

use crate::fault::Fault;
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
        situation = with_melds(situation, dialect, &as_text(melds, "melds")?).map_err(in_field("melds"))?;
    }
    let seen = fields.get("seen").map(|seen| as_text(seen, "seen")).transpose()?.unwrap_or_default();
    let seen = dialect.cards_apart(&seen, &mut RedFives::default());
    seen.and_then(|seen| situation.with_seen(seen)).map_err(in_field("seen"))
}

fn in_field(field: &str) -> impl FnOnce(mhing::Error) -> Fault {
    move |error| Fault::from(error).in_field(field)
}

/// Those that hold unless the hand's own words say otherwise.
fn circumstances(fields: &Fields, dialect: Dialect) -> Result<Circumstances, Fault> {
    let words = fields.text("circumstances")?.unwrap_or_default();
    let circumstances = dialect.circumstances_apart(words).map_err(in_field("circumstances"))?;
    match fields.cards("offered")? {
        Some(card) => circumstances.with_word(dialect, "offered", &card.join(" ")).map_err(in_field("offered")),
        None => Ok(circumstances),
    }
}

/// No cards are no meld, so that rows of zeros can pad a list.
fn with_melds(situation: Situation, dialect: Dialect, text: &str) -> Result<Situation, mhing::Error> {
    let mut red = RedFives::default();
    let melded = dialect.melds_apart(text, &mut red)?.into_iter().try_fold(situation, Situation::with_meld)?;
    melded.with_circumstances(melded.circumstances().with_more_red_fives(RedFives::default(), red))
}

/// Cards in a common notation, which keeps their red fives.
fn as_text(cards: &Value, field: &str) -> Result<String, Fault> {
    match cards {
        Value::String(text) => Ok(text.clone()),
        Value::Array(names) if names.iter().all(Value::is_string) => Ok(words(names)),
        Value::Array(counts) if matches!(counts.len(), 34 | 35) => {
            let mut cards = Vec::new();
            for (card, count) in CardSet::ALL.iter().zip(counts) {
                let no_count =
                    || Fault::new(ErrorKind::Range, format!("{count} at index {} is no count", card.index()));
                let copies = count.as_u64().and_then(|count| u8::try_from(count).ok());
                cards.extend(std::iter::repeat_n(card, copies.ok_or_else(|| no_count().in_field(field))?.into()));
            }
            Ok(Notation::Mpsz.write(cards))
        }
        Value::Array(counts) if counts.iter().all(Value::is_number) => {
            let message = format!("{} counts: a row has 34, or 35 with the jokers last", counts.len());
            Err(Fault::new(ErrorKind::Length, message).in_field(field))
        }
        other => Err(wrong_kind(field, CARDS, other)),
    }
}

fn words(items: &[Value]) -> String {
    let word = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
    items.iter().map(word).collect::<Vec<_>>().join(" ")
}
