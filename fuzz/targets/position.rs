//! In every dialect, any text is refused with a place, or is a situation that reads back and can be asked about.
#![no_main]

use mhing::{CardSet, Circumstances, Dialect, Notation, Position, Rules, Warning};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ =
        (text.parse::<CardSet>(), Dialect::Botzone.melds_apart(text, &mut Default::default()), Notation::nearest(text));
    if let Ok(circumstances) = text.parse::<Circumstances>() {
        assert_eq!(circumstances.to_text(Notation::Mhing).parse(), Ok(circumstances));
    }
    // A tab keeps the text from the quick reader.
    assert_eq!(text.parse::<Position>().ok(), format!("\t{text}").parse().ok());
    for &dialect in Dialect::ALL {
        let _ = (dialect.is_title(text), Warning::about_text(dialect, text));
        let asked = dialect.read(text).and_then(|situation| {
            assert_eq!(situation.to_string().parse(), Ok(situation));
            for &notation in Notation::ALL {
                assert_eq!(situation.to_text(notation).parse(), Ok(*situation.position()));
            }
            Rules::unlimited().distance(&situation).and(Rules::boxed().distance(&situation))
        });
        if let Err(error) = asked.map_err(|error| dialect.locate(error, text)) {
            assert!(error.columns().unwrap().end <= text.chars().count() + 1);
            assert!(!error.message().contains(char::is_control));
        }
    }
});
