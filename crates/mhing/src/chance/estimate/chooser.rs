//! The guide to any finished hand: it chooses each discard by the guess, among those that leave the hand nearest.

use super::guess::Guess;
use super::guide::{Guide, Move};
use super::ways::Ways;
use crate::cards::{Card, CardSet, Distance, Error};
use crate::chance::goal::AnyWin;
use crate::chance::prospect::Throw;
use crate::chance::scout::Scout;
use crate::chance::turn::Turn;

/// The discards weighed for the sake of the usual way to win, and of the others: those with the most useful cards.
const CHOICES: [usize; 2] = [4, 2];

pub(in crate::chance) struct Chooser<'a>(pub(in crate::chance) Ways<'a>);

impl Chooser<'_> {
    /// The best move that keeps this card, if any is worth weighing. After a useful card it is to a nearer hand.
    fn after(&mut self, turn: &Turn, drawn: Card) -> Result<Option<Move>, Error> {
        let (ways, has_drawn, is_useful) = (&mut self.0, turn.drawing(drawn), turn.prospect.useful.contains(drawn));
        let nearest = ways.weigh(&has_drawn)?;
        let is_other_close = nearest[1].0 <= nearest[0].0 + 1;
        let mut room = [CHOICES[0], if is_other_close { CHOICES[1] } else { 0 }];
        let (too_far, guess) =
            (if is_useful { turn.prospect.distance } else { Distance::UNWINNABLE }, ways.guesser(&has_drawn));
        let mut best: Option<(Throw, Guess)> = None;
        for (throw, ways) in ways.throws().filter(|(throw, _)| throw.card != drawn) {
            let serves = [0, 1].map(|way| room[way] > 0 && ways[way].distance == nearest[way]);
            if serves == [false; 2] || throw.after.distance >= too_far {
                continue;
            }
            room = [0, 1].map(|way| room[way] - usize::from(serves[way]));
            let (_, guess) = guess(&has_drawn.hand.less(throw.card), ways);
            if best.is_none_or(|(_, best)| guess.worth() > best.worth()) {
                best = Some((throw, guess));
            }
        }
        Ok(best.map(|(throw, guess)| Move { drawn, turn: has_drawn.throwing(throw), guess, is_binding: is_useful }))
    }
}

impl Guide<AnyWin> for Chooser<'_> {
    fn moves(
        &mut self,
        scout: &mut Scout<AnyWin>,
        turn: &Turn,
        own: Option<Guess>,
        draws: CardSet,
    ) -> Result<Vec<Move>, Error> {
        let (own, mut moves) = (own.unwrap_or(self.0.guess), Vec::new());
        for card in draws {
            scout.step()?;
            // A guess is set against a guess, or its error would make every slight change look like a gain.
            moves.extend(self.after(turn, card)?.filter(|next| next.is_binding || next.guess.worth() > own.worth()));
        }
        Ok(moves)
    }
}
