//! The questions of the JSON call.

use mhing::{CardSet, ChanceOptions, ErrorKind, Notation, Warning};
use mhing_logs::{Game, PLAYERS};
use serde_json::{Value, json};

use crate::fault::{Fault, Kind};
use crate::request::Request;

type Answer = fn(&Request, Notation) -> Result<String, Fault>;

/// Each question about a position, with the fields that it takes beside [`POSITION`].
const ABOUT_A_POSITION: [(&str, &[&str], Answer); 8] = [
    ("distance", &["worth"], distance),
    ("explain", &["worth"], explain),
    ("chance", &["draws", "effort", "exact", "points"], chance),
    ("score", &[], score),
    ("aims", &["within"], aims),
    ("claim", &["worth", "offered", "warn"], claim),
    ("appraise", &["worth"], appraise),
    ("readings", &["limit"], readings),
];
const POSITION: [&str; 6] = ["rules", "hand", "melds", "seen", "circumstances", "input"];
const OTHERS: [(&str, &[&str], Answer); 2] = [("review", &["log", "player"], review), ("card-names", &[], card_names)];

/// Jokers can give a hand millions of readings.
const USUAL_READINGS: u32 = 1_000;

impl Request<'_> {
    /// One JSON object.
    pub fn answer(&self) -> Result<String, Fault> {
        let question = self.question()?;
        let all = ABOUT_A_POSITION.iter().map(|it| (it, &POSITION[..])).chain(OTHERS.iter().map(|it| (it, &[][..])));
        let Some((&(_, own_fields, answer), position)) = all.clone().find(|(it, _)| it.0 == question) else {
            let known = all.map(|(it, _)| it.0).collect::<Vec<_>>().join(", ");
            return Err(Fault::new(Kind::Request, format!("`{question}` is no question: use {known}")));
        };
        self.fields.only(&[&["question", "notation"], position, own_fields].concat(), &format!("`{question}`"))?;
        let mut json = answer(self, self.notation()?)?;
        let warnings = if position.is_empty() { Vec::new() } else { self.warnings()? };
        if !warnings.is_empty() {
            json.insert_str(json.len() - 1, &format!(r#","warnings":{}"#, Value::from(warnings)));
        }
        Ok(json)
    }

    /// What is valid in the position, but probably not what was meant.
    fn warnings(&self) -> Result<Vec<String>, Fault> {
        let about_position = self.ask(|rules, situation| Ok(Warning::about_position(rules, situation.position())))?;
        let all = [Warning::about_text(self.dialect()?, self.text()), about_position];
        Ok(all.iter().flatten().map(Warning::to_string).collect())
    }
}

fn distance(request: &Request, _: Notation) -> Result<String, Fault> {
    let distance = match request.fields.number("worth")? {
        Some(worth) => request.ask(|rules, situation| rules.worth(worth)?.distance(situation))?,
        None => request.ask(|rules, situation| rules.distance(situation))?,
    };
    Ok(json!({"distance": distance.draws(), "shanten": distance.shanten()}).to_string())
}

fn explain(request: &Request, notation: Notation) -> Result<String, Fault> {
    Ok(match request.fields.number("worth")? {
        Some(worth) => request.ask(|rules, situation| rules.worth(worth)?.explain(situation))?.to_json(notation),
        None => request.ask(|rules, situation| rules.explain(situation))?.to_json(notation),
    })
}

fn chance(request: &Request, notation: Notation) -> Result<String, Fault> {
    let (fields, usual) = (&request.fields, ChanceOptions::default());
    let options = usual.with_draws(request.draws()?)?;
    let options = options.with_effort(fields.number("effort")?.unwrap_or(usual.effort()))?;
    let options = if fields.flag("exact")? { options.with_exact() } else { options };
    let chance = if fields.flag("points")? {
        request.ask(|rules, situation| rules.expected_points(situation, options))
    } else {
        request.ask(|rules, situation| rules.chance(situation, options))
    };
    Ok(chance?.to_json(notation))
}

fn score(request: &Request, notation: Notation) -> Result<String, Fault> {
    Ok(request.ask(|rules, situation| rules.score(situation))?.to_json(notation))
}

fn aims(request: &Request, notation: Notation) -> Result<String, Fault> {
    let within = request.fields.number("within")?;
    Ok(request.ask(|rules, situation| rules.aims(situation, within))?.to_json(notation))
}

fn claim(request: &Request, notation: Notation) -> Result<String, Fault> {
    let (worth, warns) = (request.fields.number("worth")?, request.fields.flag("warn")?);
    let claims = request.ask(|rules, situation| {
        let claims = match worth {
            Some(worth) => rules.worth(worth)?.explain_claims(situation)?,
            None => rules.explain_claims(situation)?,
        };
        if warns { claims.appraised(rules) } else { Ok(claims) }
    })?;
    Ok(claims.to_json(notation))
}

fn appraise(request: &Request, notation: Notation) -> Result<String, Fault> {
    let worth = request.fields.number("worth")?;
    let appraisal = request.ask(|rules, situation| match worth {
        Some(worth) => rules.appraise(situation, rules.worth(worth)?.explain(situation)?.explanation()),
        None => rules.appraise(situation, &rules.explain(situation)?),
    })?;
    let appraisal = appraisal.map_or_else(|| "null".to_owned(), |appraisal| appraisal.to_json(notation));
    Ok(format!(r#"{{"appraisal":{appraisal}}}"#))
}

fn readings(request: &Request, notation: Notation) -> Result<String, Fault> {
    let limit = request.fields.number("limit")?.unwrap_or(USUAL_READINGS) as usize;
    let mut all = request.ask(|rules, situation| rules.readings(situation))?;
    let first: Vec<_> = all.by_ref().take(limit).map(|reading| reading.to_json(notation)).collect();
    Ok(format!(r#"{{"readings":[{}],"more":{}}}"#, first.join(","), all.next().is_some()))
}

fn review(request: &Request, notation: Notation) -> Result<String, Fault> {
    let log = request.fields.text("log")?.map(str::as_bytes).or(request.attachment);
    let log = log.ok_or_else(|| Fault::new(Kind::Request, "the request has no `log`"))?;
    let player = request.fields.number("player")?.map(|player| player as usize);
    if let Some(player @ PLAYERS..) = player {
        return Err(Fault::new(ErrorKind::Range, format!("there is no player {player}: use 0 to {}", PLAYERS - 1)));
    }
    let game = Game::read(log).map_err(|error| Fault::new(Kind::Log, error.to_string()))?;
    Ok(game.to_json(player, notation)?)
}

fn card_names(_: &Request, notation: Notation) -> Result<String, Fault> {
    Ok(json!({"card_names": CardSet::ALL.iter().map(|card| card.name(notation)).collect::<Value>()}).to_string())
}
