//! Scores, aims and claims as the dataclasses of `mhing._results`.

use mhing::{
    Aim, Aims, Appraisal, Assumption, Card, ClaimExplanation, ClaimWarning, Distance, ExplainedClaim, GoalExplanation,
    Left, LegalWarning, Objection, Pattern, Payment, Reading, Refusal, Score, ScoredRoute,
};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::records::{Object, Records, record, set};

fn each<'py, T>(
    items: impl IntoIterator<Item = T>,
    one: impl Fn(T) -> PyResult<Object<'py>>,
) -> PyResult<Vec<Object<'py>>> {
    items.into_iter().map(one).collect()
}

impl<'py> Records<'py> {
    fn maybe(self, card: Option<Card>) -> Option<&'static Py<PyString>> {
        card.map(|card| self.name(card))
    }

    fn patterns(self, score: &Score) -> PyResult<Vec<Object<'py>>> {
        each(score.patterns(), |found: Pattern| {
            record!(
                self.py,
                Pattern {
                    name: found.name(),
                    value: found.value(),
                    times: found.times(),
                    english: found.english(),
                    native: found.native()
                }
            )
        })
    }

    pub fn reading(self, reading: &Reading) -> PyResult<Object<'py>> {
        record!(
            self.py,
            Reading {
                shape: reading.shape().name(),
                groups: self.groups(reading.groups())?,
                melds: self.groups(reading.melds())?
            }
        )
    }

    pub fn score(self, score: &Score) -> PyResult<Object<'py>> {
        let reading = score.reading();
        let payment = |paid: Payment| {
            record!(self.py, Payment { payer: paid.payer().name(), players: paid.players(), each: paid.each() })
        };
        let assumption = |assumed: Assumption| {
            let value = match assumed {
                Assumption::Win(card) => card.name(self.notation),
                Assumption::Seat(wind) | Assumption::Round(wind) => wind.name(),
                _ => "",
            };
            record!(self.py, Assumption { name: assumed.name(), value: value })
        };
        record!(
            self.py,
            Score {
                finished: score.is_finished(),
                legal: score.is_legal(),
                objection: score.objection().map(Objection::name),
                reason: score.objection().map(Objection::reason),
                value: score.value(),
                unit: score.unit().name(),
                fu: score.fu(),
                limit: score.limit(),
                flowers: score.flowers(),
                points: score.points(),
                payments: each(score.payments(), payment)?,
                win: self.maybe(score.win()),
                win_stands_for: self.maybe(score.win_stands_for()),
                patterns: self.patterns(score)?,
                shape: reading.as_ref().map(|reading| reading.shape().name()),
                groups: self.groups(reading.as_ref().map_or(&[], Reading::groups))?,
                melds: self.groups(reading.as_ref().map_or(&[], Reading::melds))?,
                assumed: each(score.assumptions(), assumption)?,
                furiten: score.is_furiten(),
            }
        )
    }

    pub fn scored_route(self, scored: &ScoredRoute) -> PyResult<Object<'py>> {
        let (route, score) = (scored.route(), scored.score());
        record!(
            self.py,
            ScoredRoute {
                shape: route.shape().name(),
                draw: self.names(route.draw().iter().copied()),
                discard: self.names(route.discard().iter().copied()),
                groups: self.groups(route.groups())?,
                win: self.name(scored.win()),
                value: score.value(),
                fu: score.fu(),
                points: score.points(),
                patterns: self.patterns(score)?,
            }
        )
    }

    pub fn goal_explanation(self, goal: &GoalExplanation) -> PyResult<Object<'py>> {
        let explanation = self.explanation(goal.explanation(), None)?;
        set!(explanation, { route: goal.route().map(|route| self.scored_route(route)).transpose()?, worth: goal.worth(), unit: goal.unit().name() });
        Ok(explanation)
    }

    pub fn aims(self, aims: &Aims) -> PyResult<Object<'py>> {
        let aim = |aim: &Aim| {
            record!(
                self.py,
                Aim {
                    distance: aim.distance().draws(),
                    value: aim.value(),
                    legal: aim.is_legal(),
                    route: self.scored_route(aim.route())?,
                    discard: self.maybe(aim.discard()),
                    useful: self.with_left(aim.useful(), aims.left())?,
                    useful_left: aims.left().total(aim.useful()),
                }
            )
        };
        record!(self.py, Aims { aims: each(aims.aims(), aim)?, unit: aims.unit().name() })
    }

    fn legal_warning(self, warning: &LegalWarning, left: &Left) -> PyResult<Object<'py>> {
        record!(
            self.py,
            LegalWarning {
                objection: warning.objection().name(),
                reason: warning.objection().reason(),
                distance: warning.distance().draws(),
                route: warning.route().map(|route| self.scored_route(route)).transpose()?,
                discard: self.maybe(warning.discard()),
                useful: self.with_left(warning.useful(), left)?,
                useful_left: left.total(warning.useful()),
            }
        )
    }

    pub fn appraisal(self, appraisal: &Appraisal) -> PyResult<Object<'py>> {
        record!(
            self.py,
            Appraisal {
                score: appraisal.score().map(|score| self.score(score)).transpose()?,
                waits: each(appraisal.waits(), |score| self.score(score))?,
                warning: appraisal
                    .warning()
                    .map(|warning| self.legal_warning(warning, appraisal.left()))
                    .transpose()?,
            }
        )
    }

    fn claim_warning(self, warning: &ClaimWarning) -> PyResult<Object<'py>> {
        record!(
            self.py,
            ClaimWarning {
                message: warning.message(self.notation),
                objection: warning.objection().map(Objection::name),
                distance: warning.distance().draws(),
                discard: self.maybe(warning.discard()),
                distance_after_pass: warning.distance_after_pass().and_then(Distance::draws),
            }
        )
    }

    fn claim(self, explained: &ExplainedClaim) -> PyResult<Object<'py>> {
        let claim = explained.claim();
        record!(
            self.py,
            Claim {
                action: claim.action().name(),
                offered: self.maybe(claim.offered()),
                meld: claim.meld().map_or(Vec::new(), |meld| self.names(meld.cards().iter().copied())),
                concealed: claim.meld().is_some_and(|meld| meld.is_concealed()),
                added: self.maybe(claim.added()),
                left_only: explained.is_left_only(),
                discard: self.maybe(claim.discard()),
                distance: claim.distance().draws(),
                useful: self.with_left(claim.useful(), explained.left())?,
                useful_left: claim.useful_left(),
                furiten: claim.is_furiten(),
                warning: explained.warning().map(|warning| self.claim_warning(warning)).transpose()?,
            }
        )
    }

    pub fn claims(self, claims: &ClaimExplanation) -> PyResult<Object<'py>> {
        let position = claims.situation().position();
        record!(
            self.py,
            Claims {
                hand: self.names(position.hand().cards()),
                melds: self.melds(position),
                offered: self.maybe(claims.situation().circumstances().offered()),
                worth: claims.worth(),
                options: each(claims.options(), |option| self.claim(option))?,
                worth_claiming: each(claims.worth_claiming(), |option| self.claim(option))?,
                refusal: claims.refusal().map(Refusal::name),
                reason: claims.refusal().map(Refusal::reason),
            }
        )
    }
}
