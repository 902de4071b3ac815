//! The text of `mhing chance`.

use mhing::{Chance, Distance, Explanation, Rules};

use super::count;
use super::page::Page;
use super::style::{Style, Word, prose};

const BAR_WIDTH: f64 = 24.0;

pub fn chance(rules: &Rules, explanation: &Explanation, chance: &Chance, style: Style) -> String {
    let mut page = Page::default();
    let is_finished = explanation.distance() == Distance::FINISHED;
    let (about, label) = if chance.is_exact() { ("", "(exact).") } else { ("About ", "(an estimate).") };
    let mut words = vec![style.bold(&format!("{about}{}", percent(chance.chance(), chance.is_exact())))];
    words.extend(prose(&format!("to win within {}, playing alone {label}", count(chance.draws(), "draw"))));
    page.paragraph(words);
    if is_finished {
        page.paragraph(prose("The hand is already finished."));
    } else if let (Some(best), Some(usual)) = (chance.discards().first(), explanation.discards().first()) {
        let mut words = vec![Word::new("Best discard:"), style.card(best.card())];
        if best.card() != usual.card() {
            words.extend(
                [prose("(`explain` ranks"), vec![style.card(usual.card())], prose("first, by useful cards alone)")]
                    .concat(),
            );
        }
        page.paragraph(words);
    }
    page.gap();
    page.position(rules, explanation, style);
    if chance.discards().is_empty() {
        page.row("Distance", [Word::new(explanation.distance().to_string())]);
        draw_table(&mut page, chance, style);
    } else if !is_finished {
        discard_table(&mut page, explanation, chance, style);
    }
    page.0
}

fn draw_table(page: &mut Page, chance: &Chance, style: Style) {
    page.gap();
    page.paragraph([style.bold("Draws   Chance")]);
    for (draws, &value) in (1..).zip(chance.by_draw()) {
        page.paragraph([
            Word::new(format!("{draws:5} {} ", cell(value, chance.is_exact()))),
            bar(value, chance.chance()),
        ]);
    }
}

fn discard_table(page: &mut Page, explanation: &Explanation, chance: &Chance, style: Style) {
    let all = chance.draws() as usize;
    let mut shown = vec![all.div_ceil(3), (2 * all).div_ceil(3), all];
    shown.dedup();
    let heads: String = shown.iter().map(|&draws| format!(" {:>8}", count(draws as u64, "draw"))).collect();
    page.gap();
    page.paragraph([style.bold(&format!("Discard  Distance  Useful {heads}"))]);
    for discard in chance.discards() {
        let Some(usual) = explanation.discards().iter().find(|usual| usual.card() == discard.card()) else { continue };
        let values: String =
            shown.iter().map(|draws| format!(" {}", cell(discard.by_draw()[draws - 1], discard.is_exact()))).collect();
        let cells = format!("  {:>8}  {:>6} {values}  ", usual.distance(), usual.useful_left());
        page.card_row(style.card(discard.card()), &cells, [bar(discard.chance(), chance.chance())]);
    }
}

/// Rounding never makes a possible win look impossible, or an unsure one sure.
fn percent(chance: f64, exact: bool) -> String {
    match 100.0 * chance {
        0.0 => "0%".to_owned(),
        ..0.01 => "<0.01%".to_owned(),
        value @ ..1.0 => format!("{value:.2}%"),
        value @ ..99.9 => format!("{value:.1}%"),
        100.0 if exact => "100%".to_owned(),
        _ => ">99.9%".to_owned(),
    }
}

fn cell(chance: f64, exact: bool) -> String {
    format!("{:>8}", format!("{}{}", if exact || chance == 0.0 { "" } else { "~" }, percent(chance, exact)))
}

fn bar(chance: f64, longest: f64) -> Word {
    let eighths = if longest > 0.0 { (8.0 * BAR_WIDTH * chance / longest).round() as usize } else { 0 };
    Word::new("█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8])
}
