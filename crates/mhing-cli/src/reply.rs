//! Puts a question to the library, and gives its answer as JSON or as text.

use mhing::{Dialect, Distance, Error, GoalExplanation, NearerPreset, Notation, Situation};

use crate::settings::{Question, Settings};
use crate::text::{self, Extras, Style};

/// The answer with its last line feed. `typed` is the situation's text, and `is_one_of_many` says that it is a file's.
pub fn reply(settings: &Settings, situation: &Situation, typed: &str, is_one_of_many: bool) -> Result<String, Error> {
    if settings.format.json {
        return Ok(json(settings, situation)? + "\n");
    }
    let as_typed = || if settings.dialect == Dialect::Common { Notation::nearest(typed) } else { Notation::Mpsz };
    let style = Style { notation: settings.format.notation.unwrap_or_else(as_typed), colour: settings.colour };
    let rules = &settings.rules;
    let page = match settings.question {
        Question::Score if is_one_of_many => return Ok(text::score_line(&rules.score(situation)?, style)),
        Question::Score => {
            let nearer = nearer_preset(settings, situation, rules.distance(situation)?);
            text::score(rules, situation, &rules.score(situation)?, nearer, style)
        }
        Question::Distance { .. } | Question::Explain => explanation(settings, situation, style)?,
        Question::Chance(options) => {
            let objection = rules.illegal_win_within(situation, options.draws())?;
            text::chance(
                rules,
                situation,
                &rules.explain(situation)?,
                &rules.chance(situation, options)?,
                objection,
                style,
            )
        }
        Question::Points(options) => text::points(
            rules,
            situation,
            &rules.explain(situation)?,
            &rules.expected_points(situation, options)?,
            rules.has_won_by_draw(situation)?,
            style,
        ),
        Question::Aims { within } => text::aims(rules, situation, &rules.aims(situation, within)?, style),
        Question::Claim { .. } => text::claims(rules, &claims(settings, situation)?.appraised(rules)?, style),
    };
    Ok(if is_one_of_many { page + "\n" } else { page })
}

fn json(settings: &Settings, situation: &Situation) -> Result<String, Error> {
    let (rules, notation) = (&settings.rules, settings.format.notation.unwrap_or_default());
    Ok(match settings.question {
        Question::Distance { .. } | Question::Explain => match for_goal(settings, situation)? {
            Some(goal) => goal.to_json(notation),
            None => rules.explain(situation)?.to_json(notation),
        },
        Question::Chance(options) => rules.chance(situation, options)?.to_json(notation),
        Question::Points(options) => rules.expected_points(situation, options)?.to_json(notation),
        Question::Score => rules.score(situation)?.to_json(notation),
        Question::Aims { within } => rules.aims(situation, within)?.to_json(notation),
        Question::Claim { warn: true } => claims(settings, situation)?.appraised(rules)?.to_json(notation),
        Question::Claim { warn: false } => claims(settings, situation)?.to_json(notation),
    })
}

fn for_goal(settings: &Settings, situation: &Situation) -> Result<Option<GoalExplanation>, Error> {
    settings.worth.map(|worth| settings.rules.worth(worth)?.explain(situation)).transpose()
}

fn claims(settings: &Settings, situation: &Situation) -> Result<mhing::ClaimExplanation, Error> {
    match settings.worth {
        Some(worth) => settings.rules.worth(worth)?.explain_claims(situation),
        None => settings.rules.explain_claims(situation),
    }
}

fn explanation(settings: &Settings, situation: &Situation, style: Style) -> Result<String, Error> {
    let (rules, goal) = (&settings.rules, for_goal(settings, situation)?);
    let explanation = goal.as_ref().map_or_else(|| rules.explain(situation), |goal| Ok(goal.explanation().clone()))?;
    let extras = Extras {
        situation,
        goal: goal.as_ref(),
        appraisal: rules.appraise(situation, &explanation)?,
        nearer: nearer_preset(settings, situation, explanation.distance()),
    };
    Ok(text::explanation(rules, &explanation, &extras, style))
}

/// Only for a user who named no game.
fn nearer_preset(settings: &Settings, situation: &Situation, distance: Distance) -> Option<NearerPreset> {
    (!settings.names_game).then(|| NearerPreset::find(situation.position(), distance))?
}
