//! Many hands in one call.

use super::discards::Discards;
use crate::cards::{AsPosition, CardSet, Distance, Error, ErrorKind, Hand, Position};
use crate::rules::Rules;
use crate::shapes::{DISTANCE_ONLY, WITH_USEFUL};
use crate::simd::prefetch;

/// Any number of rows will do that take longer to answer than memory takes to deliver.
const ROWS_AHEAD: usize = 8;

/// One row of a batch: `[u8; 34]`, `[u8; 35]` with the jokers last, a [`Hand`] or a [`Position`]. Other crates cannot
/// implement it.
pub trait Row: sealed::Read {}

impl Row for [u8; 34] {}
impl Row for [u8; 35] {}
impl Row for Hand {}
impl Row for Position {}

mod sealed {
    use super::{AsPosition, DISTANCE_ONLY, Distance, Error, Hand, Position, Rules};

    pub trait Read: Sized {
        fn read(&self) -> Result<impl AsPosition, Error>;

        fn as_position(&self) -> Option<&Position> {
            None
        }

        fn distances(rules: &Rules, rows: &[Self], out: &mut [Distance]) -> Result<(), Error> {
            rules.each_row_fetched::<DISTANCE_ONLY, _, _>(rows, out, |row| rules.distance(&row.read()?))
        }
    }

    impl<const WIDTH: usize> Read for [u8; WIDTH] {
        #[inline(always)]
        fn read(&self) -> Result<impl AsPosition, Error> {
            Hand::from_counts(self)
        }

        fn distances(rules: &Rules, rows: &[Self], out: &mut [Distance]) -> Result<(), Error> {
            super::check_lengths(rows.len(), out.len())?;
            let one = |index: usize| {
                let distance = Hand::from_counts(&rows[index]).and_then(|hand| rules.distance(&hand));
                distance.map_err(|error| error.in_row(index))
            };
            let done = rules.engine.distances_alone(rows, out, &one)?;
            (done..rows.len()).try_for_each(|index| one(index).map(|distance| out[index] = distance))
        }
    }

    impl Read for Hand {
        #[inline(always)]
        fn read(&self) -> Result<impl AsPosition, Error> {
            Ok(self)
        }
    }

    impl Read for Position {
        #[inline(always)]
        fn as_position(&self) -> Option<&Position> {
            Some(self)
        }

        #[inline(always)]
        fn read(&self) -> Result<impl AsPosition, Error> {
            Ok(self)
        }
    }
}

impl Rules {
    /// The [`distance`](Rules::distance) of each row, on one thread. Count rows go through the vector kernels.
    ///
    /// In every batch, an error names the first bad row, and leaves the contents of `out` unspecified.
    ///
    /// ```
    /// use mhing::{Distance, Rules};
    ///
    /// let mut row = [0; 34];
    /// row[..9].copy_from_slice(&[3, 1, 1, 1, 1, 1, 1, 1, 3]);
    /// let mut out = [Distance::default(); 100];
    /// Rules::riichi().distances(&[row; 100], &mut out)?;
    /// assert_eq!(out[99].shanten(), Some(0));
    /// # Ok::<(), mhing::Error>(())
    /// ```
    pub fn distances<R: Row>(&self, rows: &[R], out: &mut [Distance]) -> Result<(), Error> {
        R::distances(self, rows, out)
    }

    /// The [`useful`](Rules::useful) cards of each row, on one thread.
    pub fn useful_masks<R: Row>(&self, rows: &[R], out: &mut [CardSet]) -> Result<(), Error> {
        self.each_row_fetched::<WITH_USEFUL, _, _>(rows, out, |row| self.useful(&row.read()?))
    }

    /// The ranked [`discards`](Rules::discards) of each row, on one thread.
    pub fn discard_tables<R: Row>(&self, rows: &[R], out: &mut [Discards]) -> Result<(), Error> {
        self.each_row_fetched::<WITH_USEFUL, _, _>(rows, out, |row| self.discards(&row.read()?))
    }

    /// While it answers one position, it fetches later ones, and the next one's entries in the tables.
    #[inline(always)]
    fn each_row_fetched<const USEFUL: bool, R: sealed::Read, T>(
        &self,
        rows: &[R],
        out: &mut [T],
        answer: impl Fn(&R) -> Result<T, Error>,
    ) -> Result<(), Error> {
        let mut next = rows.iter().skip(1);
        each_row(rows, out, |row| {
            if let Some(position) = next.next().and_then(R::as_position) {
                prefetch(std::ptr::from_ref(position).wrapping_add(ROWS_AHEAD));
                self.engine.fetch::<USEFUL>(position.hand());
            }
            answer(row)
        })
    }
}

#[inline(always)]
pub(crate) fn each_row<R, T>(
    rows: &[R],
    out: &mut [T],
    mut answer: impl FnMut(&R) -> Result<T, Error>,
) -> Result<(), Error> {
    check_lengths(rows.len(), out.len())?;
    for (index, (row, out)) in rows.iter().zip(out).enumerate() {
        *out = answer(row).map_err(|error| error.in_row(index))?;
    }
    Ok(())
}

fn check_lengths(rows: usize, out: usize) -> Result<(), Error> {
    if rows == out {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Length, format!("{rows} rows, but room for {out} answers: they must be equal")))
}
