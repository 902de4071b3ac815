//! Plays one seeded shuffle to its end.
//!
//! A game never draws its winning card. At each draw it banks the chance of doing so, and plays on with one of the other
//! cards for the rest. That wins as much on average as a real game, with far less spread.

use fastrand::Rng;
use mhing::{Card, CardSet, Circumstances, Condition, Error, Position, Rules, Situation, Unit};

use crate::groups::{Group, wall};

pub struct Game<'a> {
    pub group: &'a Group,
    seed: u64,
    pub start: Situation,
    /// Whether only a legal win counts, for its points.
    pub is_for_points: bool,
}

impl<'a> Game<'a> {
    pub fn for_any_win(group: &'a Group, seed: u64) -> Game<'a> {
        Game { group, seed, start: group.start(seed).into(), is_for_points: false }
    }

    /// Riichi and sanma have one indicator, and a closed hand may win with riichi.
    pub fn for_points(group: &'a Group, seed: u64, with_riichi: bool) -> Game<'a> {
        let (position, mut circumstances) = (group.start(seed), Circumstances::NONE.with(Condition::SelfDrawn));
        if group.rules.unit() == Some(Unit::Han) {
            let is_natural = |card: &Card| card.index() < 34 && !group.rules.wild().contains(*card);
            let naturals: Vec<Card> = wall(&group.rules, &position).into_iter().filter(is_natural).collect();
            circumstances =
                circumstances.with_indicators(Rng::with_seed(seed.reverse_bits()).choice(naturals)).unwrap();
            if with_riichi && position.melds().is_empty() {
                circumstances = circumstances.with(Condition::Riichi);
            }
        }
        Game { group, seed, start: Situation::new(position, circumstances).unwrap(), is_for_points: true }
    }

    pub fn rules(&self) -> &'a Rules {
        &self.group.rules
    }

    /// The cards that would win, each with its prize.
    fn wins(&self, waiting: &Situation) -> Vec<(Card, u32)> {
        let is_ready = self.rules().distance(waiting).unwrap().draws() == Some(1);
        let finishing = if is_ready { self.rules().useful(waiting).unwrap() } else { CardSet::EMPTY };
        let prize = |card| {
            let won = situate(waiting.position().draw(card).unwrap(), waiting.circumstances().with_win(card));
            let score = self.rules().score(&won).unwrap();
            score.is_legal().then(|| (card, score.points()))
        };
        finishing.iter().filter_map(|card| if self.is_for_points { prize(card) } else { Some((card, 1)) }).collect()
    }
}

/// Joins the circumstances to a position whose seen cards have their indicators already.
fn situate(position: Position, circumstances: Circumstances) -> Situation {
    let mut seen = [0; 35];
    position.seen().for_each(|card| seen[card.index()] += 1);
    circumstances.indicators().for_each(|card| seen[card.index()] -= 1);
    let bare = Position::new(*position.hand()).with_seen_counts(&seen).unwrap();
    Situation::new(position.melds().iter().copied().try_fold(bare, Position::with_meld).unwrap(), circumstances)
        .unwrap()
}

/// The situation after a draw or a discard.
pub fn changed(situation: &Situation, change: impl Fn(&Position) -> Result<Position, Error>) -> Situation {
    situate(change(situation.position()).unwrap(), *situation.circumstances())
}

/// One discard, and the draw after it.
pub struct Turn {
    /// After the discard.
    pub waiting: Situation,
    /// The draws to come, this one included.
    pub draws: usize,
    /// The chance that the game has not been won before.
    pub unwon: f64,
    /// The chance of each win by this draw, with its prize.
    pub wins: Vec<(f64, u32)>,
    /// The card that the game goes on with, if it does.
    pub drawn: Option<Card>,
}

impl Turn {
    pub fn winning(&self) -> f64 {
        self.wins.iter().map(|(chance, _)| chance).sum()
    }
}

/// `choose` is given a situation and the draws to come, and names the discard.
pub fn play(game: &Game, mut choose: impl FnMut(&Situation, usize) -> Card) -> Vec<Turn> {
    let (rules, mut situation, mut shuffle) = (game.rules(), game.start, Rng::with_seed(!game.seed));
    let mut wall: Vec<_> = wall(rules, situation.position()).into_iter().map(Some).collect();
    let (mut turns, mut unwon) = (Vec::new(), 1.0);
    for draws in (1..=game.group.draws).rev() {
        if rules.distance(&situation).unwrap().draws().is_none_or(|distance| usize::from(distance) > draws) {
            break;
        }
        let discard = choose(&situation, draws);
        let waiting = changed(&situation, |position| position.discard(discard));
        let (left, wins) = (rules.left(&waiting).unwrap(), game.wins(&waiting));
        let others = left.cards() - wins.iter().map(|&(card, _)| card).collect();
        let chance = |card: Card| f64::from(left.total(card.into())) / f64::from(left.total(left.cards()));
        // Each draw has its own order of places in the wall, so two ways of playing draw alike wherever they can.
        let mut places = shuffle.fork();
        let place = (!others.is_empty()).then(|| {
            let is_other = |&place: &usize| wall[place].is_some_and(|card| others.contains(card));
            std::iter::repeat_with(|| places.usize(..wall.len())).find(is_other).unwrap()
        });
        let (drawn, wins) =
            (place.and_then(|place| wall[place]), wins.iter().map(|&(card, prize)| (chance(card), prize)));
        let turn = Turn { waiting, draws, unwon, wins: wins.collect(), drawn };
        unwon *= 1.0 - turn.winning();
        turns.push(turn);
        let (Some(place), Some(card)) = (place, drawn) else { break };
        wall[place].take_if(|_| left.of(card).is_some());
        situation = changed(&waiting, |position| position.draw(card));
    }
    turns
}
