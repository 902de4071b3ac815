//! Fits the guess at any finished hand.

use fastrand::Rng;
use mhing::fitting::{Guess, HASTES, Lesson, PaceNetwork, lesson};
use mhing::{Position, Preset, Rules};

use super::starts::{FIRST_SEED, PASSED_BACK, group, pick, starts};
use super::trainer::{self, Example};
use crate::game::Game;

const GAMES_EACH_ROUND: u64 = 3500;

pub fn run() {
    // The winning step starts as the slower one.
    let network = trainer::fit(GAMES_EACH_ROUND, [0.2, 0.5], lessons);
    trainer::print("fit", "super::ways::PaceNetwork", &network);
}

fn lessons(game: u64, network: &PaceNetwork) -> Vec<Lesson> {
    let mut rng = Rng::with_seed(FIRST_SEED + game);
    let preset = if rng.u8(..3) == 0 { Preset::Riichi } else { *rng.choice(Preset::ALL).unwrap() };
    let group = group(preset, &mut rng);
    let starts = starts(&Game::for_any_win(&group, FIRST_SEED + game), &mut rng);
    starts.into_iter().flat_map(|start| path(&group.rules, *start.position(), network, &mut rng)).collect()
}

/// The lessons on one way that the network's own plan wins. A plan seeks out the hands that the network overrates, so
/// those must be learned from; and what each shows about its guess is passed back to the hands before it.
fn path(rules: &Rules, mut position: Position, network: &PaceNetwork, rng: &mut Rng) -> Vec<Lesson> {
    let mut path = Vec::new();
    while let Some(lesson) = lesson(rules, &position, network).unwrap() {
        let next = pick(&lesson.ahead.branches, rng).map(|index| &lesson.ahead.branches[index]);
        let next = next.map(|branch| position.draw(branch.drawn).unwrap().discard(branch.thrown).unwrap());
        path.push(lesson);
        let Some(next) = next else { break };
        position = next;
    }
    let mut ratios = [1.0; 3];
    for lesson in path.iter_mut().rev() {
        for ((ratio, searched), guessed) in ratios.iter_mut().zip(&mut lesson.ahead.gains).zip(lesson.guess.gains()) {
            searched.wins *= 1.0 + PASSED_BACK * (*ratio - 1.0);
            *ratio = searched.wins / guessed.wins;
        }
        lesson.ahead.branches = Vec::new();
    }
    path
}

impl Example<2> for Lesson {
    fn features(&self) -> &[f32] {
        &self.features
    }

    fn ratio(&self) -> f64 {
        self.ahead.gains[0].wins / self.guess.gains()[0].wins
    }

    /// Of the squared error of the logarithms.
    fn slopes(&self, answer: [f64; 2]) -> [f64; 2] {
        let guess = Guess::new(answer, self.guess.distance);
        let (mut slopes, steps) = ([0.0; 2], [1.0, f64::from(guess.distance - 1)]);
        for ((haste, guessed), searched) in HASTES.into_iter().zip(guess.gains()).zip(self.ahead.gains) {
            // Longer games are won more often, so their errors cost more. The limits keep a few freak hands from pulling
            // on all the rest.
            let error = (guessed.wins / searched.wins).ln().clamp(-0.3, 0.3) / haste;
            for ((slope, pace), steps) in slopes.iter_mut().zip(guess.paces).zip(steps) {
                *slope += error * steps * haste / (pace + (1.0 - pace) * haste) / pace.max(0.15);
            }
        }
        slopes
    }
}
