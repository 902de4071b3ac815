//! The hands that can follow from a turn, and the plan: which draws to keep.
//!
//! A draw that is thrown straight back leads to no other node. So one level of the tree stands for a whole wait, however
//! many draws it takes.

use std::ops::Range;

use super::guess::{Guess, PATIENCE};
use super::guide::Guide;
use crate::cards::{CardSet, Error};
use crate::chance::gain::Gain;
use crate::chance::goal::Goal;
use crate::chance::scout::Scout;
use crate::chance::turn::Turn;

/// This keeps a tree under 50 MB at any effort.
const MOST_NODES: usize = 120_000;

pub(in crate::chance) struct Node {
    pub(in crate::chance) turn: Turn,
    /// The root has none.
    pub(in crate::chance) guess: Option<Guess>,
    /// The guess's, until the node is explored.
    worth: f64,
    /// The card that leads here, of which the root has none, and its copies.
    pub(in crate::chance) drawn: CardSet,
    pub(in crate::chance) copies: f64,
    /// Whether the plan must keep that card, and whether it does.
    is_binding: bool,
    pub(in crate::chance) is_kept: bool,
    pub(in crate::chance) explored: Option<Explored>,
}

pub(in crate::chance) struct Explored {
    pub(super) children: Range<usize>,
    /// Summed over the copies of the cards that win.
    pub(in crate::chance) payout: Gain,
}

pub(in crate::chance) struct Tree {
    /// The root first, and every node before its children.
    pub(in crate::chance) nodes: Vec<Node>,
    /// The end of the game, as so many more copies among the cards left.
    pub(in crate::chance) ending: f64,
}

impl Tree {
    /// Explores the root, and then those nodes first that carry the most of its worth, for about this many steps.
    pub(in crate::chance) fn grow<G: Goal>(
        scout: &mut Scout<G>,
        guide: &mut impl Guide<G>,
        turn: &Turn,
        steps: u64,
    ) -> Result<Tree, Error> {
        let ending = f64::from(turn.first_deck) / PATIENCE;
        let (mut tree, first_step) = (Tree { nodes: vec![Node::new(*turn, None)], ending }, scout.steps());
        loop {
            let (wanted, spent) = (tree.most_wanted(), scout.steps() - first_step);
            if wanted.is_empty() || spent >= steps || tree.nodes.len() >= MOST_NODES {
                return Ok(tree);
            }
            // Each round adds half as much work again, so that planning stays a small part of it.
            let round_end = first_step + steps.min(spent + spent / 2);
            for index in wanted {
                tree.explore(scout, guide, index)?;
                if scout.steps() >= round_end || tree.nodes.len() >= MOST_NODES {
                    break;
                }
            }
            (0..tree.nodes.len()).rev().for_each(|index| tree.plan(index));
        }
    }

    /// The children that the plan moves to, with their indexes.
    pub(super) fn kept(&self, explored: &Explored) -> impl Iterator<Item = (usize, &Node)> + Clone {
        explored.children.clone().map(|index| (index, &self.nodes[index])).filter(|(_, child)| child.is_kept)
    }

    fn explore<G: Goal>(&mut self, scout: &mut Scout<G>, guide: &mut impl Guide<G>, index: usize) -> Result<(), Error> {
        let (Node { turn, guess, .. }, first_child) = (&self.nodes[index], self.nodes.len());
        scout.step()?;
        let (turn, payout) = (*turn, scout.payout(turn)?);
        let moves = guide.moves(scout, &turn, *guess, turn.left.cards() - payout.cards)?;
        self.nodes.extend(moves.into_iter().map(|next| Node {
            drawn: next.drawn.into(),
            copies: turn.copies(next.drawn).into(),
            is_binding: next.is_binding,
            ..Node::new(next.turn, Some(next.guess))
        }));
        self.nodes[index].explored = Some(Explored { children: first_child..self.nodes.len(), payout: payout.gain });
        Ok(())
    }

    /// Finds the worth of an explored node from its children's. Each child given up raises the bar for the rest.
    fn plan(&mut self, index: usize) {
        let (earlier, later) = self.nodes.split_at_mut(index + 1);
        let node = &mut earlier[index];
        let Some(explored) = &node.explored else { return };
        let children = &mut later[explored.children.start - index - 1..][..explored.children.len()];
        children.iter_mut().for_each(|child| child.is_kept = true);
        loop {
            let (mut gain, mut exits) = (explored.payout.points, explored.payout.wins + self.ending);
            for child in children.iter().filter(|child| child.is_kept) {
                gain += child.copies * child.worth;
                exits += child.copies;
            }
            node.worth = gain / exits;
            let poor =
                children.iter_mut().filter(|child| child.is_kept && !child.is_binding && child.worth < node.worth);
            if poor.map(|child| child.is_kept = false).count() == 0 {
                return;
            }
        }
    }

    /// The unexplored nodes on the plan's way, those first that carry the most of the root's worth.
    fn most_wanted(&self) -> Vec<usize> {
        let (mut reach, mut wanted) = (vec![0.0; self.nodes.len()], Vec::new());
        reach[0] = 1.0;
        for (index, node) in self.nodes.iter().enumerate() {
            match &node.explored {
                _ if reach[index] == 0.0 => {}
                None => wanted.push((reach[index] * node.worth, index)),
                Some(explored) => {
                    let moving: f64 = self.kept(explored).map(|(_, child)| child.copies).sum();
                    let per_copy = reach[index] / (moving + explored.payout.wins + self.ending);
                    self.kept(explored).for_each(|(next, child)| reach[next] = per_copy * child.copies);
                }
            }
        }
        wanted.sort_by(|a, b| b.0.total_cmp(&a.0));
        wanted.into_iter().map(|(_, index)| index).collect()
    }
}

impl Node {
    fn new(turn: Turn, guess: Option<Guess>) -> Node {
        let (worth, drawn) = (guess.map_or(0.0, |guess| guess.worth()), CardSet::EMPTY);
        Node { turn, guess, worth, copies: 0.0, is_binding: false, is_kept: true, drawn, explored: None }
    }
}
