use fastrand::Rng;
use mhing::{CardSet, Hand, Notation, Position, parse_cards};

use crate::support::cases::Case;
use crate::support::{cards, position, rounds};

#[test]
fn every_notation_reads_as_the_same_hand() {
    for text in [
        "dr dw we we b9 b8 b7 d6 d5 d4 c3 c2 c1",
        r#"{"c1","c2","c3","d4","d5","d6","b7","b8","b9","we","we","dw","dr"}"#,
        "[“C1”, ‘c2’, 'c3';d4\td5\u{a0}d6 b7b8b9 We WE dw dr,,]",
        "123M 406p 789s 1157z",
        "m123p45r6s789z1157",
        "1m 2m 3m 4p 5pr 6p 7s 8s 9s E E P C",
        "123万456筒789条东東白中",
        "一二三萬，四五六饼、七八九索 EE 57z",
        "１２３ｍ４５６ｐ７８９ｓ１１５７ｚ",
        "🀇🀈🀉 🀜🀝🀞 🀖🀗🀘 🀀🀀🀆🀄\u{fe0f}",
    ] {
        assert_eq!(position(text).to_text(Notation::Mpsz), "123m456p789s1157z", "{text}");
    }
    assert_eq!(position("mh j * 🀪 J").to_string(), "mh mh mh mh mh");
    assert_eq!(position("1m WW S").to_string(), "c1 ws ww ww");
    assert_eq!(position("C1 WW").to_string(), "c1 ww");
    assert_eq!(position(r#"["c1"] ["c2","c2","mh"] / ["we"]"#).to_string(), "c1 [c2 c2 mh] / we");
    assert_eq!(cards("Winds, 5z dragons"), cards("honours"));
}

#[test]
fn errors_point_at_the_place_and_suggest_the_fix() {
    for (text, columns, words) in [
        ("c1 b10 c2 c3", 4..7, "`b10` is no card: a suit runs from 1 to 9"),
        ("c1 c55", 4..7, "as in c5 c5"),
        ("c1 dx", 4..6, "`dx` is no card: Mhing names are"),
        ("c1 c2 12m", 7..10, "cannot be mixed"),
        ("123m ww", 6..8, "cannot be mixed"),
        ("1,c1,c2", 1..2, "row numbers"),
        ("123m18z", 6..7, "`8z` is no card"),
        ("123m11", 5..7, "`11` has no suit"),
        ("0 1 2 12", 1..2, "bare numbers"),
        ("123x4m", 1..5, "the suits are m, p, s and z"),
        ("123m p4", 6..8, "other side"),
        ("123m e", 6..7, "capitals"),
        ("123456789m123p", 1..14, "12 cards: a hand has 13, or 14 after drawing"),
        ("東東🀢", 3..4, "set aside; leave it out"),
        ("WW WE", 1..3, "one Mhing name or two winds"),
        (r#"{"c1","c2","#, 1..2, "one line"),
        (r#""c1","c2"}"#, 10..11, "one line"),
        ("1m [789s", 4..5, "never closed"),
        ("1m [78s]", 4..9, "3 or 4 cards"),
        ("1m [789s] 1m", 11..12, "after a bracket"),
        ("1m / 2m / 3m", 9..10, "out of place"),
        ("1m\u{1b}[2J", 3..4, "`\\u{1b}` is an invisible character"),
        ("123456789m1234567p [111z]", 20..26, "one meld too many"),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert!(error.message().contains(words), "{text}: {error}");
        assert_eq!(error.columns(), Some(columns), "{text}: {error}");
    }
    assert!("1m / 2m".parse::<Hand>().unwrap_err().message().contains("Position"));
}

#[test]
fn whatever_is_written_reads_back() {
    for seed in rounds(3_000) {
        let written = Case::random(seed, &[1, 2, 4, 8, 13, 14, 17]).position();
        for &notation in Notation::ALL {
            let text = written.to_text(notation);
            assert_eq!((position(&text), Notation::nearest(&text)), (written, notation), "{text}");
        }
    }
}

#[test]
fn arbitrary_text_is_read_or_refused_with_a_place() {
    let alphabets = ["1234567890mpszj", "123mpj", "cdbwesnmh159 ", "15mrEWSP東万五🀄🀪🀢\u{fe0f}[]{}/ ,\"１ｍ\0é"];
    for seed in rounds(200_000) {
        let mut rng = Rng::with_seed(seed);
        let alphabet: Vec<char> = rng.choice(alphabets).unwrap().chars().collect();
        let text: String = match seed % 8 {
            0 => String::from_utf8_lossy(&[0; 12].map(|_| rng.u8(..))).into(),
            _ => (0..rng.usize(..12)).map(|_| *rng.choice(&alphabet).unwrap()).collect(),
        };
        let read = text.parse::<Position>();
        // A space keeps the text from the fast reader.
        assert_eq!(read.clone().ok(), format!("{text} ").parse().ok(), "{text:?}");
        assert_eq!(parse_cards(&text).is_ok(), text.parse::<CardSet>().is_ok(), "{text:?}");
        match read {
            Ok(read) => assert_eq!(position(&read.to_string()), read),
            Err(error) => {
                assert!(error.columns().unwrap().end <= text.chars().count() + 1, "{text:?}");
                assert!(!error.message().contains(char::is_control), "{text:?}");
            }
        }
    }
}
