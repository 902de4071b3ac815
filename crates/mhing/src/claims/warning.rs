//! What a person must be told when an option is not as near a legal win as it looks.

use crate::cards::{Card, Distance};
use crate::value::{Objection, Unit};

/// Says that an option is no legal win, or leaves none, or leaves one farther off than its distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimWarning {
    pub(super) unit: Unit,
    pub(super) objection: Option<Objection>,
    pub(super) apparent_distance: Distance,
    pub(super) distance: Distance,
    pub(super) discard: Option<Card>,
    pub(super) distance_after_pass: Option<Distance>,
}

impl ClaimWarning {
    /// For a win, why it is no legal one.
    pub fn objection(&self) -> Option<Objection> {
        self.objection
    }

    /// The distance to a legal win after the option. It is [`Distance::UNWINNABLE`] for a win that is not legal.
    pub fn distance(&self) -> Distance {
        self.distance
    }

    /// The discard that this distance needs, if it is another than the option's own.
    pub fn discard(&self) -> Option<Card> {
        self.discard
    }

    /// For a meld, the distance to a legal win after a pass. A closed riichi hand can declare riichi, so any win is legal.
    pub fn distance_after_pass(&self) -> Option<Distance> {
        self.distance_after_pass
    }

    /// The whole warning for a person, given the name of its discard.
    pub(crate) fn message_naming(&self, discard: Option<&str>) -> String {
        if let Some(objection) = self.objection {
            return format!("no legal win: {}", objection.reason());
        }
        let needs =
            if self.unit == Unit::Han { "a yaku".to_owned() } else { self.unit.amount(self.unit.least_legal()) };
        let mut message = match (self.distance, discard) {
            (Distance::UNWINNABLE, _) => format!("leaves no legal win, which needs {needs}"),
            (distance, Some(card)) if distance == self.apparent_distance => {
                format!("for a legal win, which needs {needs}, discard {card} instead")
            }
            (distance, Some(card)) => format!("a legal win needs {needs}: distance {distance}, discarding {card}"),
            (distance, None) => format!("a legal win needs {needs}: distance {distance}"),
        };
        if let Some(draws) = self.distance_after_pass.and_then(Distance::draws) {
            message += &format!(" (distance {draws} after a pass)");
        }
        message
    }
}
