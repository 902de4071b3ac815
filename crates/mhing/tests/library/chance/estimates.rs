//! Whether estimates are right.

use mhing::fitting::{Examiner, FITTED, PaceNetwork};
use mhing::{Position, Rules};

use super::{options, sample};
use crate::support::position;

fn chance(rules: &Rules, text: &str, draws: usize) -> f64 {
    rules.chance(&position(text), options(draws)).unwrap().chance()
}

#[test]
fn estimates_are_near_the_exact_value_where_both_are_within_reach() {
    for (rules, text, draws) in
        [(Rules::unlimited(), "1358m", 5), (Rules::riichi(), "13m456p789s11122z", 4), (Rules::boxed(), "2357mj", 4)]
    {
        let exact = rules.chance(&position(text), options(draws).with_exact()).unwrap();
        let estimate = rules.chance(&position(text), options(draws)).unwrap();
        assert!(exact.is_exact() && !estimate.is_exact(), "{text}");
        assert!((estimate.chance() - exact.chance()).abs() < 0.01, "{text}: {estimate:?} and {exact:?}");
    }
}

/// "Most useful cards" wins this hand half the time.
#[test]
fn a_dead_wait_is_broken_up() {
    let found = chance(&Rules::riichi(), "123m456p789s1122z / 1122z", 18);
    assert!((0.49..0.53).contains(&found), "{found}");
}

#[test]
fn a_dead_honour_is_thrown() {
    let chance = Rules::riichi().chance(&position("788m45578p13456s1z / 111z"), options(12)).unwrap();
    let honour = chance.discards().iter().find(|discard| discard.card() == "1z".parse().unwrap()).unwrap();
    assert!(honour.is_about_equal(), "{chance:?}");
}

/// These change with the method and with the weights, but not with the processor.
#[test]
fn figures_are_the_same_on_every_machine() {
    let pinned = [
        (Rules::riichi(), "257m1668p7s445667z", 18, 0.145_288_076_385_044_23),
        (Rules::riichi(), "45m24677p368s [111z] / 179m2359p1123447799s233444566667777z", 12, 0.204_896_165_568_933_42),
        (Rules::boxed(), "1479m258p369s123zj", 18, 0.969_405_068_452_679_6),
        (Rules::unlimited(), "13579m2468p1159s", 40, 0.896_078_733_679_173_6),
    ];
    let found = pinned.each_ref().map(|(rules, text, draws, _)| chance(rules, text, *draws));
    assert!(found.iter().zip(&pinned).all(|(found, (.., pinned))| (found - pinned).abs() < 1e-12), "{found:?}");
}

/// How far guesses are from what looking ahead finds, as a part of that: with its sign, and without.
fn misfit(network: &PaceNetwork, hands: &[(Rules, Position)]) -> [f64; 2] {
    let lesson = |(rules, hand): &(Rules, Position)| Examiner::new(rules, hand).unwrap().lesson(hand, network).unwrap();
    let lessons = hands.iter().filter_map(lesson);
    let errors: Vec<f64> =
        lessons.map(|lesson| lesson.guess.gains()[0].wins / lesson.ahead.gains[0].wins - 1.0).collect();
    [errors.iter().sum(), errors.iter().map(|error| error.abs()).sum()].map(|sum: f64| sum / errors.len() as f64)
}

#[test]
fn the_fitted_guess_agrees_with_looking_ahead_and_a_wrong_one_does_not() {
    let after_best = |(rules, position): (Rules, Position)| {
        let after = position.discard(rules.discards(&position).unwrap()[0].card()).unwrap();
        (rules, after)
    };
    let hands: Vec<_> = sample(300, 10).map(after_best).collect();
    let fits = |[lean, spread]: [f64; 2]| lean.abs() < 0.03 && spread < 0.05;
    assert!(fits(misfit(&FITTED, &hands)), "{:?}", misfit(&FITTED, &hands));
    for times in [0.9, 1.1] {
        let wrong =
            PaceNetwork { outputs: FITTED.outputs.map(|weights| weights.map(|weight| weight * times)), ..FITTED };
        assert!(!fits(misfit(&wrong, &hands)), "{times}: {:?}", misfit(&wrong, &hands));
    }
}
