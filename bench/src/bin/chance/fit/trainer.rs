//! Trains a network by Adam, round after round, and prints it.

use fastrand::Rng;
use mhing::fitting::{Network, UNITS};
use rayon::prelude::*;

use super::starts::FIRST_SEED;

const ROUNDS: u64 = 16;
/// The passes over each round's examples.
const PASSES: usize = 5;
const BATCH: usize = 64;
/// Adam's step falls from the first of these to the last.
const STEPS: [f32; 2] = [4e-3, 1e-4];

/// A hand, and what the network should make of it.
pub trait Example<const OUTPUTS: usize>: Send {
    fn features(&self) -> &[f32];

    /// What looking ahead found, over what was guessed.
    fn ratio(&self) -> f64;

    /// How the error changes with each number of this answer.
    fn slopes(&self, answer: [f64; OUTPUTS]) -> [f64; OUTPUTS];
}

/// Fits a network whose answers start near `first_answer`. `examples` gives those of one numbered game.
pub fn fit<const F: usize, const O: usize, E: Example<O>>(
    games_each_round: u64,
    first_answer: [f32; O],
    examples: impl Fn(u64, &Network<F, O>) -> Vec<E> + Sync,
) -> Network<F, O> {
    let mut rng = Rng::with_seed(FIRST_SEED);
    let mut trainer = Trainer::new(first_answer, &mut rng);
    for round in 0..ROUNDS {
        let games = round * games_each_round..(round + 1) * games_each_round;
        let mut all: Vec<E> = games.into_par_iter().flat_map_iter(|game| examples(game, &trainer.network)).collect();
        let errors = all.iter().map(|example| example.ratio().min(3.0) - 1.0);
        let [lean, spread] =
            [errors.clone().sum(), errors.map(f64::abs).sum()].map(|sum: f64| 100.0 * sum / all.len() as f64);
        eprintln!("round {round}: {} hands are worth {lean:+.1}% more than guessed, and {spread:.1}% off", all.len());
        let step = STEPS[0] + (STEPS[1] - STEPS[0]) * round as f32 / (ROUNDS - 1) as f32;
        for _ in 0..PASSES {
            rng.shuffle(&mut all);
            all.chunks(BATCH).for_each(|batch| trainer.learn(batch, step));
        }
    }
    trainer.network
}

struct Trainer<const F: usize, const O: usize> {
    network: Network<F, O>,
    /// For each weight, the running means of its gradient and of that squared.
    moments: Vec<(f32, f32)>,
}

fn weights<const F: usize, const O: usize>(network: &mut Network<F, O>) -> impl Iterator<Item = &mut f32> {
    network.inputs.as_flattened_mut().iter_mut().chain(&mut network.biases).chain(network.outputs.as_flattened_mut())
}

impl<const F: usize, const O: usize> Trainer<F, O> {
    const ZERO: Network<F, O> = Network { inputs: [[0.0; UNITS]; F], biases: [0.0; UNITS], outputs: [[0.0; UNITS]; O] };

    fn new(first_answer: [f32; O], rng: &mut Rng) -> Self {
        let mut network = Self::ZERO;
        let moments =
            weights(&mut network).map(|weight| *weight = 0.3 * (rng.f32() - 0.5)).map(|()| (0.0, 1.0)).collect();
        network.biases.fill(0.3);
        network.outputs =
            first_answer.map(|first| std::array::from_fn(|_| (first + rng.f32() - 0.5) / 0.3 / UNITS as f32));
        Trainer { network, moments }
    }

    fn learn(&mut self, batch: &[impl Example<O>], step: f32) {
        let mut gradient = Self::ZERO;
        for example in batch {
            let units = self.network.units(example.features().try_into().unwrap());
            let by_output = example.slopes(self.network.answer(&units));
            let mut slopes = [0.0; UNITS];
            for ((row, weights), slope) in gradient.outputs.iter_mut().zip(&self.network.outputs).zip(by_output) {
                add(row, slope as f32, &units);
                add(&mut slopes, slope as f32, weights);
            }
            slopes.iter_mut().zip(units).for_each(|(slope, unit)| *slope *= f32::from(unit > 0.0));
            add(&mut gradient.biases, 1.0, &slopes);
            gradient.inputs.iter_mut().zip(example.features()).for_each(|(row, &feature)| add(row, feature, &slopes));
        }
        for ((weight, slope), (mean, square)) in
            weights(&mut self.network).zip(weights(&mut gradient)).zip(&mut self.moments)
        {
            *mean += 0.1 * (*slope - *mean);
            *square += 0.01 * (*slope * *slope - *square);
            *weight -= step * *mean / (square.sqrt() + 1e-6);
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
