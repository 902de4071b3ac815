use std::fmt::Debug;

use mhing::{Card, ChanceOptions, Error, ErrorKind, Hand, Preset, Rules, how_many};

use crate::support::{card, cards, position};

#[track_caller]
fn refused(result: Result<impl Debug, Error>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn bad_counts_are_named() {
    let mut row = [0; 34];
    refused(Hand::from_counts(&row), ErrorKind::HandSize, "no cards");
    refused(Hand::from_counts(&row[1..]), ErrorKind::Length, "33 counts");
    (row[0], row[4]) = (15, 255);
    refused(Hand::from_counts(&row), ErrorKind::HandSize, "255 for c5");
    refused(how_many(&["c1"; 14]), ErrorKind::HandSize, "14 cards");
    refused(how_many(&["1m"; 13]), ErrorKind::Notation, "\"1m\" at index 0");
}

#[test]
fn positions_that_the_deck_cannot_give_are_refused() {
    let riichi = |text| Rules::riichi().distance(&position(text));
    refused(riichi("11111m"), ErrorKind::Copies, "5 copies of c1");
    refused(riichi("1m [111m] / 1m"), ErrorKind::Copies, "in the hand, melds and seen");
    refused(riichi("1mj"), ErrorKind::Copies, "try --jokers");
    refused(Rules::sanma().distance(&position("2m")), ErrorKind::Copies, "c2 (2m) is not in");
    for meld in ["1m [135s]", "1m [123z]", "1m [89m1p]", "1m [1123s]", "1m [112s]"] {
        refused(riichi(meld), ErrorKind::Meld, "is no set");
    }
}

#[test]
fn questions_at_the_wrong_turn_are_refused() {
    refused(Rules::riichi().useful(&position("12m")), ErrorKind::HandSize, "discard first");
    refused(Rules::riichi().discards(&position("1m")), ErrorKind::HandSize, "about to draw");
    refused(position("12m").discard(card(5)), ErrorKind::NotHeld, "no c6");
}

#[test]
fn contradictory_switches_are_refused() {
    let kind = ErrorKind::Rules;
    refused(Rules::unlimited().with_jokers(4), kind, "finite deck");
    refused(Rules::unlimited().with_no_fifth_copy(), kind, "finite deck");
    refused(Rules::riichi().with_jokers(25), kind, "25 jokers");
    refused(Rules::riichi().with_wild(Card::JOKER), kind, "wild already");
    refused(Rules::sanma().with_wild(cards("5m")), kind, "c5 (5m) cannot be wild");
    refused(Rules::riichi().without(cards("characters dots bamboo honours")), kind, "every natural card");
    refused(Rules::riichi().with_shapes([]), kind, "no winning shape");
    refused("hong kong".parse::<Preset>(), kind, "use unlimited, boxed");
    refused(ChanceOptions::default().with_draws(41), ErrorKind::Range, "41 draws");
}
