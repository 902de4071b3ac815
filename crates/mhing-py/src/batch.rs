//! Batches on all cores, without the GIL. Threads last for one call, so a forked process has none to miss.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use mhing::{CardSet, Distance, Error, Hand, Position, Rules};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::engine::Outcome;

pub const UNWINNABLE: i8 = 127;
/// The rows that a thread takes at a time: for the vector kernels, and for slower work.
const LARGE_BLOCK: usize = 16_384;
const SMALL_BLOCK: usize = 512;
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

pub enum Hands<'a> {
    Narrow(&'a [[u8; 34]]),
    Wide(&'a [[u8; 35]]),
    Texts(&'a [PyBackedStr]),
}

pub struct Batch<'a> {
    pub hands: Hands<'a>,
    /// No rows, one for all the hands, or one for each.
    pub seen: &'a [u8],
    pub seen_width: usize,
    pub threads: Option<usize>,
}

type Fault = (usize, Error);

impl Batch<'_> {
    #[inline]
    fn position(&self, row: usize) -> Result<Position, Error> {
        let position = match self.hands {
            Hands::Narrow(rows) => Hand::from_counts(&rows[row])?.into(),
            Hands::Wide(rows) => Hand::from_counts(&rows[row])?.into(),
            Hands::Texts(texts) => texts[row].parse::<Position>()?,
        };
        match self.seen.len() {
            0 => Ok(position),
            len if len == self.seen_width => position.with_seen_counts(self.seen),
            _ => position.with_seen_counts(&self.seen[row * self.seen_width..][..self.seen_width]),
        }
    }

    #[inline]
    fn each<T>(
        &self,
        first: usize,
        outs: impl IntoIterator<Item = T>,
        answer: impl Fn(&Position, T) -> Result<(), Error>,
    ) -> Result<(), Fault> {
        let one =
            |(row, out)| self.position(row).and_then(|position| answer(&position, out)).map_err(|error| (row, error));
        (first..).zip(outs).try_for_each(one)
    }

    /// Calls `work` with the number and the output of each block.
    fn run<B: Send>(
        &self,
        py: Python,
        blocks: impl ExactSizeIterator<Item = B> + Send,
        work: impl Fn(usize, B) -> Result<(), Fault> + Sync,
    ) -> PyResult<Outcome> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = match self.threads.unwrap_or(usize::MAX).min(blocks.len()) {
            0 | 1 => 1,
            threads => threads.min(cores()),
        };
        let (blocks, stop) = (Mutex::new(blocks.enumerate()), AtomicBool::new(false));
        // Blocks go out in order and each one that starts is finished, so the least fault found is the first of all.
        let take_blocks = |between: &mut dyn FnMut() -> PyResult<()>| {
            while let Some((number, block)) =
                blocks.lock().ok().filter(|_| !stop.load(Relaxed)).and_then(|mut blocks| blocks.next())
            {
                let outcome = work(number, block).map(|()| between());
                if !matches!(outcome, Ok(Ok(()))) {
                    stop.store(true, Relaxed);
                    return outcome.map_or_else(|fault| Ok(Some(fault)), |signal| signal.map(|()| None));
                }
            }
            Ok(None)
        };
        let mut checked = Instant::now();
        let mut check_signals = || {
            if checked.elapsed() < BETWEEN_SIGNAL_CHECKS {
                return Ok(());
            }
            checked = Instant::now();
            Python::attach(|py| py.check_signals())
        };
        let faults: PyResult<Vec<Option<Fault>>> = py.detach(|| {
            thread::scope(|scope| {
                let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(|| take_blocks(&mut || Ok(())))).collect();
                let own = take_blocks(&mut check_signals);
                helpers
                    .into_iter()
                    .map(|helper| helper.join().expect("the engine does not panic"))
                    .chain([own])
                    .collect()
            })
        });
        Ok(faults?
            .into_iter()
            .flatten()
            .min_by_key(|fault| fault.0)
            .map(|(row, error)| (row, error.message().to_owned())))
    }
}

#[inline]
fn number(distance: Distance) -> i8 {
    distance.draws().map_or(UNWINNABLE, u8::cast_signed)
}

pub fn distances(py: Python, rules: &Rules, batch: &Batch, out: &mut [i8]) -> PyResult<Outcome> {
    let by_kernel = |rows: Range<usize>, found: &mut [Distance]| match batch.hands {
        Hands::Narrow(all) if batch.seen.is_empty() => Some(rules.distances(&all[rows], found)),
        Hands::Wide(all) if batch.seen.is_empty() => Some(rules.distances(&all[rows], found)),
        _ => None,
    };
    batch.run(py, out.chunks_mut(LARGE_BLOCK), |block, out| {
        let (first, found) = (block * LARGE_BLOCK, &mut [Distance::default(); LARGE_BLOCK][..out.len()]);
        let Some(outcome) = by_kernel(first..first + out.len(), found) else {
            return batch
                .each(first, out, |position, out| rules.distance(position).map(|distance| *out = number(distance)));
        };
        out.iter_mut().zip(found).for_each(|(out, distance)| *out = number(*distance));
        outcome.map_err(|error| (first + error.row().unwrap_or(0), error))
    })
}

pub fn useful_masks(py: Python, rules: &Rules, batch: &Batch, out: &mut [bool]) -> PyResult<Outcome> {
    batch.run(py, out.as_chunks_mut::<35>().0.chunks_mut(SMALL_BLOCK), |block, out| {
        batch.each(block * SMALL_BLOCK, out, |position, mask| {
            let useful: CardSet = rules.useful(position)?;
            *mask = std::array::from_fn(|index| useful.bits() >> index & 1 == 1);
            Ok(())
        })
    })
}

pub fn discard_tables(
    py: Python,
    rules: &Rules,
    batch: &Batch,
    distances: &mut [i8],
    useful_left: &mut [i16],
) -> PyResult<Outcome> {
    let (distances, useful_left) = (distances.as_chunks_mut::<35>().0, useful_left.as_chunks_mut::<35>().0);
    batch.run(
        py,
        distances.chunks_mut(SMALL_BLOCK).zip(useful_left.chunks_mut(SMALL_BLOCK)),
        |block, (distances, useful_left)| {
            batch.each(
                block * SMALL_BLOCK,
                distances.iter_mut().zip(useful_left),
                |position, (distances, useful_left)| {
                    (*distances, *useful_left) = ([UNWINNABLE; 35], [-1; 35]);
                    for discard in &rules.discards(position)? {
                        distances[discard.card().index()] = number(discard.distance());
                        useful_left[discard.card().index()] = discard.useful_left() as i16;
                    }
                    Ok(())
                },
            )
        },
    )
}
