//! Fits the guess at points, for one game's scoring.

use fastrand::Rng;
use mhing::fitting::{Facts, Gain, HASTES, PointNetwork, look_for_points};
use mhing::{Preset, Situation, Unit};

use super::starts::{FIRST_SEED, PASSED_BACK, group, pick, starts};
use super::trainer::{self, Example};
use crate::game::{Game, changed};

const GAMES_EACH_ROUND: u64 = 1200;
/// How much an error in the chance of a win counts, beside one in the points.
const WEIGHT_OF_WINS: f64 = 0.3;
/// A path ends here, since a network that is still far off may lead it in circles.
const LONGEST_PATH: usize = 10;

pub fn run(unit: Unit) {
    let presets: &[Preset] = match unit {
        Unit::Credits => &[Preset::Boxed, Preset::Boxed, Preset::Unlimited],
        Unit::Han => &[Preset::Riichi, Preset::Riichi, Preset::Riichi, Preset::Sanma],
        _ => &[Preset::Mcr],
    };
    let network = trainer::fit(GAMES_EACH_ROUND, [0.0; 3], |game, network| {
        let mut rng = Rng::with_seed(FIRST_SEED + game);
        let group = group(*rng.choice(presets).unwrap(), &mut rng);
        let game = Game::for_points(&group, FIRST_SEED + game, rng.u8(..3) > 0);
        starts(&game, &mut rng).into_iter().flat_map(|start| path(&game, start, network, &mut rng)).collect()
    });
    trainer::print(&format!("fit {}", unit.name()), "super::facts::PointNetwork", &network);
}

/// A hand as it was seen from the one before, and what its own look ahead found.
struct Lesson {
    facts: Facts,
    guessed: [Gain; 3],
    searched: [Gain; 3],
}

/// As for the paces, but the first move is any that was weighed, or a hand that is underrated would never be met.
fn path(game: &Game, mut situation: Situation, network: &PointNetwork, rng: &mut Rng) -> Vec<Lesson> {
    let (mut path, mut arrival) = (Vec::new(), None);
    while let Some((ahead, facts)) = look_for_points(game.rules(), &situation, network).unwrap() {
        path.extend(arrival.map(|(facts, guessed)| Lesson { facts, guessed, searched: ahead.gains }));
        let next = if arrival.is_none() { rng.choice(0..facts.len()) } else { pick(&ahead.branches, rng) };
        let Some(index) = next.filter(|_| path.len() < LONGEST_PATH) else { break };
        let branch = &ahead.branches[index];
        arrival = Some((facts[index], branch.guess.gains()));
        situation = changed(&situation, |position| position.draw(branch.drawn)?.discard(branch.thrown));
    }
    let mut ratios = [Gain { points: 1.0, wins: 1.0 }; 3];
    for lesson in path.iter_mut().rev() {
        for ((ratio, searched), guessed) in ratios.iter_mut().zip(&mut lesson.searched).zip(lesson.guessed) {
            searched.points *= 1.0 + PASSED_BACK * (ratio.points - 1.0);
            searched.wins *= 1.0 + PASSED_BACK * (ratio.wins - 1.0);
            *ratio = Gain { points: searched.points / guessed.points, wins: searched.wins / guessed.wins };
        }
    }
    path
}

impl Example<3> for Lesson {
    fn features(&self) -> &[f32] {
        &self.facts.features
    }

    fn ratio(&self) -> f64 {
        self.searched[0].points / self.guessed[0].points
    }

    /// Of an error that is least where the guess is right on average: searched over guessed, plus the guess's logarithm.
    fn slopes(&self, answer: [f64; 3]) -> [f64; 3] {
        const NUDGE: f64 = 1e-4;
        let guessed = self.facts.guess(answer).gains();
        std::array::from_fn(|output| {
            let mut nudged = answer;
            nudged[output] += NUDGE;
            let nudged = self.facts.guess(nudged).gains();
            let slope = |game: usize, figure: fn(Gain) -> f64| {
                let [guessed, nudged, searched] = [guessed, nudged, self.searched].map(|gains| figure(gains[game]));
                // The limit keeps a few freak hands from pulling on all the rest.
                (1.0 - searched / guessed).max(-2.0) * (nudged / guessed - 1.0) / NUDGE / HASTES[game]
            };
            (0..3).map(|game| slope(game, |gain| gain.points) + WEIGHT_OF_WINS * slope(game, |gain| gain.wins)).sum()
        })
    }
}
