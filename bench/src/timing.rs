//! Times programs in turn, so that a slow moment of the machine hits them all.

use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 5;

/// One pass over some hands, which says how many there were.
type Pass<'a> = Box<dyn FnMut() -> usize + 'a>;

#[derive(Default)]
pub struct Race<'a> {
    entrants: Vec<(String, Pass<'a>)>,
}

impl<'a> Race<'a> {
    /// Enters one call for all the rows.
    pub fn batch<R>(&mut self, name: &str, rows: &'a [R], mut work: impl FnMut(&[R]) + 'a) {
        let pass = move || {
            work(black_box(rows));
            rows.len()
        };
        self.entrants.push((name.to_owned(), Box::new(pass)));
    }

    /// Enters one call for each row.
    pub fn each<R, T>(&mut self, name: &str, rows: &'a [R], mut work: impl FnMut(&R) -> T + 'a) {
        self.batch(name, rows, move |rows| rows.iter().for_each(|row| drop(black_box(work(row)))));
    }

    /// The median nanoseconds a hand of each entrant whose name has `filter` in it.
    pub fn run(mut self, filter: &str) -> Vec<(String, f64)> {
        self.entrants.retain(|(name, _)| name.contains(filter));
        let mut times = vec![Vec::new(); self.entrants.len()];
        for _ in 0..ROUNDS {
            for ((_, pass), times) in self.entrants.iter_mut().zip(&mut times) {
                let start = Instant::now();
                let hands = pass();
                times.push(start.elapsed().as_secs_f64() * 1e9 / hands as f64);
            }
        }
        self.entrants.into_iter().zip(times).map(|((name, _), times)| (name, percentile(times, 50))).collect()
    }
}

pub fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent / 100).min(values.len() - 1)]
}
