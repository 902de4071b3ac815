//! Measures `Rules::chance` and `Rules::expected_points`: `docs/chance.md` and `docs/points.md` have the results. It fails
//! if a target is missed.
//!
//! - `play [PERCENT [GROUP]]` follows the chance's advice through shuffles, beside "most useful cards".
//! - `exact [PERCENT [GROUP]]` finds what that advice loses against best play.
//! - `points [PERCENT [GROUP]]` follows the advice for points, beside a simpler one, and times it beside the chance.
//! - `time [COMMAND]` times the chance, beside the `mhing` command of another version.
//! - `fit [credits|han|fan]` prints new weights for the chance's guess, or for one game's points. `refit` runs only
//!   the last rounds, from the weights that the library has.
//!
//! PERCENT scales the games, and GROUP picks groups by a part of their name. With `TUNING` set, the shuffles are others
//! than those reported. `EFFORT` replaces the default effort.

mod fit;
mod game;
mod groups;
mod luck;
mod measure;
mod points;
mod time;
mod wins;

use std::env;
use std::process::ExitCode;

use mhing::Unit;

use groups::Group;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let argument = |index: usize| arguments.get(index).map(String::as_str);
    let chosen = |mut groups: Vec<Group>| {
        let percent: u64 = argument(1).map_or(100, |text| text.parse().expect("a percentage"));
        groups.retain(|group| group.name.contains(argument(2).unwrap_or("")));
        groups.into_iter().map(|group| Group { games: (group.games * percent).div_ceil(100), ..group }).collect()
    };
    let unit = [Unit::Credits, Unit::Han, Unit::Fan].into_iter().find(|unit| Some(unit.name()) == argument(1));
    let is_met = match argument(0) {
        Some("play") => wins::play_out(chosen(groups::played_out())),
        Some("exact") => wins::against_exact(chosen(groups::solvable())),
        Some("points") => points::play_out(chosen(groups::for_points())),
        Some("time") => time::run(argument(1)),
        Some(command @ ("fit" | "refit")) if unit.is_some() == argument(1).is_some() => {
            let is_refit = command == "refit";
            unit.map_or_else(|| fit::paces::run(is_refit), |unit| fit::points::run(unit, is_refit));
            true
        }
        _ => {
            eprintln!(
                "usage: chance play|exact|points [PERCENT [GROUP]], time [COMMAND], or fit|refit [credits|han|fan]"
            );
            false
        }
    };
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
