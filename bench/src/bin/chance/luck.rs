//! Takes the luck of the draws out of a game's result.
//!
//! A draw's luck is the rough gain of the hand that it gave, less the mean over all that could have come. It is 0 on
//! average however rough that gain is, so taking it away narrows the error and moves no mean.

use mhing::fitting::{Branch, Examiner, FITTED, Gain, Guess, Lookahead, fitted};

use crate::game::{Game, Turn};

/// What a game won, less its luck.
pub struct Outcome {
    pub gain: Gain,
    /// The points, if no hand pays more than [`CAP`].
    pub capped: f64,
}

pub const CAP: u32 = 512;

pub fn outcome(game: &Game, turns: &[Turn]) -> Outcome {
    let mut outcome = Outcome { gain: Gain::ZERO, capped: 0.0 };
    for turn in turns {
        let examiner = Examiner::new(game.rules(), turn.waiting.position()).unwrap();
        let ahead = match game.rules().unit().filter(|_| game.is_for_points) {
            Some(unit) => examiner.look_for_points(&turn.waiting, fitted(unit)).unwrap().map(|(ahead, _)| ahead),
            None => examiner.lesson(turn.waiting.position(), &FITTED).unwrap().map(|lesson| lesson.ahead),
        };
        let gain = |cap: u32| {
            let won = turn.wins.iter().map(|&(wins, prize)| Gain { points: wins * f64::from(prize.min(cap)), wins });
            let luck = ahead.as_ref().map_or(Gain::ZERO, |ahead| luck(ahead, turn, cap.into()));
            (won.sum::<Gain>() + luck * (turn.winning() - 1.0)) * turn.unwon
        };
        outcome.gain += gain(u32::MAX);
        outcome.capped += gain(CAP).points;
    }
    outcome
}

fn luck(ahead: &Lookahead, turn: &Turn, cap: f64) -> Gain {
    let Some(drawn) = turn.drawn else { return Gain::ZERO };
    let curves: Vec<_> =
        ahead.branches.iter().map(|branch| (branch, by_draw(&branch.guess, turn.draws, cap))).collect();
    // What keeping a card gains over throwing it back, with these draws to come.
    let lead = |curve: &[Gain], draws: usize, staying: Gain| {
        if curve[draws].points > staying.points { curve[draws] + staying * -1.0 } else { Gain::ZERO }
    };
    let mean_lead =
        |draws, staying| curves.iter().map(|(branch, curve)| lead(curve, draws, staying) * branch.share).sum::<Gain>();
    let payout = Gain { points: ahead.payout.points.min(cap * ahead.payout.wins), ..ahead.payout };
    let staying = (0..turn.draws - 1)
        .fold(Gain::ZERO, |staying, draws| payout + staying * (1.0 - payout.wins) + mean_lead(draws, staying));
    let own = curves.iter().find(|(Branch { drawn: card, .. }, _)| *card == drawn);
    let own = own.map_or(Gain::ZERO, |(_, curve)| lead(curve, turn.draws - 1, staying));
    own + mean_lead(turn.draws - 1, staying) / (turn.winning() - 1.0)
}

/// A guess's gain with 0 draws to come, 1 and more.
fn by_draw(guess: &Guess, draws: usize, cap: f64) -> Vec<Gain> {
    let ([winning, nearing], mut from_distance) = (guess.shares(), vec![0.0; usize::from(guess.distance) + 2]);
    from_distance[0] = 1.0;
    let next = |_| {
        let [direct, by_detour] = *from_distance.last_chunk().unwrap();
        let wins = direct + guess.detour * (by_detour - direct);
        for distance in (1..from_distance.len()).rev() {
            let share = if distance == 1 { winning } else { nearing };
            from_distance[distance] += share.min(1.0) * (from_distance[distance - 1] - from_distance[distance]);
        }
        Gain { points: wins * guess.prize.min(cap), wins }
    };
    (0..draws).map(next).collect()
}
