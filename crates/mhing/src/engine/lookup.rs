//! The standard shape from the tables, as if every kind in the deck were plentiful.

use super::layout::{LOOSE_WEIGHTS, MARK};
use super::problem::Best;
use super::tables::{Loose, Tables};
use crate::card::FIRST_HONOUR;
use crate::counts::Counts;
use crate::{Card, CardSet};

/// A hand's natural cards as table keys. At most 7 of a kind may be held, or 6 if wanted kinds are asked for.
#[derive(Clone, Copy)]
pub(crate) struct Lookup {
    tables: &'static Tables,
    suits: [u32; 3],
    /// The digits of the seven honours, then those of the 1 and the 9 of characters if they are loose.
    loose: u32,
    loose_characters: bool,
    sets: usize,
}

/// A suit's class now, and after a draw of each rank.
#[derive(Clone, Copy)]
struct Suit {
    class: u8,
    next: [u8; 9],
}

/// A [`Lookup`] with the part of the work that its discards share.
pub(crate) struct Ahead {
    lookup: Lookup,
    suits: [Suit; 3],
    loose: Loose,
}

impl Lookup {
    #[inline(always)]
    pub(crate) fn new(tables: &'static Tables, loose_characters: bool, held: &Counts, sets: usize) -> Lookup {
        let [mut characters, dots, bamboo, mut loose] = held.octal();
        if loose_characters {
            loose |= (characters & 7) << 21 | characters & 7 << 24;
            characters = 0;
        }
        Lookup { tables, suits: [characters, dots, bamboo], loose, loose_characters, sets }
    }

    #[inline(always)]
    pub(crate) fn best<const WANTED: bool>(&self) -> Best {
        if WANTED {
            return self.ahead().best();
        }
        let (tables, [a, b, c]) = (self.tables, self.suits);
        let classes = [tables.class(a), tables.class(b), tables.class(c)];
        Best { missing: tables.missing(self.sets, tables.loose(self.loose).key, classes), wanted: CardSet::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn ahead(&self) -> Ahead {
        let [a, b, c] = self.suits;
        Ahead { lookup: *self, suits: [self.suit(a), self.suit(b), self.suit(c)], loose: self.tables.loose(self.loose) }
    }

    /// A rank that has run out gets a class that means nothing. Callers drop it, since it cannot be drawn.
    #[inline(always)]
    fn suit(&self, key: u32) -> Suit {
        let tables = self.tables;
        let (first_six, last_three) = (key as usize & 0o777_777, key as usize >> 18);
        let (row, state) = (tables.row(last_three), tables.state(first_six));
        let mut next = [0; 9];
        for (rank, class) in next.iter_mut().enumerate() {
            *class = match rank {
                0..6 => row[tables.state(first_six + (1 << (3 * rank)))],
                _ => tables.row(last_three + (1 << (3 * (rank - 6))))[state],
            };
        }
        Suit { class: row[state], next }
    }
}

impl Ahead {
    #[inline(always)]
    pub(crate) fn best(&self) -> Best {
        self.best_of([&self.suits[0], &self.suits[1], &self.suits[2]], &self.loose)
    }

    /// The same after a natural card is thrown away. With `marked`, only three copies of it stay within reach.
    #[inline(always)]
    pub(crate) fn best_without(&self, card: Card, marked: bool) -> Best {
        let (lookup, kind) = (&self.lookup, card.index());
        let mut suits = [&self.suits[0], &self.suits[1], &self.suits[2]];
        let (loose, changed);
        if kind >= FIRST_HONOUR || kind < 9 && lookup.loose_characters {
            let digit = if kind >= FIRST_HONOUR { kind - FIRST_HONOUR } else { 7 + kind / 8 };
            loose = lookup.tables.loose(lookup.loose - (1 << (3 * digit)));
        } else {
            let (suit, place) = (kind / 9, 3 * (kind % 9));
            let key = lookup.suits[suit] - (1 << place);
            // With no copy held, even after the next draw the fourth copy is never needed.
            let mark = if marked && key >> place & 7 > 0 { MARK << place } else { 0 };
            changed = lookup.suit(key + mark);
            suits[suit] = &changed;
            loose = self.loose;
        }
        self.best_of(suits, &loose)
    }

    #[inline(always)]
    fn best_of(&self, suits: [&Suit; 3], loose: &Loose) -> Best {
        let Lookup { tables, sets, .. } = self.lookup;
        let [a, b, c] = [suits[0].class, suits[1].class, suits[2].class];
        let alone = tables.merged(loose.key);
        let (with_a, with_b) = (tables.merge(alone, a), tables.merge(alone, b));
        let others = [tables.merge(with_b, c), tables.merge(with_a, c), tables.merge(with_a, b)];
        let missing = tables.finish(sets, others[2])[usize::from(c)];

        let mut wanted = 0;
        for suit in (0..3).rev() {
            let finish = tables.finish(sets, others[suit]);
            for &class in suits[suit].next.iter().rev() {
                wanted = 2 * wanted + u64::from(finish[usize::from(class)] < missing);
            }
        }
        let mut digits = 0;
        let [single, pair, triplet] = LOOSE_WEIGHTS.map(|weight| weight as u16);
        for (more, kinds) in [single, pair - single, triplet - pair].into_iter().zip(loose.by_next_copy) {
            digits |= kinds & u64::from(tables.missing(sets, loose.key + more, [a, b, c]) < missing).wrapping_neg();
        }
        if self.lookup.loose_characters {
            wanted = wanted & !CardSet::CHARACTERS.0 | digits >> 7 & 1 | digits & 1 << 8;
        }
        Best { missing, wanted: CardSet(wanted | (digits & 0x7f) << FIRST_HONOUR) }
    }
}
