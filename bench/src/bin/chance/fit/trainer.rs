//! Trains a network by Adam, round after round, and prints it.

use std::array::from_fn;
use std::collections::VecDeque;

use fastrand::Rng;
use mhing::fitting::{Network, UNITS};
use rayon::prelude::*;

use super::starts::FIRST_SEED;

const ROUNDS: u64 = 16;
/// A refit runs only the last rounds.
const REFIT_ROUNDS: u64 = 7;
/// Each round passes twice over the examples of this many. Those of one alone would leave their luck in the network.
const REMEMBERED: usize = 6;
const PASSES: usize = 2;
const BATCH: usize = 64;
/// Adam's step falls from this to 0.
const FIRST_STEP: f32 = 3e-3;

/// Some hands, and what the network should make of them.
pub trait Example<const OUTPUTS: usize>: Send {
    /// Those of each hand.
    fn features(&self) -> Vec<&[f32]>;

    /// What was found, over what was guessed.
    fn ratio(&self) -> f64;

    /// How the error changes with each number of each hand's answer.
    fn slopes(&self, answers: &[[f64; OUTPUTS]]) -> Vec<[f64; OUTPUTS]>;
}

/// What fitting starts from.
pub enum Start<'a, const F: usize, const O: usize> {
    /// Random weights, whose answers are near this.
    Afresh([f32; O]),
    Refit(&'a Network<F, O>),
}

/// `examples` gives those of one numbered game.
pub fn fit<const F: usize, const O: usize, E: Example<O>>(
    games_each_round: u64,
    start: Start<F, O>,
    examples: impl Fn(u64, &Network<F, O>) -> Vec<E> + Sync,
) -> Network<F, O> {
    let mut rng = Rng::with_seed(FIRST_SEED);
    let (mut network, first_round) = match start {
        Start::Afresh(answer) => (random(answer, &mut rng), 0),
        Start::Refit(network) => (network.clone(), ROUNDS - REFIT_ROUNDS),
    };
    let (mut trainer, mut remembered) = (None, VecDeque::new());
    for round in first_round..ROUNDS {
        // A refit takes other games than the fit did.
        let first_game = (first_round * ROUNDS + round) * games_each_round;
        let games = (first_game..first_game + games_each_round).into_par_iter();
        let all: Vec<E> = games.flat_map_iter(|game| examples(game, &network)).collect();
        let errors = all.iter().map(|example| example.ratio().min(3.0) - 1.0);
        let [lean, spread] =
            [errors.clone().sum(), errors.map(f64::abs).sum()].map(|sum: f64| 100.0 * sum / all.len() as f64);
        eprintln!("round {round}: {} hands are worth {lean:+.1}% more than guessed, and {spread:.1}% off", all.len());
        let trainer = trainer.get_or_insert_with(|| Trainer::new(&all));
        remembered.truncate(REMEMBERED - 1);
        remembered.push_front(all);
        let mut lessons: Vec<&E> = (0..PASSES).flat_map(|_| remembered.iter().flatten()).collect();
        rng.shuffle(&mut lessons);
        for (index, batch) in lessons.chunks(BATCH).enumerate() {
            let rounds_done = round as f32 + (index * BATCH) as f32 / lessons.len() as f32;
            trainer.learn(&mut network, batch, FIRST_STEP * (1.0 - rounds_done / ROUNDS as f32));
        }
    }
    network
}

fn zero<const F: usize, const O: usize>() -> Network<F, O> {
    Network { inputs: [[0.0; UNITS]; F], biases: [0.0; UNITS], outputs: [[0.0; UNITS]; O] }
}

fn random<const F: usize, const O: usize>(answer: [f32; O], rng: &mut Rng) -> Network<F, O> {
    let inputs = from_fn(|_| from_fn(|_| 0.3 * (rng.f32() - 0.5)));
    let outputs = answer.map(|answer| from_fn(|_| (answer + rng.f32() - 0.5) / 0.3 / UNITS as f32));
    Network { inputs, biases: [0.3; UNITS], outputs }
}

fn weights<const F: usize, const O: usize>(network: &mut Network<F, O>) -> impl Iterator<Item = &mut f32> {
    network.inputs.as_flattened_mut().iter_mut().chain(&mut network.biases).chain(network.outputs.as_flattened_mut())
}

