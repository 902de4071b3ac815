//! Follows a tree's plan draw by draw, to find what it has won by each.
//!
//! A draw that the plan throws straight back shrinks the deck, but is none of the cards that the hand is waiting for.
//! It may be one that a later hand wants, so those count only for the part of the deck that is left by then.

use super::guess::Guess;
use super::tree::{Explored, Node, Tree};
use crate::cards::{CardSet, MOST_CARDS};
use crate::chance::gain::Gain;
use crate::chance::options::MOST_DRAWS;

/// A number for each count of draws made, from 0.
type ByDrawn = [f64; MOST_DRAWS];

struct Forecast<'a> {
    tree: &'a Tree,
    /// The draws that can be made.
    draws: usize,
    /// The cards left.
    cards: ByDrawn,
    /// What the next draw wins.
    won: [Gain; MOST_DRAWS],
}

/// The gain within 1 to `draws` draws.
pub(super) fn by_draw(tree: &Tree, draws: usize) -> Vec<Gain> {
    let root = &tree.nodes[0];
    let (left, mut arriving) = (root.turn.left, [0.0; MOST_DRAWS]);
    let cards =
        std::array::from_fn(|drawn| f64::from(left.weights.total()) - if left.endless { 0.0 } else { drawn as f64 });
    let mut forecast = Forecast { tree, draws: root.turn.possible(draws), cards, won: [Gain::ZERO; MOST_DRAWS] };
    arriving[0] = 1.0;
    forecast.follow(root, &arriving, 0, CardSet::ALL);
    let so_far = |sum: &mut Gain, &won: &Gain| {
        *sum += won;
        Some(*sum)
    };
    forecast.won[..draws].iter().scan(Gain::ZERO, so_far).collect()
}

impl Forecast<'_> {
    /// `arriving` is the chance to come to this node, which takes at least `depth` draws. Every earlier hand would
    /// have kept the `awaited` cards, so none of them can have been drawn and thrown.
    fn follow(&mut self, node: &Node, arriving: &ByDrawn, depth: usize, awaited: CardSet) {
        match (&node.explored, &node.guess) {
            _ if depth >= self.draws => {}
            (Some(explored), _) => self.wait(node, explored, arriving, depth, awaited),
            (None, Some(guess)) => self.guess(node, guess, arriving, depth, awaited),
            (None, None) => {}
        }
    }

    fn wait(&mut self, node: &Node, explored: &Explored, arriving: &ByDrawn, depth: usize, awaited: CardSet) {
        let (kept, mut supply) = (self.tree.kept(explored), Supply::new(node, awaited, self.cards[depth]));
        let is_useful = |child: &Node| child.drawn.0 & node.turn.prospect.useful.0 != 0;
        let copies = |useful| -> f64 {
            kept.clone().filter(|(_, child)| is_useful(child) == useful).map(|(_, child)| child.copies).sum()
        };
        let (useful, improving) = (explored.payout.wins + copies(true), copies(false));
        // The chance to leave by one copy of a useful card, and of an improving one.
        let (mut by_useful, mut by_improving) = ([0.0; MOST_DRAWS], [0.0; MOST_DRAWS]);
        let mut here = 0.0;
        for drawn in depth..self.draws {
            here += arriving[drawn];
            supply.admit(arriving[drawn], here, self.cards[drawn]);
            let (useful_unspent, unspent) = (supply.of_useful(), supply.unspent);
            let moving = useful * useful_unspent + improving * unspent;
            let cards = self.cards[drawn].max(moving);
            (by_useful[drawn], by_improving[drawn]) = (here / cards * useful_unspent, here / cards * unspent);
            self.won[drawn] += explored.payout * by_useful[drawn];
            here *= 1.0 - moving / cards;
        }
        let awaited = awaited & kept.clone().fold(node.turn.prospect.useful, |cards, (_, child)| cards | child.drawn);
        for (_, child) in kept {
            let (leaving, mut next) = (if is_useful(child) { &by_useful } else { &by_improving }, [0.0; MOST_DRAWS]);
            next[1..].iter_mut().zip(leaving).for_each(|(next, leaving)| *next = child.copies * leaving);
            self.follow(child, &next, depth + 1, awaited);
        }
    }

    /// Takes the steps to a win at the guessed pace.
    fn guess(&mut self, node: &Node, guess: &Guess, arriving: &ByDrawn, depth: usize, awaited: CardSet) {
        let (distance, mut supply) = (usize::from(guess.distance), Supply::new(node, awaited, self.cards[depth]));
        let copies = guess.shares().map(|share| share * self.cards[0]);
        let (mut at_distance, mut arrived) = ([0.0; MOST_CARDS + 2], 0.0);
        for (drawn, &arriving) in arriving.iter().enumerate().take(self.draws).skip(depth) {
            at_distance[distance] += arriving * (1.0 - guess.detour);
            at_distance[distance + 1] += arriving * guess.detour;
            arrived += arriving;
            supply.admit(arriving, arrived, self.cards[drawn]);
            let per_copy = supply.of_useful() / self.cards[drawn];
            let [winning, nearing] = copies.map(|copies| (copies * per_copy).min(1.0));
            for distance in 1..=distance + 1 {
                let moved = at_distance[distance] * if distance == 1 { winning } else { nearing };
                at_distance[distance] -= moved;
                at_distance[distance - 1] += moved;
            }
            self.won[drawn] += Gain::sure(guess.prize) * std::mem::take(&mut at_distance[0]);
        }
    }
}

/// How much is left of the cards that a node wants.
struct Supply {
    /// The cards left at the earliest arrival.
    most_cards: f64,
    /// The part of the useful cards that was awaited all along.
    awaited: f64,
    /// The part of any other card that was left on arrival, on average.
    unspent: f64,
}

impl Supply {
    fn new(node: &Node, awaited: CardSet, most_cards: f64) -> Supply {
        let useful = node.turn.prospect.useful;
        Supply { most_cards, awaited: (useful & awaited).len() as f64 / useful.len() as f64, unspent: 1.0 }
    }

    /// Takes in the chance of arriving with this many cards left, as a part of `all`.
    fn admit(&mut self, arriving: f64, all: f64, cards: f64) {
        if arriving > 0.0 {
            self.unspent += (cards / self.most_cards - self.unspent) * arriving / all;
        }
    }

    fn of_useful(&self) -> f64 {
        self.awaited + (1.0 - self.awaited) * self.unspent
    }
}
