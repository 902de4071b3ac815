//! The standard shape from the tables, as if every kind in the deck were plentiful.

use super::layout::{LOOSE_WEIGHTS, MARK};
use super::problem::Best;
use super::tables::{Loose, Plane, Tables};
use crate::card::FIRST_HONOUR;
use crate::counts::Counts;
use crate::kernels::push_bit;
use crate::{Card, CardSet};

/// A hand's natural cards as table keys. At most 7 of a kind may be held, or 6 if wanted kinds are asked for.
#[derive(Clone, Copy)]
pub(crate) struct Lookup {
    tables: &'static Tables,
    suits: [u32; 3],
    /// The digits of the seven honours, then those of the 1 and the 9 of characters if they are loose.
    loose: u32,
    loose_characters: bool,
    plane: Plane<'static>,
}

/// A [`Lookup`] with the part of the work that its discards share.
pub(crate) struct Ahead {
    lookup: Lookup,
    suits: [Suit; 3],
    loose: Loose,
}

#[derive(Clone, Copy, Default)]
struct Suit {
    key: u32,
    class: u8,
    /// The class after a draw of each rank.
    next: [u8; 9],
    first_kind: u8,
}

/// The merged class of all but one suit, with what the whole hand lacks now.
#[derive(Clone, Copy)]
struct Rest {
    plane: Plane<'static>,
    merged: u16,
    missing: u8,
}

impl Rest {
    /// The ranks whose draw makes the hand lack less, given the class that each leads to.
    #[inline(always)]
    fn wanted(self, class_with: impl Fn(usize) -> u8) -> u64 {
        let mut ranks = u64::from(self.is_lowered_by(class_with(8)));
        for rank in (0..8).rev() {
            ranks = push_bit(ranks, self.is_lowered_by(class_with(rank)));
        }
        ranks
    }

    #[inline(always)]
    fn is_lowered_by(self, class: u8) -> bool {
        self.plane.missing(self.merged, class) < self.missing
    }
}

impl Lookup {
    #[inline(always)]
    pub(crate) fn new(tables: &'static Tables, loose_characters: bool, held: &Counts, sets: usize) -> Lookup {
        let [mut characters, dots, bamboo, mut loose] = held.octal();
        if loose_characters {
            loose |= (characters & 7) << 21 | characters & 7 << 24;
            characters = 0;
        }
        Lookup { tables, suits: [characters, dots, bamboo], loose, loose_characters, plane: tables.plane(sets) }
    }

    #[inline(always)]
    pub(crate) fn best<const WANTED: bool>(&self) -> Best {
        let (tables, loose) = (self.tables, self.tables.loose(self.loose));
        if !WANTED {
            return Best { missing: tables.missing(self.plane, loose.key, self.classes()), wanted: CardSet::EMPTY };
        }
        self.with_wanted(
            &loose,
            self.classes(),
            #[inline(always)]
            |suit, rest| rest.wanted(|rank| tables.class_with(self.suits[suit], rank)) << (9 * suit),
        )
    }

    #[inline(always)]
    pub(crate) fn ahead(&self) -> Ahead {
        let mut suits = [Suit::default(); 3];
        for (index, (suit, key)) in suits.iter_mut().zip(self.suits).enumerate() {
            (suit.key, suit.class, suit.first_kind) = (key, self.tables.class(key), 9 * index as u8);
            for (rank, class) in suit.next.iter_mut().enumerate() {
                *class = self.tables.class_with(key, rank);
            }
        }
        Ahead { lookup: *self, suits, loose: self.tables.loose(self.loose) }
    }

    #[inline(always)]
    fn classes(&self) -> [u8; 3] {
        let [a, b, c] = self.suits;
        [self.tables.class(a), self.tables.class(b), self.tables.class(c)]
    }

