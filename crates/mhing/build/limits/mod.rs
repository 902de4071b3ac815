//! Makes the limit tables that `src/engine/limits/layout.rs` describes.
//!
//! Cargo does not optimise a dependency's build script, so the busy loops here avoid iterators and the standard hash map,
//! which are then slow.

mod automaton;
#[path = "../../src/engine/limits/layout.rs"]
mod layout;
mod numbers;
mod prefix;

use automaton::{Automaton, Codes};
use layout::LEVEL_SPAN;

use crate::Pairs;

pub struct Tables {
    /// By name. The larger comes last.
    automata: [(&'static str, Automaton); 2],
    classes: Vec<[u8; 16]>,
}

impl Tables {
    pub fn new() -> Tables {
        let mut codes = Codes::new();
        let automata = [("PAIR_258", Pairs::TwoFiveEight), ("ANY_PAIR", Pairs::Any)]
            .map(|(name, pairs)| (name, Automaton::new(pairs, &mut codes)));
        Tables { automata, classes: codes.into_classes() }
    }

    /// The file, and Rust source for its size and the places in it.
    pub fn file(&self) -> (Vec<u8>, String) {
        let (mut file, mut source, mut last_level) = (self.classes.concat(), String::new(), 0);
        for (name, automaton) in &self.automata {
            let places = automaton.tables().map(|entries| {
                last_level = file.len();
                file.extend(entries.into_iter().flat_map(u16::to_le_bytes));
                last_level
            });
            source += &format!("const {name}: [usize; 6] = {places:?};\n");
        }
        file.resize(last_level + 2 * LEVEL_SPAN, 0);
        source += &format!("const SIZE: usize = {};\n", file.len());
        (file, source)
    }

    pub fn suits(&self, pairs: Pairs) -> Suits<'_> {
        let [(_, pair_258), (_, any_pair)] = &self.automata;
        Suits { automaton: if pairs == Pairs::Any { any_pair } else { pair_258 }, classes: &self.classes }
    }
}

/// The classes of suits, for making other tables.
pub struct Suits<'a> {
    automaton: &'a Automaton,
    classes: &'a [[u8; 16]],
}

impl Suits<'_> {
    /// No more are left than the deck has.
    pub fn class(&self, held: &[u8; 9], left: &[u8; 9]) -> &[u8; 16] {
        &self.classes[usize::from(self.automaton.code(held, left))]
    }
}
