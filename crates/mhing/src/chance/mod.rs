//! The chance to win within the draws that are left.

mod options;
mod result;

pub use options::ChanceOptions;
pub use result::{Chance, DiscardChance};

use crate::{AsPosition, Distance, Error, ErrorKind, Position, Rules};

impl Rules {
    /// The chance to win by one's own draws, playing alone, and for a hand that has just drawn each discard's.
    pub fn chance(&self, position: &impl AsPosition, options: ChanceOptions) -> Result<Chance, Error> {
        let position = position.to_position();
        let draws = options.draws() as usize;
        let exact = draws == 1;
        if options.exact && !exact {
            return Err(Error::new(ErrorKind::OutOfReach, "the exact chance is out of reach: try fewer draws"));
        }
        if !position.hand().has_drawn() {
            return Ok(Chance { by_draw: self.by_stages(&position, draws)?, exact, discards: Vec::new() });
        }
        let mut discards = Vec::new();
        for discard in &self.discards(&position)? {
            let by_draw = self.by_stages(&position.discard(discard.card())?, draws)?;
            discards.push(DiscardChance { card: discard.card(), by_draw, exact });
        }
        discards.sort_by(|a, b| b.chance().total_cmp(&a.chance()));
        if self.distance(&position)? == Distance::FINISHED {
            return Ok(Chance { by_draw: vec![1.0; draws], exact: true, discards });
        }
        let best = |draw: usize| discards.iter().map(|discard| discard.by_draw[draw]).fold(0.0, f64::max);
        Ok(Chance { by_draw: (0..draws).map(best).collect(), exact, discards })
    }

    /// An estimate in which the useful cards grow fewer in step with the distance.
    fn by_stages(&self, position: &Position, draws: usize) -> Result<Vec<f64>, Error> {
        let left = self.left(position)?;
        let Some(distance) = self.distance(position)?.draws().map(usize::from) else { return Ok(vec![0.0; draws]) };
        let rate = f64::from(left.total(self.useful(position)?)) / f64::from(left.total(left.cards()));
        let mut stages = vec![0.0; distance + 1];
        stages[0] = 1.0;
        let one_more_draw = |_| {
            for stage in (1..=distance).rev() {
                stages[stage] += (stages[stage - 1] - stages[stage]) * rate * stage as f64 / distance as f64;
            }
            stages[distance]
        };
        Ok((0..draws).map(one_more_draw).collect())
    }
}
