//! The questions about one position that allocate nothing.

use crate::engine::{self, Outlook, Problem};
use crate::{AsPosition, CardSet, Discards, Distance, Error, Left, Rules};

impl Rules {
    /// The fewest cards that the player must draw to win.
    pub fn distance(&self, position: &impl AsPosition) -> Result<Distance, Error> {
        let (problem, _) = self.problem(position)?;
        Ok(self.outlook::<false>(&problem).distance)
    }

    /// The useful cards of a hand about to draw: those of which any are left and whose draw lowers the distance.
    pub fn useful(&self, position: &impl AsPosition) -> Result<CardSet, Error> {
        position.concealed().expect_drawn(false, "finding useful cards")?;
        let (problem, _) = self.problem(position)?;
        Ok(self.outlook::<true>(&problem).useful)
    }

    /// Every discard of a hand that has just drawn, best first.
    pub fn discards(&self, position: &impl AsPosition) -> Result<Discards, Error> {
        let hand = position.concealed();
        hand.expect_drawn(true, "ranking discards")?;
        let (problem, left) = self.problem(position)?;
        Ok(Discards::rank(self, hand, &left, |card| self.outlook::<true>(&problem.after_discard(card))))
    }

    /// The copies of each card that can still be drawn. Like every query, it first checks the position.
    #[inline]
    pub fn left(&self, position: &impl AsPosition) -> Result<Left, Error> {
        self.check(position.concealed(), position.with_table())
    }

    #[inline]
    pub(crate) fn problem(&self, position: &impl AsPosition) -> Result<(Problem, Left), Error> {
        let (hand, table) = (position.concealed(), position.with_table());
        let left = self.check(hand, table)?;
        Ok((Problem::new(self, hand, table, &left), left))
    }

    #[inline]
    pub(crate) fn outlook<const WANTED: bool>(&self, problem: &Problem) -> Outlook {
        problem.outlook(engine::best::<WANTED>(self, problem))
    }
}
