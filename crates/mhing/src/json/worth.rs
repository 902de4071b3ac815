//! The JSON of the advice that depends on value.

use serde::Serialize;

use super::explanation::{RouteJson, explanation_json, route_json};
use super::parts::{LeftJson, line, with_left};
use super::score::{PatternJson, ScoreJson, patterns, score_json};
use crate::notation::Notation;
use crate::value::{Aims, Appraisal, GoalExplanation, ScoredRoute};

#[derive(Serialize)]
struct ScoredRouteJson {
    #[serde(flatten)]
    route: RouteJson,
    win: &'static str,
    value: u32,
    fu: Option<u32>,
    points: u32,
    patterns: Vec<PatternJson>,
}

#[derive(Serialize)]
struct GoalJson<T> {
    #[serde(flatten)]
    explanation: T,
    worth: u32,
    unit: &'static str,
}

#[derive(Serialize)]
struct AimsJson {
    aims: Vec<AimJson>,
    unit: &'static str,
}

#[derive(Serialize)]
struct AimJson {
    distance: Option<u8>,
    value: u32,
    legal: bool,
    route: ScoredRouteJson,
    discard: Option<&'static str>,
    useful: Vec<LeftJson>,
    useful_left: u32,
}

#[derive(Serialize)]
struct AppraisalJson {
    score: Option<ScoreJson>,
    waits: Vec<ScoreJson>,
    warning: Option<WarningJson>,
}

#[derive(Serialize)]
struct WarningJson {
    objection: &'static str,
    reason: &'static str,
    distance: Option<u8>,
    route: Option<ScoredRouteJson>,
    discard: Option<&'static str>,
    useful: Vec<LeftJson>,
    useful_left: u32,
}

fn scored_route_json(scored: &ScoredRoute, notation: Notation) -> ScoredRouteJson {
    let score = scored.score();
    ScoredRouteJson {
        route: route_json(scored.route(), notation),
        win: scored.win().name(notation),
        value: score.value(),
        fu: score.fu(),
        points: score.points(),
        patterns: patterns(score),
    }
}

impl GoalExplanation {
    /// The line that `mhing explain --worth N --json` prints.
    pub fn to_json(&self, notation: Notation) -> String {
        let route = self.route().map(|route| scored_route_json(route, notation));
        let explanation = explanation_json(self.explanation(), route, notation);
        line(&GoalJson { explanation, worth: self.worth(), unit: self.unit().name() })
    }
}

impl Aims {
    /// The line that `mhing aims --json` prints.
    pub fn to_json(&self, notation: Notation) -> String {
        let aims = self.aims().iter().map(|aim| AimJson {
            distance: aim.distance().draws(),
            value: aim.value(),
            legal: aim.is_legal(),
            route: scored_route_json(aim.route(), notation),
            discard: aim.discard().map(|card| card.name(notation)),
            useful: with_left(aim.useful(), self.left(), notation),
            useful_left: self.left().total(aim.useful()),
        });
        line(&AimsJson { aims: aims.collect(), unit: self.unit().name() })
    }
}

impl Appraisal {
    /// The score, the waits and the warning on one line.
    pub fn to_json(&self, notation: Notation) -> String {
        let warning = self.warning().map(|warning| WarningJson {
            objection: warning.objection().name(),
            reason: warning.objection().reason(),
            distance: warning.distance().draws(),
            route: warning.route().map(|route| scored_route_json(route, notation)),
            discard: warning.discard().map(|card| card.name(notation)),
            useful: with_left(warning.useful(), self.left(), notation),
            useful_left: self.left().total(warning.useful()),
        });
        let waits = self.waits().iter().map(|score| score_json(score, notation)).collect();
        line(&AppraisalJson { score: self.score().map(|score| score_json(score, notation)), waits, warning })
    }
}
