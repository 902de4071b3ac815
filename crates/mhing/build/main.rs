//! Writes the engine's lookup tables.

mod limits;
mod plenty;
mod profiles;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../src/engine/scores.rs"]
mod scores;
#[allow(dead_code, unsafe_code, reason = "the library uses the rest")]
#[path = "../src/simd/lanes.rs"]
mod simd;

use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

use plenty::Copies;

/// The kinds that may be the pair.
#[derive(Clone, Copy, PartialEq)]
enum Pairs {
    Any,
    TwoFiveEight,
}

impl Pairs {
    /// Ranks count from 0.
    fn has_rank(self, rank: usize) -> bool {
        self == Pairs::Any || rank % 3 == 1
    }
}

fn main() -> io::Result<()> {
    // Any change to this script reruns it. Without this line, so would any change to the library.
    println!("cargo::rerun-if-changed=build/main.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    // A page must download its tables, so it gets only the smallest. The rest would only make it faster.
    let is_page = env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32");
    thread::scope(|scope| {
        let for_positions = (!is_page).then(|| scope.spawn(|| write_for_positions(&folder)));
        fs::write(folder.join("four_copies.bin"), plenty::tables(Copies::Four { marks: !is_page }, Pairs::Any))?;
        fs::write(folder.join("endless.bin"), plenty::tables(Copies::Endless, Pairs::Any))?;
        let Some(for_positions) = for_positions else { return Ok(()) };
        fs::write(folder.join("pair_258.bin"), plenty::tables(Copies::Four { marks: false }, Pairs::TwoFiveEight))?;
        for_positions.join().expect("the tables fit their format")
    })
}

fn write_for_positions(folder: &Path) -> io::Result<()> {
    let limits = limits::Tables::new();
    let (file, places) = limits.file();
    fs::write(folder.join("limits.bin"), file)?;
    fs::write(folder.join("limits.rs"), places)?;
    let write_profiles =
        |name: &str, pairs: Pairs| fs::write(folder.join(name), profiles::tables(&limits.suits(pairs), pairs));
    thread::scope(|scope| {
        let other = scope.spawn(|| write_profiles("profiles_258.bin", Pairs::TwoFiveEight));
        write_profiles("profiles.bin", Pairs::Any)?;
        other.join().expect("the tables fit their format")
    })
}
