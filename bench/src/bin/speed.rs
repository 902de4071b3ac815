//! Nanoseconds a hand on one thread, and the ratios to the peers. An argument times only the rows that contain it.

use std::hint::black_box;

use mhing::{Distance, Hand, Rules};
use mhing_bench::deals::{Deal, MidGame, Row};
use mhing_bench::timing::Race;
use mhing_bench::{agreement, peers};

const HANDS: usize = 1_000_000;
/// shanten-dp gets the first of the same hands, since a million would take it many minutes in all.
const SLOW_HANDS: usize = 50_000;

/// What is compared, the slower row (the fastest, if it names several), the faster row, and the must and the aim.
const TARGETS: &[(&str, &str, &str, &str)] = &[
    ("batch, times the fastest peer", "distance, peer", "distance, batch", "≥ 6 | ≥ 10"),
    ("the same with AVX2", "distance, peer", "distance, avx2 batch", "| "),
    ("the same on the portable path", "distance, peer", "distance, portable batch", "| "),
    ("one call, times the fastest peer", "distance, peer", "distance, one call", "≥ 2 | ≥ 4"),
    ("the same on the portable path", "distance, peer", "distance, portable call", "| "),
    ("`unlimited` batch, of riichi's time", "distance, unlimited batch", "distance, batch", "≤ 1.5 | ≤ 1"),
    ("`boxed` batch, of riichi's time", "distance, boxed batch", "distance, batch", "≤ 1.5 | ≤ 1"),
    ("`unlimited` call, of riichi's time", "distance, unlimited call", "distance, one call", "≤ 1.5 | ≤ 1"),
    ("`boxed` call, of riichi's time", "distance, boxed call", "distance, one call", "≤ 1.5 | ≤ 1"),
    ("16 and 17 cards, of xiangting's time on 14", "distance, long call", "distance, peer xiangting", "≤ 1 | "),
    ("16 and 17 cards, of our call on 14", "distance, long call", "distance, one call", "| ≤ 2"),
    ("16 and 17 cards, of our batch on 14", "distance, long batch", "distance, batch", "| ≤ 2"),
    ("mid-game, times shanten-dp", "mid-game distance, peer", "mid-game distance, one call", "≥ 10 | ≥ 50"),
    ("useful cards, times xiangting", "useful, peer", "useful, one call", "≥ 8 | ≥ 15"),
    ("discard table, times xiangting", "discards, peer", "discards, one call", "≥ 10 | ≥ 20"),
    ("mid-game useful cards, times shanten-dp", "mid-game useful, peer", "mid-game useful, one call", "≥ 10 | ≥ 30"),
    ("`unlimited` useful cards, of riichi's time", "useful, unlimited", "useful, one call", "≤ 1.5 | "),
    ("`boxed` useful cards, of riichi's time", "useful, boxed", "useful, one call", "≤ 1.5 | "),
    ("`unlimited` discard table, of riichi's time", "discards, unlimited", "discards, one call", "≤ 1.5 | "),
    ("`boxed` discard table, of riichi's time", "discards, boxed", "discards, one call", "≤ 1.5 | "),
    (
        "`boxed` mid-game useful cards, of riichi's time",
        "mid-game useful, boxed",
        "mid-game useful, one call",
        "≤ 1.5 | ",
    ),
    ("batch, of the time to read the input", "distance, batch", "reading", "| "),
];

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    let times = Deal::ALL.map(|deal| measure(deal, &filter));
    println!("| ns a hand | random | half flush | full flush |\n|---|--:|--:|--:|");
    for (index, (name, _)) in times[0].iter().enumerate() {
        let [a, b, c] = [0, 1, 2].map(|deal| times[deal][index].1);
        println!("| {name} | {a:.1} | {b:.1} | {c:.1} |");
    }
    println!("\n| Ratio | random | half flush | full flush | must | aim |\n|---|--:|--:|--:|---|---|");
    for (name, over, under, targets) in TARGETS {
        let fastest = |deal: usize, prefix: &str| {
            times[deal].iter().filter(|(name, _)| name.starts_with(prefix)).map(|&(_, time)| time).reduce(f64::min)
        };
        if let [Some(a), Some(b), Some(c)] = [0, 1, 2].map(|deal| Some(fastest(deal, over)? / fastest(deal, under)?)) {
            println!("| {name} | {a:.2} | {b:.2} | {c:.2} | {targets} |");
        }
    }
}

