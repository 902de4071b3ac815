//! Lets this project's tests and benchmarks force each path, and ask which were taken.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::ruleset::Rules;
use crate::cards::{AsPosition, Distance, Error, Hand};
use crate::engine::{Engine, Path};
use crate::shapes::{DISTANCE_ONLY, WITH_USEFUL};
use crate::simd::Cpu;

impl Rules {
    /// These rules on each kind of vector code that the processor has, by name, the best first.
    #[doc(hidden)]
    pub fn on_each_backend(&self) -> impl Iterator<Item = (&'static str, Rules)> {
        Cpu::all().map(|cpu| (cpu.name(), self.on(Engine::new(*self.deck(), cpu, self.engine.paths))))
    }

    /// These rules with a fast path switched off.
    #[doc(hidden)]
    pub fn without_path(&self, path: Path) -> Rules {
        self.on(Engine::new(*self.deck(), self.engine.cpu, self.engine.paths.without(path)))
    }

    /// The paths that give the distance, and those that give the useful cards or the discards.
    #[doc(hidden)]
    pub fn paths_taken(&self, position: &impl AsPosition) -> Result<[BTreeSet<Path>; 2], Error> {
        let (hand, exposed, taken) = (position.concealed(), position.with_exposed(), RefCell::new(BTreeSet::new()));
        let trace = &|path| _ = taken.borrow_mut().insert(path);
        if self.try_distance(hand, exposed, trace).is_none() {
            self.checked_answer::<DISTANCE_ONLY>(hand, exposed, trace)?;
        }
        let for_distance = taken.take();
        if hand.has_drawn() {
            self.after_discards(hand, exposed, &mut [Default::default(); 35], trace)?;
        } else if self.try_useful(hand, exposed, trace).is_none() {
            self.checked_answer::<WITH_USEFUL>(hand, exposed, trace)?;
        }
        Ok([for_distance, taken.take()])
    }

    /// Whether a batch of this hand is answered by the kernel, or `None` if the processor has none.
    #[doc(hidden)]
    pub fn kernel_takes(&self, hand: &(impl AsRef<[u8]> + ?Sized)) -> Result<Option<bool>, Error> {
        let (rows, refused) = ([Hand::from_counts(hand.as_ref())?.counts(); 16], std::cell::Cell::new(false));
        let refuse = |_| Ok(Distance(refused.replace(true).into()));
        let done = self.engine.distances_alone(&rows, &mut [Distance::default(); 16], &refuse)?;
        Ok((Cpu::all().count() > 1).then_some(done == rows.len() && !refused.get()))
    }

    fn on(&self, engine: Engine) -> Rules {
        Rules { engine, ..self.clone() }
    }
}
