//! The kinds of position that games start from.

use fastrand::Rng;
use mhing::{Card, CardSet, Distance, Hand, Meld, Position, Preset, Rules};
use mhing_bench::deals::card;

/// The cards that three other players discard between two turns.
const SEEN_EACH_TURN: usize = 3;

#[derive(Clone, Copy)]
pub enum Stage {
    Dealt,
    /// After 4 to 9 turns of "most useful cards", with this many melds.
    Middle {
        melds: usize,
    },
    /// Ready, until every winning card was seen.
    DeadWait,
    /// As `Middle`, and then all but this many cards were seen.
    CardsLeft(usize),
}

pub struct Group {
    pub name: &'static str,
    pub rules: Rules,
    pub stage: Stage,
    /// The draws still to come.
    pub draws: usize,
    pub games: u64,
}

fn group(name: &'static str, rules: Rules, stage: Stage, draws: usize, games: u64) -> Group {
    Group { name, rules, stage, draws, games }
}

/// The first is the one whose gain has a target.
pub fn played_out() -> Vec<Group> {
    let wild = Rules::mahjong().with_wild(card(33)).unwrap();
    let void_suit = Rules::new(Preset::Sichuan).avoiding((9..18).map(card).collect::<CardSet>()).unwrap();
    let middle = |melds| Stage::Middle { melds };
    vec![
        group("`riichi`, dealt", Rules::riichi(), Stage::Dealt, 17, 600),
        group("`boxed`, dealt", Rules::boxed(), Stage::Dealt, 17, 150),
        group("`unlimited`, dealt", Rules::unlimited(), Stage::Dealt, 17, 100),
        group("`sanma`, dealt", Rules::sanma(), Stage::Dealt, 17, 100),
        group("`mcr`, dealt", Rules::new(Preset::Mcr), Stage::Dealt, 17, 50),
        group("`sichuan`, a void suit, mid-game", void_suit, middle(0), 10, 100),
        group("`riichi`, mid-game", Rules::riichi(), middle(0), 10, 200),
        group("`riichi`, two melds", Rules::riichi(), middle(2), 10, 200),
        group("`riichi`, dead wait", Rules::riichi(), Stage::DeadWait, 10, 200),
        group("`riichi`, 30 cards left", Rules::riichi(), Stage::CardsLeft(30), 10, 50),
        group("`riichi`, 16 cards left", Rules::riichi(), Stage::CardsLeft(16), 8, 20),
        group("`boxed`, mid-game", Rules::boxed(), middle(0), 8, 150),
        group("`mahjong`, wild, one meld", wild, middle(1), 8, 150),
    ]
}

/// Those that are dealt have targets for their gain, but for `unlimited` and `sanma`.
pub fn for_points() -> Vec<Group> {
    let (middle, mcr) = (|melds| Stage::Middle { melds }, Rules::new(Preset::Mcr));
    vec![
        group("`riichi`, dealt", Rules::riichi(), Stage::Dealt, 17, 160),
        group("`boxed`, dealt", Rules::boxed(), Stage::Dealt, 17, 50),
        group("`mcr`, dealt", mcr.clone(), Stage::Dealt, 17, 50),
        group("`sanma`, dealt", Rules::sanma(), Stage::Dealt, 17, 15),
        group("`unlimited`, dealt", Rules::unlimited(), Stage::Dealt, 17, 15),
        group("`riichi`, mid-game", Rules::riichi(), middle(0), 10, 40),
        group("`riichi`, one meld", Rules::riichi(), middle(1), 10, 40),
        group("`boxed`, mid-game", Rules::boxed(), middle(0), 6, 40),
        group("`mcr`, one meld", mcr, middle(1), 10, 40),
    ]
}

/// Positions that get an estimate, though the exact search can solve them.
pub fn solvable() -> Vec<Group> {
    vec![
        group("`riichi`, mid-game", Rules::riichi(), Stage::Middle { melds: 0 }, 4, 60),
        group("`riichi`, three melds", Rules::riichi(), Stage::Middle { melds: 3 }, 4, 60),
        group("`riichi`, dead wait", Rules::riichi(), Stage::DeadWait, 4, 40),
        group("`riichi`, 14 cards left", Rules::riichi(), Stage::CardsLeft(14), 6, 60),
        group("`boxed`, two melds", Rules::boxed(), Stage::Middle { melds: 2 }, 4, 40),
    ]
}

impl Group {
    /// A position that has just drawn, is not finished and can still win in time.
    pub fn start(&self, seed: u64) -> Position {
        let mut rng = Rng::with_seed(seed);
        let is_open = |position: &Position| {
            let distance = self.rules.distance(position).unwrap().draws();
            distance.is_some_and(|distance| (1..=self.draws).contains(&distance.into()))
        };
        std::iter::repeat_with(|| self.try_start(&mut rng)).flatten().find(is_open).unwrap()
    }

    fn try_start(&self, rng: &mut Rng) -> Option<Position> {
        let (melds, turns) = match self.stage {
            Stage::Dealt => (0, 0),
            Stage::Middle { melds } => (melds, rng.usize(4..=9)),
            Stage::DeadWait => (0, 12),
            Stage::CardsLeft(_) => (0, rng.usize(4..=9)),
        };
        let mut position = self.deal(rng, melds)?;
        for _ in 0..turns {
            if self.rules.distance(&position).unwrap() == Distance::FINISHED {
                return None;
            }
            let best = self.rules.discards(&position).unwrap()[0];
            position = position.discard(best.card()).unwrap();
            if matches!(self.stage, Stage::DeadWait) && best.distance().draws() == Some(1) {
                let winning = wall(&self.rules, &position).into_iter().filter(|&card| best.useful().contains(card));
                return self.draw(rng, position.with_seen(winning).unwrap());
            }
            position = self.see(rng, position, |_| SEEN_EACH_TURN);
            position = self.draw(rng, position)?;
        }
        match self.stage {
            Stage::DeadWait => None,
            Stage::CardsLeft(left) => Some(self.see(rng, position, |all| all.saturating_sub(left))),
            _ => Some(position),
        }
    }

    fn deal(&self, rng: &mut Rng, melds: usize) -> Option<Position> {
        let mut deck: Vec<Card> =
            CardSet::ALL.iter().flat_map(|card| vec![card; self.rules.copies(card).unwrap_or(100).into()]).collect();
        rng.shuffle(&mut deck);
        let mut position = Position::new(Hand::from_cards(deck[..14 - 3 * melds].to_vec()).unwrap());
        for _ in 0..melds {
            let first = rng.usize(..34);
            let step = usize::from(first < 27 && first % 9 < 7 && rng.bool());
            position = position.with_meld(Meld::new(&[0, 1, 2].map(|place| card(first + place * step))).ok()?).ok()?;
        }
        self.rules.left(&position).is_ok().then_some(position)
    }

    fn draw(&self, rng: &mut Rng, position: Position) -> Option<Position> {
        position.draw(rng.choice(wall(&self.rules, &position))?).ok()
    }

    fn see(&self, rng: &mut Rng, position: Position, how_many: impl Fn(usize) -> usize) -> Position {
        let mut wall = wall(&self.rules, &position);
        rng.shuffle(&mut wall);
        position.with_seen(wall[..how_many(wall.len())].iter().copied()).unwrap()
    }
}

/// Every copy that is left, or one of each kind for an endless deck.
pub fn wall(rules: &Rules, position: &Position) -> Vec<Card> {
    let left = rules.left(position).unwrap();
    left.cards().iter().flat_map(|card| vec![card; left.total(card.into()) as usize]).collect()
}
