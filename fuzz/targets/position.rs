//! Any text is refused with a place, or is a position that reads back in every notation and can be asked about.
#![no_main]

use mhing::{CardSet, Notation, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = text.parse::<CardSet>();
    let asked = text.parse::<Position>().and_then(|position| {
        for &notation in Notation::ALL {
            assert_eq!(position.to_text(notation).parse(), Ok(position));
        }
        assert_eq!(format!("{text} ").parse(), Ok(position));
        Rules::unlimited().distance(&position).and(Rules::boxed().distance(&position))
    });
    if let Err(error) = asked.map_err(|error| error.locate(text)) {
        assert!(error.columns().unwrap().end <= text.chars().count() + 1);
        assert!(!error.message().contains(char::is_control));
    }
});
