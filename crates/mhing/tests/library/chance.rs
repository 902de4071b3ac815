use mhing::{Chance, ChanceOptions, Distance, ErrorKind, Position, Rules};

use crate::support::cases::Case;
use crate::support::{card, position, rounds};

fn options(draws: usize) -> ChanceOptions {
    ChanceOptions::default().with_draws(draws as u32).unwrap()
}

/// The definition, with no pruning and no memory. Of the engine it asks only whether a hand is finished.
fn unpruned(case: &Case, position: &Position, draws: usize) -> f64 {
    let (rules, hand) = (&case.game.rules, position.hand());
    if !hand.has_drawn() {
        let left = rules.left(position).unwrap();
        let weight = |kind| f64::from(left.of(card(kind)).unwrap_or(1));
        let total: f64 = (0..35).map(weight).sum();
        let after = |kind| weight(kind) / total * unpruned(case, &position.draw(card(kind)).unwrap(), draws - 1);
        return (0..35).filter(|&kind| draws > 0 && weight(kind) > 0.0).map(after).sum();
    }
    if rules.distance(position).unwrap() == Distance::FINISHED {
        return 1.0;
    }
    let held = (0..35).map(card).filter(|&card| draws > 0 && hand.count(card) > 0);
    held.map(|card| unpruned(case, &position.discard(card).unwrap(), draws)).fold(0.0, f64::max)
}

#[test]
fn exact_chances_equal_an_unpruned_search() {
    for seed in rounds(100) {
        let case = Case::random(seed, &[1, 2, 4, 5, 7, 8, 13, 14]);
        // As many draws as the unpruned search can afford.
        let kinds = (0..35).filter(|&kind| case.left(kind) > 0).count();
        let draws =
            (2..=6).take_while(|&draws| (kinds * (case.size() + 1).min(6)).pow(draws) < 1_500_000).last().unwrap()
                as usize;
        let start = case.position();
        let chance = case.game.rules.chance(&start, options(draws).with_exact()).unwrap();
        assert!(chance.is_exact(), "{case}");
        for (draws, found) in (1..).zip(chance.by_draw()) {
            assert!((found - unpruned(&case, &start, draws)).abs() < 1e-12, "{draws} draws: {case}");
        }
        if let Some(discard) = chance.discards().get(1).filter(|discard| discard.is_exact()) {
            let expected = unpruned(&case, &start.discard(discard.card()).unwrap(), draws);
            assert!((discard.chance() - expected).abs() < 1e-12, "{case}");
        }
    }
}

fn check_curve(by_draw: &[f64], distance: Distance, case: &Case) {
    assert!(by_draw.is_sorted() && by_draw.iter().all(|chance| (0.0..=1.0).contains(chance)), "{by_draw:?}: {case}");
    let too_few = distance.draws().map_or(by_draw.len(), |draws| usize::from(draws).saturating_sub(1));
    assert!(by_draw.iter().take(too_few).all(|&chance| chance == 0.0), "{by_draw:?}: {case}");
}

#[test]
fn every_chance_is_a_chance_that_never_falls_and_repeats() {
    for seed in rounds(500) {
        let case = Case::random(seed, &[1, 2, 4, 5, 8, 10, 13, 14, 14, 16, 17]);
        let (rules, position, draws) = (&case.game.rules, case.position(), 4 + seed as usize % 37);
        let ask = || -> Chance { rules.chance(&position, options(draws).with_effort(1).unwrap()).unwrap() };
        let chance = ask();
        assert_eq!((chance.by_draw().len(), &chance), (draws, &ask()), "{case}");
        check_curve(chance.by_draw(), rules.distance(&position).unwrap(), &case);
        assert!(chance.discards().is_sorted_by(|a, b| a.chance() > b.chance() - 1e-6), "{case}");
        for discard in chance.discards() {
            check_curve(discard.by_draw(), rules.distance(&position.discard(discard.card()).unwrap()).unwrap(), &case);
        }
    }
}

#[test]
fn estimates_are_near_the_exact_value_where_both_are_within_reach() {
    for (rules, text, draws) in
        [(Rules::unlimited(), "1358m", 5), (Rules::riichi(), "13m456p789s11122z", 4), (Rules::boxed(), "2357mj", 4)]
    {
        let exact = rules.chance(&position(text), options(draws).with_exact()).unwrap();
        let estimate = rules.chance(&position(text), options(draws).with_effort(1).unwrap()).unwrap();
        assert!(exact.is_exact() && !estimate.is_exact(), "{text}");
        assert!((estimate.chance() - exact.chance()).abs() < 0.02, "{text}: {estimate:?} and {exact:?}");
    }
}

#[test]
fn the_exact_value_is_refused_out_of_reach_unless_the_hand_has_won() {
    let ask = |text| Rules::riichi().chance(&position(text), options(18).with_exact());
    assert_eq!(ask("234578m1689p357s1z").unwrap_err().kind(), ErrorKind::OutOfReach);
    let won = ask("234m456p789s11122z").unwrap();
    assert_eq!((won.chance(), won.is_exact(), won.discards()[0].is_exact()), (1.0, true, false));
}
