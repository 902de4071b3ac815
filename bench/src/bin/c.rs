//! The C library's calls, through the shared library itself, beside the same calls from Rust.
//!
//! `c PATH` takes the path of the shared library, and fails if a call costs more than 1.2 times Rust's.

use std::ffi::{c_char, c_void};
use std::hint::black_box;
use std::process::ExitCode;
use std::ptr::{null, null_mut};

use libloading::Library;
use mhing::{Distance, Hand, Rules};
use mhing_bench::deals::Deal;
use mhing_bench::play::{Played, Turns};
use mhing_bench::targets::{Bound, Target, report, verdict};
use mhing_bench::timing::Race;

const HANDS: usize = 200_000;
const QUERIES: [&str; 7] = [
    "dealt distance",
    "dealt useful",
    "dealt discards",
    "dealt batch",
    "played distance",
    "played useful",
    "played discards",
];

type Meld = [u8; 5];
type NewRules = unsafe extern "C" fn(*const c_char, *const c_char, *mut *mut c_void) -> i32;
type Query = unsafe extern "C" fn(*const c_void, *const u8, usize, *const Meld, usize, *const u8) -> i32;
type QueryInto = unsafe extern "C" fn(*const c_void, *const u8, usize, *const Meld, usize, *const u8, *mut u64) -> i32;
type Batch =
    unsafe extern "C" fn(*const c_void, *const u8, usize, *const Meld, usize, *const u8, usize, *mut i8) -> i32;
/// Room for an `MhingDiscards`.
type Out = [u64; 35];

/// A position as a C program would hold it.
struct Table {
    hand: [u8; 34],
    seen: [u8; 34],
    melds: [Meld; 4],
    meld_count: u8,
}

impl From<&Played> for Table {
    fn from(played: &Played) -> Table {
        let mut melds = [[0; 5]; 4];
        for ([size, cards @ ..], meld) in melds.iter_mut().zip(played.melds()) {
            *size = meld.cards().len() as u8;
            cards.iter_mut().zip(meld.cards()).for_each(|(index, card)| *index = card.index() as u8);
        }
        Table { hand: played.hand, seen: played.seen, melds, meld_count: played.melds().len() as u8 }
    }
}

fn main() -> ExitCode {
    let path = std::env::args().nth(1).expect("the path of the shared library");
    let (rules, mut c_rules) = (&Rules::riichi(), null_mut());
    // SAFETY: the library is ours, and these are the types in its header.
    let (_library, distance, useful, discards, distances) = unsafe {
        let library = Library::new(path).unwrap();
        let new_rules = library.get::<NewRules>(b"mhing_rules_new").unwrap();
        assert_eq!(new_rules(c"riichi".as_ptr(), null(), &mut c_rules), 0);
        let distance = *library.get::<Query>(b"mhing_distance").unwrap();
        let [useful, discards] =
            ["mhing_useful", "mhing_discards"].map(|it| *library.get::<QueryInto>(it.as_bytes()).unwrap());
        let distances = *library.get::<Batch>(b"mhing_distances").unwrap();
        (library, distance, useful, discards, distances)
    };
    // SAFETY: in each of these, the arrays are as long as the call says.
    let (of_hand, of_table) = (
        |hand: &[u8; 34]| unsafe { distance(c_rules, hand.as_ptr(), 34, null(), 0, null()) },
        |it: &Table| unsafe {
            distance(c_rules, it.hand.as_ptr(), 34, it.melds.as_ptr(), it.meld_count.into(), it.seen.as_ptr())
        },
    );
    let for_hand = |query: QueryInto, mut out: Out| {
        move |hand: &[u8; 34]| {
            assert_eq!(unsafe { query(c_rules, hand.as_ptr(), 34, null(), 0, null(), out.as_mut_ptr()) }, 0)
        }
    };
    let for_table = |query: QueryInto, mut out: Out| {
        move |Table { hand, seen, melds, meld_count }: &Table| {
            let (melds, count) = (melds.as_ptr(), usize::from(*meld_count));
            assert_eq!(unsafe { query(c_rules, hand.as_ptr(), 34, melds, count, seen.as_ptr(), out.as_mut_ptr()) }, 0)
        }
    };

    let [dealt_before, dealt_after] = &[13, 14].map(|size| Deal::Random.rows(HANDS, size));
    let Turns { about_to_draw: before, have_drawn: after } = &Turns::play(rules, HANDS);
    let [tables_before, tables_after] = &[before, after].map(|turns| turns.iter().map(Table::from).collect::<Vec<_>>());
    for (turn, table) in after.iter().zip(tables_after) {
        assert_eq!(of_table(table), rules.distance(&turn.position()).unwrap().draws().map_or(127, i32::from));
    }

    let (mut rust_out, mut c_out) = (vec![Distance::default(); HANDS], vec![0; HANDS]);
    let (hand, mut race) = (|row: &[u8; 34]| Hand::from_counts(row).unwrap(), Race::default());
    race.each("Rust, dealt distance", dealt_after, |row| rules.distance(&hand(row)).unwrap());
    race.each("C, dealt distance", dealt_after, of_hand);
    race.each("Rust, dealt useful", dealt_before, |row| rules.useful(&hand(row)).unwrap());
    race.each("C, dealt useful", dealt_before, for_hand(useful, [0; _]));
    race.each("Rust, dealt discards", dealt_after, |row| rules.discards(&hand(row)).unwrap());
    race.each("C, dealt discards", dealt_after, for_hand(discards, [0; _]));
    race.batch("Rust, dealt batch", dealt_after, |rows| rules.distances(rows, black_box(&mut rust_out)).unwrap());
    race.batch("C, dealt batch", dealt_after, |rows| {
        let (hands, out) = (rows.as_ptr().cast(), c_out.as_mut_ptr());
        assert_eq!(unsafe { distances(c_rules, hands, 34, null(), 0, null(), rows.len(), out) }, 0);
    });
    race.each("Rust, played distance", after, |turn| rules.distance(&turn.position()).unwrap());
    race.each("C, played distance", tables_after, of_table);
    race.each("Rust, played useful", before, |turn| rules.useful(&turn.position()).unwrap());
    race.each("C, played useful", tables_before, for_table(useful, [0; _]));
    race.each("Rust, played discards", after, |turn| rules.discards(&turn.position()).unwrap());
    race.each("C, played discards", tables_after, for_table(discards, [0; _]));

    let target =
        |query| Target::new(query, &format!("C, {query}"), &format!("Rust, {query}"), Bound::AtMost(1.2), Bound::None);
    verdict(&report("C's time over Rust's", &[("riichi", race.run(""))], &QUERIES.map(target)))
}
