//! The questions about one position that allocate nothing.

use super::ruleset::Rules;
use crate::cards::{AsPosition, CardSet, Distance, Error, ErrorKind, Hand, Left, Position};
use crate::engine::{AfterDiscards, DistanceAndUseful, Trace, Untraced, quick_answer};
use crate::shapes::{DISTANCE_ONLY, Shape, WITH_USEFUL};

impl Rules {
    /// The fewest cards that the player must draw to win.
    ///
    /// ```
    /// use mhing::{Hand, Position, Rules};
    ///
    /// let rules = Rules::riichi();
    /// assert_eq!(rules.distance(&"13m456p789s11z".parse::<Hand>()?)?.draws(), Some(1));
    /// assert_eq!(rules.distance(&"13m456p789s11z [2222m]".parse::<Position>()?)?.draws(), Some(2));
    /// # Ok::<(), mhing::Error>(())
    /// ```
    #[inline]
    pub fn distance(&self, position: &impl AsPosition) -> Result<Distance, Error> {
        let (hand, exposed) = (position.concealed(), position.with_exposed());
        self.quick_distance(hand, exposed).map_or_else(|| self.checked_distance(hand, exposed), Ok)
    }

    /// The distance if only this shape won. It must be one of the rules' [`shapes`](Rules::shapes).
    ///
    /// ```
    /// use mhing::{Hand, Rules, Shape};
    ///
    /// let hand: Hand = "112233m445566p78s".parse()?;
    /// assert_eq!(Rules::riichi().shape_distance(Shape::SevenPairs, &hand)?.draws(), Some(1));
    /// # Ok::<(), mhing::Error>(())
    /// ```
    pub fn shape_distance(&self, shape: Shape, position: &impl AsPosition) -> Result<Distance, Error> {
        if !self.deck().shapes.has(shape) {
            return Err(Error::new(ErrorKind::Rules, format!("{shape} is not among the shapes of these rules")));
        }
        Ok(self.engine.shape_distance(&self.problem(position)?.0, shape))
    }

    /// The useful cards of a hand about to draw: those of which any are left and whose draw lowers the distance.
    ///
    /// ```
    /// use mhing::{CardSet, Hand, Rules};
    ///
    /// let hand: Hand = "23m456p789s11122z".parse()?;
    /// assert_eq!(Rules::riichi().useful(&hand)?, "14m".parse::<CardSet>()?);
    /// # Ok::<(), mhing::Error>(())
    /// ```
    #[inline]
    pub fn useful(&self, position: &impl AsPosition) -> Result<CardSet, Error> {
        let (hand, exposed) = (position.concealed(), position.with_exposed());
        hand.expect_drawn(false, "finding useful cards")?;
        self.quick_useful(hand, exposed).map_or_else(|| self.checked_useful(hand, exposed), Ok)
    }

    /// The copies of each card that can still be drawn. Like every query, it first checks the position.
    #[inline]
    pub fn left(&self, position: &impl AsPosition) -> Result<Left, Error> {
        Ok(self.problem(position)?.1)
    }

    /// These four are not generic, so the engine is compiled once, here, and not again in every crate that calls it. The
    /// quick ones cannot fail, so their answers come back in registers.
    fn quick_distance(&self, hand: &Hand, exposed: Option<&Position>) -> Option<Distance> {
        self.try_distance(hand, exposed, Untraced)
    }

    fn quick_useful(&self, hand: &Hand, exposed: Option<&Position>) -> Option<CardSet> {
        self.try_useful(hand, exposed, Untraced)
    }

    fn checked_distance(&self, hand: &Hand, exposed: Option<&Position>) -> Result<Distance, Error> {
        self.checked_answer::<DISTANCE_ONLY>(hand, exposed, Untraced).map(DistanceAndUseful::distance)
    }

    fn checked_useful(&self, hand: &Hand, exposed: Option<&Position>) -> Result<CardSet, Error> {
        self.checked_answer::<WITH_USEFUL>(hand, exposed, Untraced).map(DistanceAndUseful::useful)
    }

    /// The first try, which gives up on every position that is not plainly good.
    #[inline(always)]
    pub(super) fn try_distance(&self, hand: &Hand, exposed: Option<&Position>, trace: impl Trace) -> Option<Distance> {
        match exposed {
            None => self.engine.distance_alone(hand, trace),
            Some(position) => quick_answer::<DISTANCE_ONLY>((self, position), trace).map(DistanceAndUseful::distance),
        }
    }

    #[inline(always)]
    pub(super) fn try_useful(&self, hand: &Hand, exposed: Option<&Position>, trace: impl Trace) -> Option<CardSet> {
        match exposed {
            None => self.engine.useful_alone(hand, trace),
            Some(position) => quick_answer::<WITH_USEFUL>((self, position), trace).map(DistanceAndUseful::useful),
        }
    }

    pub(crate) fn distance_and_useful(&self, position: &Position) -> Result<DistanceAndUseful, Error> {
        let checked = || self.checked_answer::<WITH_USEFUL>(position.hand(), Some(position), Untraced);
        quick_answer::<WITH_USEFUL>((self, position), Untraced).map_or_else(checked, Ok)
    }

    #[inline(never)]
    pub(super) fn checked_answer<const USEFUL: bool>(
        &self,
        hand: &Hand,
        exposed: Option<&Position>,
        trace: impl Trace,
    ) -> Result<DistanceAndUseful, Error> {
        Ok(self.engine.answer::<USEFUL>(&self.problem_of(hand, exposed)?.0, trace))
    }

    /// Checks the position, fills in the answer after each discard, and says what is left to draw.
    #[inline(always)]
    pub(crate) fn after_discards(
        &self,
        hand: &Hand,
        exposed: Option<&Position>,
        after: &mut AfterDiscards,
        trace: impl Trace,
    ) -> Result<Left, Error> {
        let left_out = match exposed {
            None => self.engine.after_discards_alone(hand, after, trace),
            Some(_) => hand.kinds(),
        };
        if left_out.is_empty() {
            return Ok(self.left_after(&hand.counts));
        }
        let (problem, left) = self.problem_of(hand, exposed)?;
        self.engine.after_discards(&problem, left_out, after, trace);
        Ok(left)
    }
}
