//! The hands that lessons come from.

use fastrand::Rng;
use mhing::fitting::Branch;
use mhing::{CardSet, Preset, Rules, Situation};
use mhing_bench::deals::card;

use crate::game::{Game, play};
use crate::groups::{Group, Stage};

/// No game that is reported has such a seed.
pub const FIRST_SEED: u64 = 1 << 50;
/// How much of a later hand's error counts against an earlier one: the λ of temporal-difference learning.
pub const PASSED_BACK: f64 = 0.7;

/// A preset, sometimes with jokers, a wild card or a void suit, at any stage of a game.
pub fn group(preset: Preset, rng: &mut Rng) -> Group {
    let rules = Rules::new(preset);
    let varied = match rng.u8(..12) {
        // Knitted straights with jokers are a hundred times slower than any other rules.
        _ if preset == Preset::Mcr => Ok(rules.clone()),
        0 => rules.clone().with_jokers(rng.u8(1..=12)),
        1 => rules.clone().with_wild(card(rng.usize(..34))),
        2..8 if preset == Preset::Sichuan => rules.clone().avoiding((9..18).map(card).collect::<CardSet>()),
        _ => Ok(rules.clone()),
    };
    let stage = match rng.u8(..12) {
        0..5 => Stage::Dealt,
        5..7 => Stage::Middle { melds: 0 },
        7..10 => Stage::Middle { melds: rng.usize(1..=3) },
        _ if preset == Preset::Unlimited => Stage::Dealt,
        10 => Stage::DeadWait,
        _ if preset == Preset::Riichi && rng.bool() => Stage::CardsLeft(rng.usize(20..50)),
        _ => Stage::Dealt,
    };
    Group { name: "", rules: varied.unwrap_or(rules), stage, draws: 11, games: 1 }
}

/// Some of the hands about to draw in a game that is played well, but not always best.
pub fn starts(game: &Game, rng: &mut Rng) -> Vec<Situation> {
    let turns = play(game, |situation, _| {
        let discards = game.rules().discards(situation).unwrap();
        let among = *rng.choice(&[1, 1, 2, 3, 5]).unwrap();
        discards[rng.usize(..among.min(discards.len()))].card()
    });
    turns.iter().filter(|turn| rng.f64() < turn.unwon / 6.0).map(|turn| turn.waiting).collect()
}

/// One of the branches, each as often as its part of the worth, or none for the part that is won at once.
pub fn pick(branches: &[Branch], rng: &mut Rng) -> Option<usize> {
    let mut rest = rng.f64();
    branches.iter().position(|branch| {
        rest -= branch.part;
        rest < 0.0
    })
}
