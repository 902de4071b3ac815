//! Seeded hands, each dealt from its own shuffle.

use fastrand::Rng;
use mhing::{Card, Hand, Meld, Position};

pub type Row = [u8; 34];

#[derive(Clone, Copy)]
pub enum Deal {
    Random,
    HalfFlush,
    FullFlush,
}

impl Deal {
    pub const ALL: [Deal; 3] = [Deal::Random, Deal::HalfFlush, Deal::FullFlush];

    /// One hand, from four copies of the kinds that this deal uses, or from endless copies.
    fn hand(self, rng: &mut Rng, size: usize, endless: bool) -> Row {
        let (suit, mut row) = (9 * rng.usize(..3), [0; 34]);
        for _ in 0..size {
            loop {
                let kind = match self {
                    Deal::Random => rng.usize(..34),
                    Deal::FullFlush => suit + rng.usize(..9),
                    Deal::HalfFlush => match rng.usize(..16) {
                        rank @ 0..9 => suit + rank,
                        honour => 18 + honour,
                    },
                };
                if endless || rng.u8(..4) >= row[kind] {
                    row[kind] += 1;
                    break;
                }
            }
        }
        row
    }

    pub fn rows(self, count: usize, size: usize) -> Vec<Row> {
        let mut rng = Rng::with_seed(size as u64);
        (0..count).map(|_| self.hand(&mut rng, size, false)).collect()
    }

    /// Hands with 0 to 6 jokers, each number equally often.
    pub fn rows_with_jokers(self, count: usize, size: usize, endless: bool) -> Vec<[u8; 35]> {
        let mut rng = Rng::with_seed(size as u64);
        let row = |_| {
            let jokers = rng.u8(..=6);
            let natural = self.hand(&mut rng, size - usize::from(jokers), endless);
            std::array::from_fn(|kind| natural.get(kind).copied().unwrap_or(jokers))
        };
        (0..count).map(row).collect()
    }

    /// Positions with 0 to 3 melds and 20 to 70 seen cards. `size` counts three cards for each meld.
    pub fn mid_game(self, count: usize, size: usize) -> Vec<MidGame> {
        let mut rng = Rng::with_seed(size as u64);
        (0..count).map(|_| MidGame::new(self, &mut rng, size)).collect()
    }
}

/// A position as a game server would hold it.
pub struct MidGame {
    pub hand: Row,
    pub seen: Row,
    pub melds: [Option<Meld>; 3],
    /// The copies held or left, as shanten-dp takes them.
    pub limits: [u8; 35],
}

impl MidGame {
    fn new(deal: Deal, rng: &mut Rng, size: usize) -> MidGame {
        let count = rng.usize(..=3);
        let hand = deal.hand(rng, size - 3 * count, false);
        let (mut limits, mut melds, mut seen) = ([4; 35], [None; 3], [0; 34]);
        for meld in &mut melds[..count] {
            while meld.is_none() {
                let first = rng.usize(..34);
                let kinds =
                    if first < 27 && first % 9 < 7 && rng.bool() { [first, first + 1, first + 2] } else { [first; 3] };
                let needed = if kinds[1] == first { 3 } else { 1 };
                if kinds.iter().all(|&kind| limits[kind] >= hand[kind] + needed) {
                    kinds.iter().for_each(|&kind| limits[kind] -= 1);
                    *meld = Meld::new(&kinds.map(card)).ok();
                }
            }
        }
        let mut wall: Vec<usize> = (0..34).flat_map(|kind| vec![kind; (limits[kind] - hand[kind]).into()]).collect();
        rng.shuffle(&mut wall);
        for &kind in &wall[..rng.usize(20..=70)] {
            seen[kind] += 1;
            limits[kind] -= 1;
        }
        MidGame { hand, seen, melds, limits }
    }

    #[inline]
    pub fn position(&self) -> Position {
        let position = Position::new(Hand::from_counts(&self.hand).unwrap()).with_seen_counts(&self.seen).unwrap();
        self.melds.iter().flatten().copied().try_fold(position, Position::with_meld).unwrap()
    }
}

pub fn card(kind: usize) -> Card {
    Card::from_index(kind).unwrap()
}
