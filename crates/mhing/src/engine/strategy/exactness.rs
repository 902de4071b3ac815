//! The conditions under which each fast path is exact, with the reasons. Only the strategy asks them.
//!
//! All the tables take an *empty group*, one of which no card is held, to be possible somewhere. The plenty tables
//! and the closed forms also ignore the budget. So each gives a lower bound, and it is the answer if some finished hand
//! that meets it can really be made.

use crate::cards::{CardSet, Counts};
use crate::engine::deck::{COPIES, Deck};
use crate::engine::plenty::Lookup;
use crate::engine::plenty::layout::{MOST_CARDS, MOST_CARDS_258};
use crate::engine::problem::Problem;
use crate::engine::rest;
use crate::shapes::{Cheapest, SetsAndPair};

const SUITS: [CardSet; 3] = [CardSet::CHARACTERS, CardSet::DOTS, CardSet::BAMBOO];

/// A suit with only its 1 and 9 makes no sequences, so the plenty tables count those with the honours.
pub(super) fn characters_are_loose(deck: &Deck) -> bool {
    let characters = deck.usable & CardSet::CHARACTERS;
    !characters.is_empty() && (characters - CardSet::ORPHANS).is_empty()
}

/// The plenty tables know of no gap in a suit.
pub(super) fn suits_are_whole(deck: &Deck) -> bool {
    let is_all_or_nothing = |&suit: &CardSet| (suit - deck.usable).is_empty() || (suit & deck.usable).is_empty();
    SUITS[usize::from(characters_are_loose(deck))..].iter().all(is_all_or_nothing)
}

/// The plenty tables for a pair of 2s, 5s or 8s have no room for a fifth set.
pub(super) fn most_sets_in_plenty_tables(shape: SetsAndPair) -> usize {
    if shape == SetsAndPair::ANY { MOST_CARDS / 3 } else { MOST_CARDS_258 / 3 }
}

/// Beside any one group, a finished hand has at most 15 cards. Those cannot touch 16 kinds, or take three copies each
/// of six kinds, so an empty triplet and an empty pair always find a place.
pub(super) fn deck_has_room_for_empty_groups(deck: &Deck, shape: SetsAndPair) -> bool {
    let natural = deck.usable - deck.joker_kinds;
    natural.len() >= 16 && (natural & shape.pairs).len() >= 6
}

/// Whether these jokers cover some cheapest hand of a hand alone, even after one discard.
///
/// Where fifth copies are allowed, some cheapest suit has at most one blocked card for each set, even with one wild kind
/// and one discard: the plenty tables' tests show that for every suit. Each further wild kind in a suit blocks at most
/// one more card in each set. Where they are not allowed, only the wild kinds and the discard can be blocked.
pub(super) fn jokers_cover_a_hand_alone(deck: &Deck, sets: usize, jokers: u8, has_discarded: bool) -> bool {
    let wild = deck.joker_kinds & deck.usable;
    let most_blocked = if deck.allows_fifth_copies() {
        sets * (1 + SUITS.iter().map(|&suit| (suit & wild).len().saturating_sub(1)).sum::<usize>())
    } else {
        usize::from(COPIES) * wild.len() + usize::from(has_discarded)
    };
    deck.is_endless && (jokers > 0 || wild.is_empty()) || most_blocked <= jokers.into()
}

/// The limit tables and the profile tables are for up to four copies, and up to four sets.
#[inline(always)]
pub(super) fn fits_limit_tables(problem: &Problem) -> bool {
    problem.sets <= rest::MOST_SETS && problem.available.within(&Counts::splat(COPIES))
}

/// Under no-fifth-copy, a meld lowers what even a joker can stand for, and the plenty tables cannot know that.
#[inline(always)]
pub(super) fn melds_leave_the_cap(deck: &Deck, problem: &Problem) -> bool {
    !deck.no_fifth_copy || problem.budget() == 0 || deck.cap.within(&problem.cap)
}

