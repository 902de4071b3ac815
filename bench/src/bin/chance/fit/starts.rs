//! The hands that lessons come from.

use fastrand::Rng;
use mhing::{CardSet, Preset, Rules, Situation};
use mhing_bench::deals::card;

use crate::game::{Game, changed, play};
use crate::groups::{Group, Stage};

/// No game that is reported has such a seed.
pub const FIRST_SEED: u64 = 1 << 50;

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
        _ if preset == Preset::Riichi => Stage::CardsLeft(rng.usize(20..50)),
        _ => Stage::Dealt,
    };
    Group { name: "", rules: varied.unwrap_or(rules), stage, draws: 11, games: 1 }
}

/// Some of the hands about to draw in a game that is played well, but not always best.
pub fn starts(game: &Game, rng: &mut Rng) -> Vec<Situation> {
    let turns = play(game, |situation, _| {
        let discards = game.rules().discards(situation).unwrap();
        let among = *rng.choice(&[1, 1, 1, 1, 2, 3, 5, 14]).unwrap();
        discards[rng.usize(..among.min(discards.len()))].card()
    });
    let mut starts: Vec<_> =
        turns.iter().filter(|turn| rng.f64() < turn.unwon / 6.0).map(|turn| turn.waiting).collect();
    starts.extend(turns.last().and_then(|turn| spoiled(game.rules(), &turn.waiting, rng)));
    starts
}

/// The hand after it has had to keep an honour or two, if any are left. Good play seldom meets a hand that is nearly
/// finished and otherwise junk, but one whose wait is dead is like that.
fn spoiled(rules: &Rules, waiting: &Situation, rng: &mut Rng) -> Option<Situation> {
    let (mut situation, mut kept) = (*waiting, CardSet::EMPTY);
    for _ in 0..rng.u8(1..=2) {
        let left = rules.left(&situation).unwrap().cards();
        let honour = rng.choice((27..34).map(card).filter(|&honour| left.contains(honour)).collect::<Vec<_>>())?;
        let drawn = changed(&situation, |position| position.draw(honour));
        kept = kept | honour.into();
        let thrown = rules.discards(&drawn).unwrap().iter().find(|discard| !kept.contains(discard.card()))?.card();
        let copies_seen = rng.u32(..=rules.left(&drawn).unwrap().total(honour.into())) as usize;
        situation = changed(&drawn, |position| position.discard(thrown)?.with_seen(vec![honour; copies_seen]));
    }
    Some(situation)
}