    /// A kind is wanted if the hand lacks less with one more of it. `wanted_in` finds those of each of `classes`.
    #[inline(always)]
    fn with_wanted(&self, loose: &Loose, [a, b, c]: [u8; 3], wanted_in: impl Fn(usize, Rest) -> u64) -> Best {
        let (tables, plane) = (self.tables, self.plane);
        let alone = tables.merged(loose.key);
        let with_c = tables.merge(alone, c);
        let missing = plane.missing(tables.merge(with_c, b), a);
        let mut wanted = wanted_in(0, Rest { plane, merged: tables.merge(with_c, b), missing });
        wanted |= wanted_in(1, Rest { plane, merged: tables.merge(with_c, a), missing });
        wanted |= wanted_in(2, Rest { plane, merged: tables.merge(tables.merge(alone, b), a), missing });

        let mut digits = CardSet::EMPTY;
        let [single, pair, triplet] = LOOSE_WEIGHTS.map(|weight| weight as u16);
        for (more, kinds) in [single, pair - single, triplet - pair].into_iter().zip(loose.by_next_copy) {
            digits = digits | CardSet(kinds).only_if(tables.missing(self.plane, loose.key + more, [b, c, a]) < missing);
        }
        if self.loose_characters {
            wanted = wanted & !CardSet::CHARACTERS.0 | digits.0 >> 7 & 1 | digits.0 & 1 << 8;
        }
        Best { missing, wanted: CardSet(wanted | (digits.0 & 0x7f) << FIRST_HONOUR) }
    }
}

impl Ahead {
    /// The cheapest hands after a natural card, if any, is thrown away. With `marked`, only three copies of it stay within reach.
    #[inline(always)]
    pub(crate) fn best_without(&self, card: Option<Card>, marked: bool) -> Best {
        let (lookup, tables) = (&self.lookup, self.lookup.tables);
        let thrown = match card.map(Card::index) {
            None => 0,
            Some(kind) if kind >= FIRST_HONOUR => 1 << (3 * (kind - FIRST_HONOUR)),
            Some(kind) if lookup.loose_characters && kind < 9 => 1 << (3 * (7 + kind / 8)),
            Some(kind) => return self.best_without_suited(kind, marked),
        };
        let [a, b, c] = &self.suits;
        lookup.with_wanted(
            &tables.loose(lookup.loose - thrown),
            [a.class, b.class, c.class],
            #[inline(always)]
            |place, rest| self.suits[place].wanted(rest),
        )
    }

    #[inline(always)]
    fn best_without_suited(&self, kind: usize, marked: bool) -> Best {
        /// For each kind: its suit, the other two, and the place of its digit.
        static PLACES: [[u8; 4]; 32] = {
            let (mut places, mut kind) = ([[0; 4]; 32], 0);
            while kind < FIRST_HONOUR as u8 {
                places[kind as usize] = [kind / 9, (kind / 9 + 1) % 3, (kind / 9 + 2) % 3, kind % 9 * 3];
                kind += 1;
            }
            places
        };
        let (lookup, tables) = (&self.lookup, self.lookup.tables);
        let [own, second, third, digit] = PLACES[kind].map(usize::from);
        let suits = [&self.suits[own], &self.suits[second], &self.suits[third]];
        let key = suits[0].key - (1 << digit);
        // With no copy held, even after the next draw the fourth copy is never needed.
        let key = key + ((u32::from(marked & (key >> digit & 7 > 0)) * MARK) << digit);
        lookup.with_wanted(
            &self.loose,
            [tables.class(key), suits[1].class, suits[2].class],
            #[inline(always)]
            |place, rest| match place {
                0 => rest.wanted(|rank| tables.class_with(key, rank)) << suits[0].first_kind,
                _ => suits[place].wanted(rest),
            },
        )
    }
}

impl Suit {
    #[inline(always)]
    fn wanted(&self, rest: Rest) -> u64 {
        let ranks = match self.key {
            0 => 0o777 * u64::from(rest.is_lowered_by(self.next[0])),
            _ => rest.wanted(|rank| self.next[rank]),
        };
        ranks << self.first_kind
    }
}
