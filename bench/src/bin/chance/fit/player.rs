//! Plays as one who asks again after every draw, to find what hands are really worth to such a player.
//!
//! The plan chooses each discard by the guess. A player who asks chooses by looking ahead from each, and so wins more.
//! The guess must stand for that player, or every figure would be too low.

use fastrand::Rng;
use mhing::fitting::{Examiner, FEATURES, Guess, Lesson, PaceNetwork};
use mhing::{Card, Position, Rules};

/// The player looks ahead from this many discards: the best by their guesses, if those have this part of the best's.
const MOST_WEIGHED: usize = 4;
const LEAST_PART: f64 = 0.8;
/// A game ends here, since a network that is still far off may lead it in circles.
const MOST_DRAWS: usize = 60;

/// A number for each game of `HASTES`.
pub type ByHaste = [f64; 3];

/// A hand that was weighed.
pub struct Weighed {
    pub features: [f32; FEATURES],
    pub guess: Guess,
    /// The chance of a win, by looking ahead and then by what came of the game.
    pub wins: ByHaste,
}

impl Weighed {
    fn new(lesson: &Lesson) -> Weighed {
        Weighed { features: lesson.features, guess: lesson.guess, wins: wins(lesson) }
    }
}

fn wins(lesson: &Lesson) -> ByHaste {
    lesson.ahead.gains.map(|gain| gain.wins)
}

/// A card that does not win, and what looking ahead made of it.
struct Draw {
    card: Card,
    expected: ByHaste,
    /// Its part of the hand's wins in each game, over the chance with which it was picked.
    weights: ByHaste,
}

/// One of the cards left, each as often as its part of the hand's worth, or none for the part that is won at once.
fn draw(rules: &Rules, waiting: &Position, lesson: &Lesson, rng: &mut Rng) -> Option<Draw> {
    let (left, ahead) = (rules.left(waiting).unwrap(), &lesson.ahead);
    let others = left.cards() - rules.useful(waiting).unwrap().iter().filter(|_| lesson.guess.distance == 1).collect();
    let expected = |card: Card| {
        let kept = ahead.branches.iter().find(|branch| branch.drawn == card && branch.part > 0.0);
        kept.map_or(wins(lesson), |branch| branch.guess.gains().map(|gain| gain.wins))
    };
    let part = |card: Card, game: usize| {
        expected(card)[game] * f64::from(left.total(card.into())) / f64::from(left.total(left.cards()))
    };
    let sums = [0, 1, 2].map(|game| ahead.payout.wins + others.iter().map(|card| part(card, game)).sum::<f64>());
    let mut rest = rng.f64() * sums[0];
    let card = others.iter().find(|&card| {
        rest -= part(card, 0);
        rest < 0.0
    })?;
    let weights = [0, 1, 2].map(|game| part(card, game) / sums[game] / (part(card, 0) / sums[0]));
    Some(Draw { card, expected: expected(card), weights })
}

/// The hands that were weighed against each other at each turn of one game, with the wins that the game showed.
pub fn play(rules: &Rules, mut waiting: Position, network: &PaceNetwork, rng: &mut Rng) -> Vec<Vec<Weighed>> {
    let examiner = Examiner::new(rules, &waiting).unwrap();
    let Some(mut lesson) = examiner.lesson(&waiting, network).unwrap() else { return Vec::new() };
    let (mut first, mut turns) = (Weighed::new(&lesson), Vec::new());
    while let Some(draw) = draw(rules, &waiting, &lesson, rng).filter(|_| turns.len() < MOST_DRAWS) {
        let drawn = waiting.draw(draw.card).unwrap();
        let mut guesses = examiner.guesses(&drawn, network).unwrap();
        let worth = |guess: &Guess| guess.gains()[0].wins;
        guesses.sort_by(|a, b| worth(&b.1).total_cmp(&worth(&a.1)));
        let close =
            guesses.iter().take(MOST_WEIGHED).filter(|(_, guess)| worth(guess) >= LEAST_PART * worth(&guesses[0].1));
        // In the plan's game, a card that is thrown straight back changes nothing.
        let after = |card| {
            let position = drawn.discard(card).unwrap();
            Some(if card == draw.card {
                (lesson.clone(), waiting)
            } else {
                (examiner.lesson(&position, network).unwrap()?, position)
            })
        };
        let weighed: Vec<_> = close.filter_map(|&(card, _)| after(card)).collect();
        let hands: Vec<_> = weighed.iter().map(|(lesson, _)| Weighed::new(lesson)).collect();
        let Some(best) = weighed.into_iter().max_by(|a, b| wins(&a.0)[0].total_cmp(&wins(&b.0)[0])) else { break };
        (lesson, waiting) = best;
        turns.push((draw, wins(&lesson), hands));
    }
    // How much better the game went than looking ahead had expected. The hands that were not kept share in that.
    let (mut ratios, mut all) = ([1.0; 3], Vec::new());
    let correct =
        |hand: &mut Weighed, ratios: ByHaste| hand.wins = [0, 1, 2].map(|game| hand.wins[game] * ratios[game]);
    for (Draw { expected, weights, .. }, found, mut hands) in turns.into_iter().rev() {
        hands.iter_mut().for_each(|hand| correct(hand, ratios));
        all.push(hands);
        ratios = [0, 1, 2].map(|game| 1.0 + weights[game] * (ratios[game] * found[game] / expected[game] - 1.0));
    }
    correct(&mut first, ratios);
    all.push(vec![first]);
    all
}
