//! Positions in a caller's count arrays, and the answers about them that allocate nothing.

use mhing::{Card, CardSet, Discards, Distance, Error, ErrorKind, Hand, Meld, Position, Row, Rules};

use crate::fault::Fault;

/// A meld is its size and then four cards' indices, of which only so many count. A size of 0 is no meld.
pub const MELD_BYTES: usize = 5;

/// The rows that the vector kernels are given at a time.
const BLOCK: usize = 1024;

/// One position or many, laid out row after row.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    /// `width` counts a row.
    pub hands: &'a [u8],
    /// What [`Rows::check_width`] accepts.
    pub width: usize,
    /// `meld_count` a row.
    pub melds: &'a [[u8; MELD_BYTES]],
    pub meld_count: usize,
    /// As `hands`, or empty if nothing is seen.
    pub seen: &'a [u8],
}

/// Asks about the only row. A closure would not do, since a hand alone is quicker to build and ask than a position.
macro_rules! ask {
    ($row:ident, $rules:ident.$query:ident) => {
        if $row.is_bare() {
            Ok($rules.$query(&Hand::from_counts($row.hands)?)?)
        } else {
            let mut position = Position::new(Hand::from_counts($row.hands)?);
            if !$row.seen.is_empty() {
                position = position.with_seen_counts($row.seen)?;
            }
            for packed in $row.melds.iter().filter(|[size, ..]| *size != 0) {
                position.add_meld(meld(packed)?)?;
            }
            Ok($rules.$query(&position)?)
        }
    };
}

/// These take a single row.
impl Rows<'_> {
    #[inline(always)]
    pub fn distance(&self, rules: &Rules) -> Result<Distance, Fault> {
        ask!(self, rules.distance)
    }

    #[inline(always)]
    pub fn useful(&self, rules: &Rules) -> Result<CardSet, Fault> {
        ask!(self, rules.useful)
    }

    #[inline(always)]
    pub fn discards(&self, rules: &Rules) -> Result<Discards, Fault> {
        ask!(self, rules.discards)
    }

    /// For a hand whose turn it is not, and which is checked all the same.
    fn no_answer<T: Default>(&self, rules: &Rules) -> Result<T, Fault> {
        self.distance(rules).map(|_| T::default())
    }

    #[inline(always)]
    fn has_drawn(&self) -> bool {
        Hand::from_counts(self.hands).is_ok_and(|hand| hand.has_drawn())
    }
}

/// These give each row's answer to `take`, with the row's index, and stop at the first bad row.
impl Rows<'_> {
    #[inline(always)]
    pub fn check_width(width: usize) -> Result<(), Fault> {
        #[cold]
        fn wrong(width: usize) -> Fault {
            Fault::new(
                ErrorKind::Length,
                format!("a width of {width}: a row has 34 counts, or 35 with the jokers last"),
            )
        }
        if matches!(width, 34 | 35) { Ok(()) } else { Err(wrong(width)) }
    }

    #[inline(always)]
    pub fn distances(&self, rules: &Rules, take: impl FnMut(usize, Distance)) -> Result<(), Fault> {
        match self.width {
            34 if self.is_bare() => by_kernel(rules, self.hands.as_chunks::<34>().0, take),
            35 if self.is_bare() => by_kernel(rules, self.hands.as_chunks::<35>().0, take),
            _ => self.each(
                take,
                #[inline(always)]
                |row| row.distance(rules),
            ),
        }
    }

    /// A hand that has just drawn has none.
    #[inline(always)]
    pub fn useful_masks(&self, rules: &Rules, take: impl FnMut(usize, CardSet)) -> Result<(), Fault> {
        self.each(
            take,
            #[inline(always)]
            |row| if row.has_drawn() { row.no_answer(rules) } else { row.useful(rules) },
        )
    }

    /// A hand that is about to draw has none.
    #[inline(always)]
    pub fn discard_tables(&self, rules: &Rules, take: impl FnMut(usize, Discards)) -> Result<(), Fault> {
        self.each(
            take,
            #[inline(always)]
            |row| if row.has_drawn() { row.discards(rules) } else { row.no_answer(rules) },
        )
    }

    #[inline(always)]
    fn is_bare(&self) -> bool {
        self.melds.is_empty() && self.seen.is_empty()
    }

    #[inline(always)]
    fn each<T>(&self, mut take: impl FnMut(usize, T), ask: impl Fn(&Rows) -> Result<T, Fault>) -> Result<(), Fault> {
        let seen_width = if self.seen.is_empty() { 0 } else { self.width };
        for (index, hands) in self.hands.chunks_exact(self.width).enumerate() {
            let melds = &self.melds[index * self.meld_count..][..self.meld_count];
            let row = Rows { hands, melds, seen: &self.seen[index * seen_width..][..seen_width], ..*self };
            take(index, ask(&row).map_err(|fault| fault.in_row(index))?);
        }
        Ok(())
    }
}

#[inline(always)]
fn by_kernel(rules: &Rules, hands: &[impl Row], mut take: impl FnMut(usize, Distance)) -> Result<(), Fault> {
    let mut found = [Distance::default(); BLOCK];
    for (first, hands) in (0..).step_by(BLOCK).zip(hands.chunks(BLOCK)) {
        let found = &mut found[..hands.len()];
        let placed = |error: Error| (first + error.row().unwrap_or(0), Fault::from(error));
        rules.distances(hands, found).map_err(placed).map_err(|(row, fault)| fault.in_row(row))?;
        found.iter().enumerate().for_each(|(index, &distance)| take(first + index, distance));
    }
    Ok(())
}

#[inline(always)]
fn meld(&[size, ref indices @ ..]: &[u8; MELD_BYTES]) -> Result<Meld, Fault> {
    #[cold]
    fn wrong(message: std::fmt::Arguments) -> Fault {
        Fault::new(ErrorKind::Meld, message.to_string())
    }
    let card = |place: usize| {
        let index = indices[place];
        Card::from_index(index.into()).ok_or_else(|| wrong(format_args!("{index} in a meld is no card: use 0 to 34")))
    };
    Ok(match size {
        3 => Meld::new(&[card(0)?, card(1)?, card(2)?])?,
        4 => Meld::new(&[card(0)?, card(1)?, card(2)?, card(3)?])?,
        _ => return Err(wrong(format_args!("a meld has 3 or 4 cards, not {size}"))),
    })
}
