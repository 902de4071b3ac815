//! Follows the advice of `Rules::chance` through real shuffles, beside "most useful cards" on the same deals.
//!
//! Arguments, all optional: the riichi deals, the boxed deals and the effort.

use std::time::Instant;

use fastrand::Rng;
use mhing::{Card, CardSet, ChanceOptions, Distance, Hand, Position, Rules};
use mhing_bench::timing::percentile;
use rayon::prelude::*;

const DRAWS: usize = 18;
/// Lower seeds are for tuning, so that these shuffles stay a fair test.
const FIRST_SEED: u64 = 1_000_000;
const BANDS: [f64; 11] = [0.0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.001];

struct Game {
    won: bool,
    won_by_useful_cards: bool,
    /// The chance stated before each discard.
    stated: Vec<f64>,
}

fn main() {
    let argument = |index, default| std::env::args().nth(index).map_or(default, |text| text.parse().expect("a number"));
    let (riichi_deals, boxed_deals, effort) = (argument(1, 20_000), argument(2, 3_000), argument(3, 4));
    if std::env::args().len() == 1 {
        time_and_memory();
    }
    for (rules, deals) in [(Rules::riichi(), riichi_deals), (Rules::boxed(), boxed_deals)] {
        let options = ChanceOptions::default().with_effort(effort).unwrap();
        let games: Vec<Game> = (0..deals).into_par_iter().map(|seed| game(&rules, seed, options)).collect();
        println!("\n{}: {deals} deals of {DRAWS} draws at effort {effort}", rules.preset());
        strength(&games);
        calibration(&games);
    }
}

/// The 13 cards dealt with the first draw, and the other draws.
fn shuffle(rules: &Rules, seed: u32) -> (Position, Vec<Card>) {
    let mut wall: Vec<Card> =
        CardSet::ALL.iter().flat_map(|card| vec![card; rules.copies(card).unwrap().into()]).collect();
    Rng::with_seed(FIRST_SEED + u64::from(seed)).shuffle(&mut wall);
    (Hand::from_cards(wall[..14].to_vec()).unwrap().into(), wall[14..13 + DRAWS].to_vec())
}

fn game(rules: &Rules, seed: u32, options: ChanceOptions) -> Game {
    let (start, wall) = shuffle(rules, seed);
    let play = |choose: &mut dyn FnMut(&Position, usize) -> Card| {
        let is_finished = |position: &Position| rules.distance(position).unwrap() == Distance::FINISHED;
        let mut position = start;
        for (drawn, &card) in wall.iter().enumerate() {
            if is_finished(&position) {
                break;
            }
            position = position.discard(choose(&position, wall.len() - drawn)).unwrap().draw(card).unwrap();
        }
        is_finished(&position)
    };
    let mut stated = Vec::new();
    let won = play(&mut |position, draws| {
        let chance = rules.chance(position, options.with_draws(draws as u32).unwrap()).unwrap();
        stated.extend((!chance.is_exact()).then_some(chance.chance()));
        chance.discards()[0].card()
    });
    Game { won, won_by_useful_cards: play(&mut |position, _| rules.discards(position).unwrap()[0].card()), stated }
}

/// The mean of some values in percent, and its standard error. Each game gives a sum and how many values are in it,
/// since the values within one game are not independent.
fn mean(games: &[Game], values: impl Fn(&Game) -> (f64, f64)) -> (f64, f64) {
    let total = |part: &dyn Fn((f64, f64)) -> f64| games.iter().map(&values).map(part).sum::<f64>();
    let count = total(&|(_, count)| count);
    let mean = total(&|(sum, _)| sum) / count;
    (100.0 * mean, 100.0 * total(&|(sum, count)| (sum - mean * count).powi(2)).sqrt() / count)
}

