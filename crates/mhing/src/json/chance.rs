//! The JSON of a chance.

use serde::Serialize;

use super::parts::line;
use crate::chance::Chance;
use crate::notation::Notation;

#[derive(Serialize)]
struct ChanceJson<'a> {
    draws: u32,
    chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    exact: bool,
    by_draw: &'a [f64],
    #[serde(skip_serializing_if = "Option::is_none")]
    points_by_draw: Option<&'a [f64]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    discards: Vec<DiscardChanceJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trade: Option<TradeJson>,
}

#[derive(Serialize)]
struct TradeJson {
    card: &'static str,
    against: &'static str,
    text: String,
}

#[derive(Serialize)]
struct DiscardChanceJson<'a> {
    card: &'static str,
    chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    exact: bool,
    about_equal: bool,
    by_draw: &'a [f64],
    #[serde(skip_serializing_if = "Option::is_none")]
    points_by_draw: Option<&'a [f64]>,
}

impl Chance {
    /// The line that `mhing chance --json` prints.
    pub fn to_json(&self, notation: Notation) -> String {
        let discards = self.discards().iter().map(|discard| DiscardChanceJson {
            card: discard.card().name(notation),
            chance: discard.chance(),
            exact: discard.is_exact(),
            about_equal: discard.is_about_equal(),
            by_draw: discard.by_draw(),
            points: discard.points(),
            points_by_draw: discard.points_by_draw(),
        });
        line(&ChanceJson {
            draws: self.draws(),
            chance: self.chance(),
            exact: self.is_exact(),
            by_draw: self.by_draw(),
            discards: discards.collect(),
            points: self.points(),
            points_by_draw: self.points_by_draw(),
            trade: self.trade().map(|trade| TradeJson {
                card: trade.card().name(notation),
                against: trade.against().name(notation),
                text: trade.to_string(),
            }),
        })
    }
}