/// The most cards that a cheapest hand can lack with its empty groups sure to find a place among the cards left.
///
/// An empty triplet needs a kind with three left, so it is safe while the copies beyond two of each kind outnumber the
/// other cards that the hand lacks. An empty pair is the same, with the copies beyond one of the kinds that may pair.
#[inline(always)]
pub(super) fn most_missing_with_room(problem: &Problem, shape: SetsAndPair) -> u8 {
    let beyond = |copies| problem.left.minus(&Counts::splat(copies));
    let for_triplets = beyond(2).total() + 2;
    let for_pairs = if shape == SetsAndPair::ANY {
        beyond(1).total()
    } else {
        (beyond(1).over(0) & shape.pairs).len() as u32 + beyond(2).min(&PAIRS_258).total()
    };
    for_triplets.min(for_pairs + 1).min(u8::MAX.into()) as u8
}

/// The same test, rounded down to what is quick to count: the kinds with three copies left.
#[inline(always)]
pub(super) fn has_ample_room(problem: &Problem, shape: SetsAndPair, bound: Cheapest) -> bool {
    let three_left = problem.left.over(2);
    usize::from(bound.missing) <= three_left.len().min(2 * (three_left & shape.pairs).len()) + 1
}

const PAIRS_258: Counts = Counts::each(SetsAndPair::PAIR_258.pairs, u8::MAX);

/// Whether the cards left can make some hand that meets the four-copy plenty tables' bound, and with `USEFUL` one for each
/// wanted kind. The hand lacks only `lackable`, empty groups aside. It has at most four sets, and the deck no jokers.
///
/// Some such hand lacks no kind more than twice, or three times if it is the one to draw (see [`Scarcity::jokers_cover`]).
/// The tables already know the limit of a kind of which no copy
/// is out of reach. Of each other scarce kind, they can say whether any cheapest hand lacks too many.
#[inline(always)]
pub(super) fn enough_is_left<const USEFUL: bool>(
    problem: &Problem,
    shape: SetsAndPair,
    lookup: &Lookup,
    bound: Cheapest,
    lackable: CardSet,
) -> bool {
    let [_, two_left, three_left] = problem.left.tiers();
    let doubtful = lackable - if USEFUL { three_left } else { two_left } - problem.available.over(COPIES - 1);
    (USEFUL && doubtful.is_empty() || !lookup.may_lack_too_many(bound.missing, doubtful, &problem.left))
        && has_ample_room(problem, shape, bound)
}

/// The kinds of which a finished hand may need more natural copies than are left.
#[derive(Clone, Copy)]
pub(super) struct Scarcity {
    /// Those with fewer than one, two and three left.
    under: [CardSet; 3],
    /// Counting the scarce kinds proves nothing of a hand that lacks more than this.
    most_missing_by_scarcity: u8,
    budget: u8,
}

impl Scarcity {
    #[inline(always)]
    pub(super) fn new(deck: &Deck, problem: &Problem, shape: SetsAndPair) -> Scarcity {
        let [any_left, two_left, three_left] = problem.left.tiers();
        // Only an empty group can lack an honour that is neither held nor drawn.
        let lackable = deck.usable - (CardSet::HONOURS - problem.held.over(0) - any_left);
        let lacks_at_most_two = problem.sets <= 4 || deck.allows_fifth_copies();
        Scarcity {
            under: [lackable - any_left, lackable - two_left, lackable - three_left],
            most_missing_by_scarcity: if lacks_at_most_two { most_missing_with_room(problem, shape) } else { 0 },
            budget: problem.budget(),
        }
    }

    /// Whether the budget covers some hand that meets the plenty tables' bound and lacks only `kinds`, and with `USEFUL`
    /// one for each wanted kind.
    ///
    /// No hand has more blocked cards than it lacks. Besides, empty groups aside, some cheapest suit lacks no kind more
    /// than twice, unless it has five sets and no fifth copy: the plenty tables' tests show that for every suit.
    /// A useful card is lacked once more, before its draw.
    #[inline(always)]
    pub(super) fn jokers_cover<const USEFUL: bool>(&self, bound: Cheapest, kinds: CardSet) -> bool {
        let [none_left, under_two, under_three] = self.under.map(|scarce| scarce & kinds);
        let most_blocked = none_left.len() + under_two.len() + usize::from(USEFUL && !under_three.is_empty());
        let is_little_blocked = (most_blocked <= self.budget.into()) & (bound.missing <= self.most_missing_by_scarcity);
        (bound.missing <= self.budget) | is_little_blocked
    }
}

