//! Fits the guess at any finished hand to the games of a player who asks again after every draw.

use fastrand::Rng;
use mhing::Preset;
use mhing::fitting::{FITTED, Guess, HASTES, PaceNetwork};

use super::player::{self, ByHaste, Weighed};
use super::starts::{FIRST_SEED, group, starts};
use super::trainer::{self, Example, Start};
use crate::game::Game;

const GAMES_EACH_ROUND: u64 = 2000;
/// How much more it counts that a guess errs otherwise than those of the other discards. The plan loses only by that.
const WEIGHT_OF_RANK: f64 = 4.0;

pub fn run(is_refit: bool) {
    // The winning step starts as the slower one.
    let start = if is_refit { Start::Refit(&FITTED) } else { Start::Afresh([0.25, 0.55, 0.5]) };
    trainer::print("fit", "super::ways::PaceNetwork", &trainer::fit(GAMES_EACH_ROUND, start, choices));
}

fn choices(game: u64, network: &PaceNetwork) -> Vec<Vec<Weighed>> {
    let mut rng = Rng::with_seed(FIRST_SEED + game);
    let preset = if rng.u8(..3) == 0 { Preset::Riichi } else { *rng.choice(Preset::ALL).unwrap() };
    let group = group(preset, &mut rng);
    let starts = starts(&Game::for_any_win(&group, FIRST_SEED + game), &mut rng);
    starts.into_iter().flat_map(|start| player::play(&group.rules, *start.position(), network, &mut rng)).collect()
}

/// The hands that one turn's discards leave.
impl Example<3> for Vec<Weighed> {
    fn features(&self) -> Vec<&[f32]> {
        self.iter().map(|hand| &hand.features[..]).collect()
    }

    fn ratio(&self) -> f64 {
        self[0].wins[0] / self[0].guess.gains()[0].wins
    }

    fn slopes(&self, answers: &[[f64; 3]]) -> Vec<[f64; 3]> {
        let guess = |(hand, &answer): (&Weighed, _)| Guess::new(answer, hand.guess.distance);
        let guesses: Vec<Guess> = self.iter().zip(answers).map(guess).collect();
        let ratio = |(hand, guess): (&Weighed, &Guess)| -> ByHaste {
            let guessed = guess.gains();
            [0, 1, 2].map(|game| hand.wins[game] / guessed[game].wins)
        };
        let ratios: Vec<ByHaste> = self.iter().zip(&guesses).map(ratio).collect();
        let means = [0, 1, 2].map(|game| ratios.iter().map(|ratios| ratios[game]).sum::<f64>() / ratios.len() as f64);
        let of_hand = |((guess, ratios), answer): ((&Guess, ByHaste), &[f64; 3])| {
            // These are 0 where the guess is right on average. The limits keep freak hands from pulling on all the rest.
            let errors = [0, 1, 2].map(|game| {
                let (of_level, of_rank) = (1.0 - ratios[game], 1.0 - ratios[game] / means[game]);
                // Longer games are won more often, so a wrong level costs more in them.
                of_level.clamp(-1.0, 1.0) / HASTES[game] + WEIGHT_OF_RANK * of_rank.clamp(-0.15, 0.15)
            });
            let [winning, nearing, detour] = slopes(guess, errors);
            // A chance that has left its range is drawn back to it.
            [winning, nearing, detour + answer[2] - guess.detour]
        };
        guesses.iter().zip(ratios).zip(answers).map(of_hand).collect()
    }
}

/// How the logarithm of the guessed wins changes with the two paces and the detour, times each game's error.
fn slopes(guess: &Guess, errors: ByHaste) -> [f64; 3] {
    let mut sums = [0.0; 3];
    for (error, haste) in errors.into_iter().zip(HASTES) {
        let stretches = guess.paces.map(|pace| pace + (1.0 - pace) * haste);
        let by_pace = [0, 1].map(|which| haste / stretches[which] / guess.paces[which].max(0.15));
        let nearing = guess.paces[1] / stretches[1];
        let after_detour = 1.0 - guess.detour * (1.0 - nearing);
        let steps = f64::from(guess.distance - 1) + guess.detour * nearing / after_detour;
        let slopes = [by_pace[0], by_pace[1] * steps, (nearing - 1.0) / after_detour];
        sums.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope * error);
    }
    sums
}