fn strength(games: &[Game]) {
    let (ours, _) = mean(games, |game| (game.won.into(), 1.0));
    let (usual, _) = mean(games, |game| (game.won_by_useful_cards.into(), 1.0));
    let (gain, error) = mean(games, |game| (f64::from(game.won) - f64::from(game.won_by_useful_cards), 1.0));
    println!("won {ours:.2}% against {usual:.2}%: {gain:+.2} ± {error:.2} points, {:.1} standard errors", gain / error);
}

/// Only estimates count, since exact values would flatter it.
fn calibration(games: &[Game]) {
    println!(
        "\n| Band | Estimates | Stated | Won | Stated less won | Within 2 points or 2 errors |\n|---|--:|--:|--:|--:|---|"
    );
    for band in BANDS.windows(2) {
        let within = |game: &Game| {
            let stated = game.stated.iter().filter(|chance| (band[0]..band[1]).contains(chance));
            (stated.clone().sum::<f64>(), stated.count() as f64)
        };
        let count: f64 = games.iter().map(|game| within(game).1).sum();
        if count == 0.0 {
            continue;
        }
        let (stated, _) = mean(games, within);
        let (lean, error) = mean(games, |game| (within(game).0 - f64::from(game.won) * within(game).1, within(game).1));
        let verdict = if lean.abs() <= (2.0 * error).max(2.0) { "yes" } else { "NO" };
        let [from, to] = [band[0], band[1]].map(|edge| 100.0 * edge);
        println!(
            "| {from:.0}-{to:.0}% | {count} | {stated:.1}% | {:.1}% | {lean:+.1} ± {error:.1} | {verdict} |",
            stated - lean
        );
    }
}

fn milliseconds(rules: &Rules, position: &Position, draws: u32) -> f64 {
    let start = Instant::now();
    rules.chance(position, ChanceOptions::default().with_draws(draws).unwrap()).unwrap();
    start.elapsed().as_secs_f64() * 1e3
}

fn time_and_memory() {
    for rules in [Rules::riichi(), Rules::boxed()] {
        let times: Vec<f64> = (0..500).map(|seed| milliseconds(&rules, &shuffle(&rules, seed).0, 18)).collect();
        let [median, slow] = [50, 99].map(|percent| percentile(times.clone(), percent));
        println!("{}, default effort, 18 draws: median {median:.1} ms, 99th percentile {slow:.1} ms", rules.preset());
    }
    // The hardest positions known: wide hands, many jokers, and rules that the tables do not cover.
    let cards = |text: &str| text.parse::<CardSet>().unwrap();
    let every_shape = |rules: Rules| rules.with_shapes(mhing::Shape::ALL.iter().copied()).unwrap();
    let awkward = every_shape(
        Rules::boxed().with_jokers(24).unwrap().without(cards("9s")).unwrap().with_wild(cards("12m")).unwrap(),
    );
    let endless = every_shape(Rules::unlimited().without(cards("5m")).unwrap());
    let hard = [
        (&awkward, "369m147p147s1zjjjj"),
        (&awkward, "3456m234567p3sjjj"),
        (&awkward, "34567m34567p34567sjj"),
        (&endless, "147m147p147s12zjjj"),
        (&endless, "34678m345p345s12mj"),
        (&endless, "34678m34567p34sjj"),
        (&endless, "2222222222m345pj"),
        (&endless, "2222222m3467p34sj"),
        (&endless, "2222222222222mj"),
        (&Rules::unlimited(), "3456m3456p3456sjjjjj"),
        (&Rules::boxed(), "147m258p369s123zjj"),
    ];
    for (draws, most_cards) in [(3, 14), (3, 17), (18, 17), (40, 17)] {
        let hands = hard.iter().filter(|(_, text)| text.parse::<Hand>().unwrap().len() <= most_cards);
        let times = hands.map(|(rules, text)| (milliseconds(rules, &text.parse().unwrap(), draws), text));
        let (time, text) = times.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("hardest hand of up to {most_cards} cards with {draws} draws: {time:.0} ms, {text}");
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or("peak memory: unknown here"));
}
