//! One recorded game, judged, for `mhing._review`.

use std::fs::File;
use std::path::PathBuf;

use mhing::Notation;
use mhing_logs::{Decision, Game, Verdict};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::fault::{Error, raise};

#[derive(FromPyObject)]
pub enum Log<'py> {
    Content(Bound<'py, PyBytes>),
    Path(PathBuf),
}

/// The players' names, each discard's position as text, the discards' numbers row by row, and those of the wins.
type Judged = (Vec<String>, Vec<String>, Vec<i32>, Vec<i32>);

/// A verdict's number is its place here.
pub fn verdict_names() -> Vec<&'static str> {
    Verdict::ALL.iter().map(|verdict| verdict.name()).collect()
}

#[pyfunction]
pub fn judge_log(py: Python, log: Log, player: Option<usize>) -> PyResult<Judged> {
    let game = match log {
        Log::Content(bytes) => {
            let bytes = bytes.as_bytes();
            py.detach(|| Game::read(bytes))
        }
        Log::Path(path) => py.detach(|| File::open(path).map(Game::from_reader))?,
    };
    let game = game.map_err(|error| Error::new_err((error.to_string(), "log")))?;
    py.detach(|| judge(&game, player)).map_err(raise)
}

fn judge(game: &Game, player: Option<usize>) -> Result<Judged, mhing::Error> {
    let (mut positions, mut discards, mut wins) = (Vec::new(), Vec::new(), Vec::new());
    for decision in game.decisions().filter(|decision| player.is_none_or(|player| player == decision.player())) {
        positions.push(decision.situation().to_text(Notation::Mpsz));
        discards.extend(numbers(decision)?);
    }
    for (index, round) in (0..).zip(game.rounds()) {
        for win in round.wins() {
            let points = [win.score().map(|score| score.points()), win.logged_points()];
            let [points, logged] = points.map(|points| points.map_or(-1, u32::cast_signed));
            wins.extend([index, win.player() as i32, points, logged]);
        }
    }
    Ok((game.names().to_vec(), positions, discards, wins))
}

/// In the order of `mhing.Review`'s fields.
fn numbers(decision: &Decision) -> Result<[i32; 8], mhing::Error> {
    let judgement = decision.judge()?;
    let verdict = Verdict::ALL.iter().take_while(|&&verdict| verdict != judgement.verdict()).count();
    let numbers = [
        decision.round(),
        decision.player(),
        decision.turn(),
        decision.discard().index(),
        judgement.better().card().index(),
        verdict,
        judgement.distance_lost() as usize,
        judgement.useful_lost() as usize,
    ];
    Ok(numbers.map(|number| number as i32))
}