fn hand(row: &[u8]) -> Hand {
    Hand::from_counts(row).unwrap()
}

fn batch<R: mhing::Row>(rules: &Rules) -> impl FnMut(&[R]) {
    let mut out = vec![Distance::default(); HANDS];
    move |rows| rules.distances(rows, black_box(&mut out)).unwrap()
}

fn measure(deal: Deal, filter: &str) -> Vec<(String, f64)> {
    let riichi = &Rules::riichi();
    let backends: Vec<_> = riichi.on_each_backend().collect();
    let [before, after] = [13, 14].map(|size| deal.rows(HANDS, size));
    let long: Vec<Row> =
        deal.rows(HANDS / 2, 16).into_iter().zip(deal.rows(HANDS / 2, 17)).flat_map(<[Row; 2]>::from).collect();
    let [game_before, game_after] = [13, 14].map(|size| deal.mid_game(HANDS, size));
    let with_jokers = [("unlimited", Rules::unlimited(), true), ("boxed", Rules::boxed(), false)]
        .map(|(name, rules, endless)| (name, rules, [13, 14].map(|size| deal.rows_with_jokers(HANDS, size, endless))));
    if filter.is_empty() {
        [&before, &after].into_iter().for_each(|rows| agreement::bare_hands(riichi, rows));
        [&game_before, &game_after].into_iter().for_each(|games| agreement::mid_game(riichi, &games[..SLOW_HANDS]));
    }

    let mut race = Race::default();
    race.batch("reading the input", &after, |rows| {
        black_box(rows.as_flattened().as_chunks().0.iter().fold(0, |sum, &word| sum ^ u64::from_ne_bytes(word)));
    });
    race.each("distance, peer riichienv-core", &after, |row| peers::riichienv(row, 4));
    race.each("distance, peer xiangting", &after, peers::xiangting);
    race.each("distance, peer shanten-dp", &after[..SLOW_HANDS], |row| peers::shanten_dp(row, &[4; 35]));
    race.batch(&format!("distance, batch ({})", backends[0].0), &after, batch(riichi));
    for (name, rules) in &backends[1..] {
        race.batch(&format!("distance, {name} batch"), &after, batch(rules));
    }
    race.each("distance, one call", &after, |row| riichi.distance(&hand(row)).unwrap());
    race.each("distance, portable call", &after, |row| backends[backends.len() - 1].1.distance(&hand(row)).unwrap());
    for (name, rules, [_, rows]) in &with_jokers {
        race.batch(&format!("distance, {name} batch"), rows, batch(rules));
        race.each(&format!("distance, {name} call"), rows, |row| rules.distance(&hand(row)).unwrap());
    }
    race.batch("distance, long batch", &long, batch(riichi));
    race.each("distance, long call", &long, |row| riichi.distance(&hand(row)).unwrap());

    race.each("useful, peer xiangting", &before, peers::xiangting_useful);
    race.each("useful, one call", &before, |row| riichi.useful(&hand(row)).unwrap());
    for (name, rules, [rows, _]) in &with_jokers {
        race.each(&format!("useful, {name}"), rows, |row| rules.useful(&hand(row)).unwrap());
    }
    let mut table = [(0, 0); 34];
    race.each("discards, peer xiangting", &after, |row| peers::xiangting_discards(row, black_box(&mut table)));
    race.each("discards, one call", &after, |row| riichi.discards(&hand(row)).unwrap());
    for (name, rules, [_, rows]) in &with_jokers {
        race.each(&format!("discards, {name}"), rows, |row| rules.discards(&hand(row)).unwrap());
    }

    let (slow_before, slow_after) = (&game_before[..SLOW_HANDS], &game_after[..SLOW_HANDS]);
    race.each("mid-game distance, peer shanten-dp", slow_after, |game| peers::shanten_dp(&game.hand, &game.limits));
    race.each("mid-game distance, one call", &game_after, |game| riichi.distance(&game.position()).unwrap());
    race.each("mid-game useful, peer shanten-dp", slow_before, |game| {
        peers::shanten_dp_useful(&game.hand, &game.limits)
    });
    race.each("mid-game useful, one call", &game_before, |game| riichi.useful(&game.position()).unwrap());
    race.each("mid-game useful, boxed", &game_before, |game: &MidGame| {
        with_jokers[1].1.useful(&game.position()).unwrap()
    });
    race.run(filter)
}
