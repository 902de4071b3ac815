//! The text of `mhing score`.

use mhing::{Assumption, NearerPreset, Payer, Payment, Rules, Score, Situation, Unit};

use super::count;
use super::page::Page;
use super::route::reading_rows;
use super::style::{Style, Word, prose};
use super::value::{pattern, patterns, verdict};

pub fn score(
    rules: &Rules,
    situation: &Situation,
    score: &Score,
    nearer: Option<NearerPreset>,
    style: Style,
) -> String {
    let mut page = Page::default();
    let headline = if score.is_finished() { verdict(score) + "." } else { "Not a finished hand.".to_owned() };
    page.paragraph(headline.split(' ').map(|word| style.bold(word)));
    if !score.is_finished() {
        let hint = match situation.position().hand().has_drawn() {
            true => "`mhing explain` says how far it is.",
            false => "It is a card short: put the winning card in the hand, even if a word after | names it.",
        };
        page.paragraph(prose(hint));
    }
    if let Some(nearer) = nearer {
        page.paragraph(prose(&format!("{nearer} Try --rules {}.", nearer.preset)));
    }
    if situation.circumstances().in_riichi() && score.unit() != Unit::Han {
        page.paragraph(prose("Riichi counts for nothing in this game. Try --rules riichi."));
    }
    page.gap();
    page.situation(rules, situation, style);
    score_rows(&mut page, score, style);
    page.0
}

/// The answer to one hand of many.
pub fn score_line(score: &Score, style: Style) -> String {
    let mut line = verdict(score);
    if score.patterns().next().is_some() {
        line += &format!("; {}", patterns(score));
    }
    if score.is_furiten() {
        line += "; furiten";
    }
    if let Some(assumed) = assumed(score, style) {
        line += &format!("; assumed {assumed}");
    }
    line + "\n"
}

pub(super) fn score_rows(page: &mut Page, score: &Score, style: Style) {
    let Some(reading) = score.reading() else { return };
    reading_rows(page, &reading, style);
    if let Some(win) = score.win() {
        let role = score.win_stands_for().filter(|&role| role != win);
        page.row(
            "Won on",
            [style.card(win)].into_iter().chain(role.into_iter().flat_map(|role| [Word::new("as"), style.card(role)])),
        );
    }
    let mut label = "Patterns";
    for found in score.patterns() {
        let native = found.native().map(|native| Word::new(format!("({native})")));
        let value = Word::new(format!("{:>2}", found.value()));
        page.sub_row(std::mem::take(&mut label), value, prose(&pattern(found)).into_iter().chain(native));
    }
    if score.flowers() > 0 {
        page.row("Flowers", [Word::new(score.flowers().to_string())]);
    }
    let payments: Vec<_> = score.payments().map(payment).collect();
    if score.is_legal() && !payments.is_empty() {
        page.row("Paid", prose(&payments.join(", and ")));
    }
    if score.is_furiten() {
        page.row("Furiten", prose("one of your own discards finishes the hand, so it can win only by its own draw"));
    }
    if let Some(assumed) = assumed(score, style) {
        page.row("Assumed", prose(&assumed));
    }
}

fn payment(payment: Payment) -> String {
    let payer = match payment.payer() {
        Payer::Others if payment.players() == 1 => "the other player".to_owned(),
        Payer::Others => format!("each of {}", count(payment.players(), "other player")),
        payer => format!("the {}", payer.name()),
    };
    format!("{} by {payer}", payment.each())
}

/// As the words that would have said it.
fn assumed(score: &Score, style: Style) -> Option<String> {
    let word = |assumption: Assumption| match assumption {
        Assumption::Win(card) => format!("win={}", card.name(style.notation)),
        Assumption::Seat(wind) | Assumption::Round(wind) => format!("{}={}", assumption.name(), wind.name()),
        _ => assumption.name().to_owned(),
    };
    score.assumptions().map(word).reduce(|all, word| format!("{all} {word}"))
}
