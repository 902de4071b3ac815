//! Lines that are no hands, and no faults either.

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"'，；、“”‘’".contains(c)
}

/// Whether the line is empty, a row of empty cells or a comment.
#[inline]
pub fn is_blank(line: &str) -> bool {
    !line.starts_with(|c: char| c.is_ascii_alphanumeric())
        && line.chars().find(|&c| !is_separator(c)).is_none_or(|c| c == '#')
}

/// Whether the line has a word of prose, and no word that could be part of a mistyped hand.
pub fn is_title(line: &str) -> bool {
    let words = || line.split(|c| is_separator(c) || "[]{}/".contains(c)).filter(|word| !word.is_empty());
    let is_prose = |word: &str| {
        word.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2 && mhing::parse_cards(word).is_err()
    };
    words().any(is_prose) && !words().any(is_from_a_hand)
}

fn is_from_a_hand(word: &str) -> bool {
    let has_letter_after_digit =
        word.chars().zip(word.chars().skip(1)).any(|(a, b)| a.is_numeric() && b.is_alphabetic());
    // Capitals such as NEW spell several honours by chance, but tiles and numerals never do.
    has_letter_after_digit
        || mhing::parse_cards(word)
            .is_ok_and(|cards| cards.len() == 1 || !word.bytes().all(|byte| byte.is_ascii_alphabetic()))
}
