//! The text of `mhing claim`.

use mhing::{Action, CardSet, ClaimExplanation, ExplainedClaim, Rules};

use super::count;
use super::page::Page;
use super::style::{Style, Word, prose};

pub fn claims(rules: &Rules, explanation: &ClaimExplanation, style: Style) -> String {
    let mut page = Page::default();
    let (options, worth_claiming) = (explanation.options(), explanation.worth_claiming());
    let offered: CardSet = worth_claiming.iter().filter_map(|option| option.claim().offered()).collect();
    match options.first() {
        Some(best) => {
            page.paragraph([vec![style.bold("Best:")], deed(best, style)].concat());
            if let Some(warning) = warning(best, style) {
                page.paragraph([vec![style.bold("Warning:")], warning].concat());
            }
        }
        None if offered.is_empty() => page.paragraph([style.bold("No card is worth claiming.")]),
        None => page.paragraph([vec![style.bold("Worth claiming:")], style.kinds(offered)].concat()),
    }
    if let Some(refusal) = explanation.refusal() {
        page.paragraph(prose(&format!("No win: {}.", refusal.reason())));
    }
    page.gap();
    page.situation(rules, explanation.situation(), style);
    if let (Some(worth), Some(unit)) = (explanation.worth(), rules.unit()) {
        page.row("Goal", prose(&format!("{} or more", unit.amount(worth))));
    }
    for option in options.iter().chain(worth_claiming) {
        page.gap();
        let mut words = deed(option, style);
        if let Some(card) = option.claim().offered().filter(|_| options.is_empty()) {
            let side = if option.is_left_only() { " from the left:" } else { ":" };
            words.insert(0, style.card(card).then(Word::new(side)));
        }
        page.paragraph(words);
        outcome(&mut page, option, style);
    }
    page.0
}

/// Such as `triplet [111m], then discard 9p`.
fn deed(option: &ExplainedClaim, style: Style) -> Vec<Word> {
    let claim = option.claim();
    match (claim.meld(), claim.discard()) {
        (None, Some(discard)) => vec![style.bold("discard"), style.card(discard)],
        (None, None) => vec![style.bold(claim.action().name())],
        (Some(meld), None) => vec![style.bold(claim.action().name()), style.meld(&meld)],
        (Some(meld), Some(discard)) => vec![
            style.bold(claim.action().name()),
            style.meld(&meld).then(Word::new(", then discard")),
            style.card(discard),
        ],
    }
}

fn warning(option: &ExplainedClaim, style: Style) -> Option<Vec<Word>> {
    option.warning().map(|warning| prose(&warning.message(style.notation)))
}

fn outcome(page: &mut Page, option: &ExplainedClaim, style: Style) {
    let claim = option.claim();
    if claim.action() != Action::Win {
        let mut words = prose(&claim.distance().to_string());
        words.extend(claim.is_furiten().then(|| Word::new("(furiten)")));
        page.row("  Distance", words);
    }
    if let Some(first) = claim.useful().iter().next() {
        let noun = if option.left().of(first).is_some() { "card" } else { "kind" };
        page.row("  Useful", [prose(&(count(claim.useful_left(), noun) + ":")), style.kinds(claim.useful())].concat());
    }
    if let Some(warning) = warning(option, style) {
        page.row("  Warning", warning);
    }
}
