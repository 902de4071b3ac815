//! The text of `mhing aims`.

use mhing::{Aim, Aims, Rules, Situation};

use super::page::Page;
use super::route::scored_route_rows;
use super::style::{Style, Word, prose};
use super::value::patterns;

pub fn aims(rules: &Rules, situation: &Situation, aims: &Aims, style: Style) -> String {
    let mut page = Page::default();
    if aims.aims().is_empty() {
        page.paragraph([style.bold("No finished hand is within reach.")]);
    }
    let heading = |aim: &Aim| style.bold(&format!("{} away: {}", aim.distance(), aims.unit().amount(aim.value())));
    for aim in aims.aims() {
        let legality = if aim.is_legal() { "" } else { " (no legal win)" };
        page.wrapped(heading(aim).then(Word::new(", ")), prose(&(patterns(aim.route().score()) + legality)));
    }
    page.gap();
    page.situation(rules, situation, style);
    for aim in aims.aims() {
        page.gap();
        page.paragraph([heading(aim)]);
        scored_route_rows(&mut page, aim.route(), style);
        if let Some(discard) = aim.discard() {
            page.row("Discard", [style.card(discard), Word::new("now")]);
        }
        if !aim.useful().is_empty() {
            page.card_rows("Useful", aim.useful(), aims.left(), style);
        }
    }
    page.0
}