/// It takes its steps as if every feature had a mean of 0 and the same spread, which is far quicker to learn from.
struct Trainer<const F: usize, const O: usize> {
    means: [f32; F],
    scales: [f32; F],
    /// For each weight, the running means of its gradient and of that squared.
    moments: Vec<(f32, f32)>,
}

impl<const F: usize, const O: usize> Trainer<F, O> {
    fn new(examples: &[impl Example<O>]) -> Self {
        let hands: Vec<&[f32]> = examples.iter().flat_map(Example::features).collect();
        let mean = |of: &dyn Fn(&[f32]) -> f32| hands.iter().map(|hand| of(hand)).sum::<f32>() / hands.len() as f32;
        let means: [f32; F] = from_fn(|feature| mean(&|hand| hand[feature]));
        let spread = |feature: usize| mean(&|hand| (hand[feature] - means[feature]).powi(2)).sqrt();
        let moments = vec![(0.0, 1.0); weights(&mut zero::<F, O>()).count()];
        Trainer { means, scales: from_fn(|feature| 0.3 / spread(feature).max(0.1)), moments }
    }

    fn learn(&mut self, network: &mut Network<F, O>, batch: &[&impl Example<O>], step: f32) {
        let mut change = zero();
        batch.iter().for_each(|&example| self.add_gradient(network, example, &mut change));
        for (slope, (mean, square)) in weights(&mut change).zip(&mut self.moments) {
            *mean += 0.1 * (*slope - *mean);
            *square += 0.01 * (*slope * *slope - *square);
            *slope = -step * *mean / (square.sqrt() + 1e-6);
        }
        for ((row, mean), scale) in change.inputs.iter_mut().zip(self.means).zip(self.scales) {
            *row = row.map(|change| change * scale);
            add(&mut change.biases, -mean, row);
        }
        weights(network).zip(weights(&mut change)).for_each(|(weight, change)| *weight += *change);
    }

    fn add_gradient(&self, network: &Network<F, O>, example: &impl Example<O>, gradient: &mut Network<F, O>) {
        let hands = example.features();
        let units: Vec<_> = hands.iter().map(|&features| network.units(features.try_into().unwrap())).collect();
        let answers: Vec<_> = units.iter().map(|units| network.answer(units)).collect();
        for ((features, units), by_output) in hands.into_iter().zip(units).zip(example.slopes(&answers)) {
            let mut slopes = [0.0; UNITS];
            for ((row, weights), slope) in gradient.outputs.iter_mut().zip(&network.outputs).zip(by_output) {
                add(row, slope as f32, &units);
                add(&mut slopes, slope as f32, weights);
            }
            slopes.iter_mut().zip(units).for_each(|(slope, unit)| *slope *= f32::from(unit > 0.0));
            add(&mut gradient.biases, 1.0, &slopes);
            for ((row, feature), mean) in gradient.inputs.iter_mut().zip(features).zip(self.means) {
                add(row, feature - mean, &slopes);
            }
        }
    }
}

fn add(sums: &mut [f32; UNITS], times: f32, values: &[f32; UNITS]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += times * value);
}

/// Prints a file of the library, in which the network's type has this path.
pub fn print<const F: usize, const O: usize>(command: &str, path: &str, network: &Network<F, O>) {
    let row = |weights: &[f32; UNITS]| {
        let line =
            |weights: &[f32]| weights.iter().map(|weight| format!("{weight:7.4},")).collect::<Vec<_>>().join(" ");
        format!("[{}]", weights.chunks(11).map(line).collect::<Vec<_>>().join("\n         "))
    };
    let rows = |rows: &[[f32; UNITS]]| rows.iter().for_each(|weights| println!("        {},", row(weights)));
    let name = path.rsplit(':').next().unwrap();
    println!("//! Written by the `{command}` command of `bench/src/bin/chance`. Fit it again, do not edit it.\n");
    println!("use {path};\n\n#[rustfmt::skip]\n#[allow(clippy::approx_constant, reason = \"fitted\")]");
    println!("pub(in crate::chance) const FITTED: {name} = {name} {{\n    inputs: [");
    rows(&network.inputs);
    println!("    ],\n    biases:\n        {},\n    outputs: [", row(&network.biases));
    rows(&network.outputs);
    println!("    ],\n}};");
}