/// Whether the budget covers every hand that meets a closed form's bound, after `discards` discards. Without a budget,
/// the limits that the closed form took are the whole truth.
#[inline(always)]
pub(super) fn jokers_cover_closed_form(problem: &Problem, bound: Cheapest, most_copies: u8, discards: u32) -> bool {
    let budget = problem.budget();
    budget == 0
        || bound.missing <= budget
        || Counts::splat(most_copies).min(&problem.limits()).minus(&problem.available).total() + discards
            <= budget.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Card, Hand, Left};
    use crate::engine::deck::ENDLESS;
    use crate::engine::plenty::{Plenty, Tables};
    use crate::shapes::{DISTANCE_ONLY, Shapes, WITH_USEFUL};

    fn kinds(indexes: &[usize]) -> CardSet {
        indexes.iter().map(|&index| Card::at(index)).collect()
    }

    fn deck(cards: CardSet, jokers: u8, wild: CardSet, no_fifth_copy: bool) -> Deck {
        let copies = Counts::each(cards, COPIES).plus(&Counts::each(CardSet::JOKER, jokers));
        Deck::new(copies, wild, CardSet::EMPTY, Shapes::ALL, 5, no_fifth_copy)
    }

    fn plain(cards: CardSet) -> Deck {
        deck(cards, 0, CardSet::EMPTY, false)
    }

    /// A hand of east winds, with these copies left.
    fn problem(deck: &Deck, size: usize, melded: Counts, weights: Counts) -> Problem {
        let hand = Hand::from_cards((0..size).map(|index| Card::at(27 + index / 4))).unwrap();
        let weights = weights.min(&deck.copies.minus(&hand.counts));
        Problem::new(deck, &hand, &melded, &Left { weights, endless: deck.is_endless }, Shapes::ALL)
    }

    #[test]
    fn only_the_ends_of_characters_are_loose() {
        let sanma = plain(CardSet::NATURAL - (CardSet::CHARACTERS - CardSet::ORPHANS));
        assert!(characters_are_loose(&sanma) && suits_are_whole(&sanma));
        let two_suits = plain(CardSet::NATURAL - CardSet::CHARACTERS);
        assert!(!characters_are_loose(&two_suits) && suits_are_whole(&two_suits));
        assert!(!suits_are_whole(&plain(CardSet::NATURAL - kinds(&[13]))));
    }

    #[test]
    fn a_small_deck_has_no_room_for_empty_groups() {
        let half_flush = plain(CardSet::DOTS | CardSet::HONOURS);
        assert!(deck_has_room_for_empty_groups(&half_flush, SetsAndPair::ANY));
        assert!(!deck_has_room_for_empty_groups(&half_flush, SetsAndPair::PAIR_258));
        assert!(!deck_has_room_for_empty_groups(&plain(CardSet::DOTS | CardSet::WINDS), SetsAndPair::ANY));
    }

    #[test]
    fn a_hand_alone_needs_a_joker_for_each_set_and_further_wild_kind() {
        let covers = |deck: Deck, sets| jokers_cover_a_hand_alone(&deck, sets, deck.jokers, false);
        assert!(covers(deck(CardSet::NATURAL, 4, CardSet::EMPTY, false), 4));
        assert!(!covers(deck(CardSet::NATURAL, 3, CardSet::EMPTY, false), 4));
        let two_wild = deck(CardSet::NATURAL, 0, kinds(&[3, 4]), false);
        assert!(covers(two_wild, 4) && !covers(two_wild, 5));
        assert!(covers(plain(CardSet::NATURAL), 5) && !jokers_cover_a_hand_alone(&plain(CardSet::NATURAL), 4, 0, true));
    }

    #[test]
    fn the_limit_tables_take_no_endless_deck_and_no_fifth_set() {
        let (finite, all) = (plain(CardSet::NATURAL), Counts::splat(COPIES));
        assert!(fits_limit_tables(&problem(&finite, 14, Counts::ZERO, all)));
        assert!(!fits_limit_tables(&problem(&finite, 16, Counts::ZERO, all)));
        let endless = Deck::new(Counts::each(CardSet::ALL, ENDLESS), kinds(&[]), kinds(&[]), Shapes::ALL, 5, false);
        assert!(!fits_limit_tables(&problem(&endless, 14, Counts::ZERO, all)));
    }

    #[test]
    fn melds_matter_to_the_cap_only_under_no_fifth_copy() {
        for no_fifth_copy in [false, true] {
            let deck = deck(CardSet::NATURAL, 2, CardSet::EMPTY, no_fifth_copy);
            let melded = problem(&deck, 4, Counts::each(kinds(&[0]), 3), Counts::ONES);
            assert_eq!(melds_leave_the_cap(&deck, &melded), !no_fifth_copy);
        }
    }

    #[test]
    fn room_for_empty_groups_runs_out_with_the_cards() {
        let deck = plain(CardSet::NATURAL);
        let room = |left, shape| most_missing_with_room(&problem(&deck, 1, Counts::ZERO, left), shape);
        assert_eq!(room(Counts::ONES, SetsAndPair::ANY), 1);
        assert_eq!(room(Counts::splat(2), SetsAndPair::ANY), 2);
        assert_eq!(room(Counts::each(kinds(&[0, 2]), 4), SetsAndPair::ANY), 6);
        assert_eq!(room(Counts::each(kinds(&[0, 1]), 4), SetsAndPair::PAIR_258), 4);
        let few = problem(&deck, 1, Counts::ZERO, Counts::each(kinds(&[0, 1, 2]), 3));
        let has_room = |shape, missing| has_ample_room(&few, shape, Cheapest::lacking(missing));
        assert!(has_room(SetsAndPair::ANY, 4) && !has_room(SetsAndPair::ANY, 5));
        assert!(has_room(SetsAndPair::PAIR_258, 3) && !has_room(SetsAndPair::PAIR_258, 4));
    }

    #[test]
    fn the_tables_tell_whether_a_scarce_kind_is_needed() {
        let (deck, held) =
            (plain(CardSet::NATURAL), Counts::each(kinds(&[0, 2]), 1).plus(&Counts::each(kinds(&[27]), 2)));
        let tables = Tables::of(SetsAndPair::ANY, false).unwrap();
        let lookup = Plenty { tables, loose_characters: false, any_pair: true, most_sets: 5 }.lookup(&held, 1);
        for (gone, twos_left, is_enough) in [(3, 1, true), (1, 0, false)] {
            let mut weights = deck.copies.minus(&held);
            (weights[1], weights[gone]) = (twos_left, 0);
            let problem = Problem::without_jokers(held, weights, 1, Shapes::ALL);
            let bound = lookup.cheapest::<WITH_USEFUL>();
            assert_eq!(
                enough_is_left::<DISTANCE_ONLY>(&problem, SetsAndPair::ANY, &lookup, bound, CardSet::NATURAL),
                is_enough
            );
        }
    }

    #[test]
    fn scarce_kinds_use_up_the_budget() {
        let deck = deck(CardSet::NATURAL, 2, CardSet::EMPTY, false);
        let problem = problem(&deck, 1, Counts::ZERO, Counts::each(CardSet::ALL - kinds(&[0, 1, 2]), 4));
        let (scarcity, far) = (Scarcity::new(&deck, &problem, SetsAndPair::ANY), Cheapest::lacking(3));
        assert!(scarcity.jokers_cover::<DISTANCE_ONLY>(far, kinds(&[0, 5])));
        assert!(!scarcity.jokers_cover::<WITH_USEFUL>(far, kinds(&[0, 5])));
        assert!(!scarcity.jokers_cover::<DISTANCE_ONLY>(far, kinds(&[0, 1])));
        assert!(scarcity.jokers_cover::<WITH_USEFUL>(Cheapest::lacking(2), kinds(&[0, 1])));
        assert!(!jokers_cover_closed_form(&problem, far, 1, 0));
        assert!(jokers_cover_closed_form(&problem, Cheapest::lacking(2), 1, 0));
    }
}
