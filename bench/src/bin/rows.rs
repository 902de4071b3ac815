//! Prints the batch's nanoseconds a hand for a file of `[u8; 34]` rows, so that the Python benchmark can compare.

use mhing::{Distance, Rules};
use mhing_bench::timing::Race;

fn main() {
    let bytes = std::fs::read(std::env::args().nth(1).expect("a file of rows")).unwrap();
    let (rules, rows) = (Rules::riichi(), bytes.as_chunks::<34>().0);
    let mut out = vec![Distance::default(); rows.len()];
    let mut race = Race::default();
    race.batch("batch", rows, |rows| rules.distances(rows, std::hint::black_box(&mut out)).unwrap());
    println!("{}", race.run("")[0].1);
}
