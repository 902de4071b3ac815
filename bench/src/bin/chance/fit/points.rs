//! Fits the guess at points, for one game's scoring, to what looking one wait ahead finds: fitted value iteration.

use fastrand::Rng;
use mhing::fitting::{Branch, Examiner, Facts, Gain, HASTES, PointNetwork, fitted};
use mhing::{Preset, Situation, Unit};

use super::starts::{FIRST_SEED, group, starts};
use super::trainer::{self, Example, Start};
use crate::game::{Game, changed};

const GAMES_EACH_ROUND: u64 = 1200;
/// How much an error in the chance of a win counts, beside one in the points.
const WEIGHT_OF_WINS: f64 = 0.3;
/// How much of a later hand's error counts against an earlier one: the λ of temporal-difference learning.
const PASSED_BACK: f64 = 0.7;
/// A path ends here, since a network that is still far off may lead it in circles.
const LONGEST_PATH: usize = 10;

pub fn run(unit: Unit, is_refit: bool) {
    let presets: &[Preset] = match unit {
        Unit::Credits => &[Preset::Boxed, Preset::Boxed, Preset::Unlimited],
        Unit::Han => &[Preset::Riichi, Preset::Riichi, Preset::Riichi, Preset::Sanma],
        _ => &[Preset::Mcr],
    };
    let start = if is_refit { Start::Refit(fitted(unit)) } else { Start::Afresh([0.0; 3]) };
    let network = trainer::fit(GAMES_EACH_ROUND, start, |game, network| {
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

/// The lessons on one way that the network's own plan wins. A plan seeks out the hands that the network overrates, so
/// those must be learned from; and what each shows about its guess is passed back to the hands before it. The first move
/// is any that was weighed, or a hand that is underrated would never be met.
fn path(game: &Game, mut situation: Situation, network: &PointNetwork, rng: &mut Rng) -> Vec<Lesson> {
    let examiner = Examiner::new(game.rules(), situation.position()).unwrap();
    let (mut path, mut arrival) = (Vec::new(), None);
    while let Some((ahead, facts)) = examiner.look_for_points(&situation, network).unwrap() {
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

/// One of the branches, each as often as its part of the worth, or none for the part that is won at once.
fn pick(branches: &[Branch], rng: &mut Rng) -> Option<usize> {
    let mut rest = rng.f64();
    branches.iter().position(|branch| {
        rest -= branch.part;
        rest < 0.0
    })
}

impl Example<3> for Lesson {
    fn features(&self) -> Vec<&[f32]> {
        vec![&self.facts.features]
    }

    fn ratio(&self) -> f64 {
        self.searched[0].points / self.guessed[0].points
    }

    /// Of an error that is least where the guess is right on average: searched over guessed, plus the guess's logarithm.
    fn slopes(&self, answers: &[[f64; 3]]) -> Vec<[f64; 3]> {
        const NUDGE: f64 = 1e-4;
        let (answer, guessed) = (answers[0], self.facts.guess(answers[0]).gains());
        vec![std::array::from_fn(|output| {
            let mut nudged = answer;
            nudged[output] += NUDGE;
            let nudged = self.facts.guess(nudged).gains();
            let slope = |game: usize, figure: fn(Gain) -> f64| {
                let [guessed, nudged, searched] = [guessed, nudged, self.searched].map(|gains| figure(gains[game]));
                // The limit keeps a few freak hands from pulling on all the rest.
                (1.0 - searched / guessed).max(-2.0) * (nudged / guessed - 1.0) / NUDGE / HASTES[game]
            };
            (0..3).map(|game| slope(game, |gain| gain.points) + WEIGHT_OF_WINS * slope(game, |gain| gain.wins)).sum()
        })]
    }
}
