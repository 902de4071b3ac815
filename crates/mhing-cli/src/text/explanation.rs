//! The text of `mhing explain`.

use mhing::{
    Appraisal, CardSet, Discard, Distance, Explanation, GoalExplanation, LegalWarning, NearerPreset, Rules, Score,
    Situation, Unit,
};

use super::count;
use super::page::Page;
use super::route::{route_rows, scored_route_rows};
use super::score::score_rows;
use super::style::{Style, Word, prose};
use super::value::{patterns, value, verdict};

/// What a person is told beside an explanation.
pub struct Extras<'a> {
    pub situation: &'a Situation,
    pub goal: Option<&'a GoalExplanation>,
    pub appraisal: Option<Appraisal>,
    pub nearer: Option<NearerPreset>,
}

pub fn explanation(rules: &Rules, explanation: &Explanation, extras: &Extras, style: Style) -> String {
    let (mut page, appraisal) = (Page::default(), extras.appraisal.as_ref());
    headline(&mut page, explanation, extras.goal, style);
    let score = appraisal.and_then(Appraisal::score).filter(|score| score.is_finished());
    if let Some(score) = score {
        page.paragraph(prose(&format!("As it stands: {}.", verdict(score))));
    }
    if let (Some(warning), Some(unit)) = (appraisal.and_then(Appraisal::warning), rules.unit()) {
        page.paragraph(legal_warning(warning, explanation, unit, style));
    }
    if explanation.distance() != Distance::FINISHED {
        page.riichi_note(extras.situation, style);
    }
    if explanation.is_furiten() {
        page.paragraph(prose("Furiten: it waits on one of your own discards, so it can win only by its own draw."));
    }
    if explanation.apparent_distance() < explanation.distance() {
        page.paragraph(scarcity(rules, explanation, style));
    }
    if let Some(meld) = explanation.blocking_meld().map(|index| explanation.position().melds()[index]) {
        let why = match explanation.distance_ignoring_avoid() {
            Distance::UNWINNABLE => "fits none of the winning shapes.",
            _ => "needs an avoided card.",
        };
        page.paragraph([prose("The meld"), vec![style.meld(&meld)], prose(why)].concat());
    } else if explanation.distance_ignoring_avoid() < explanation.distance() {
        let nearer = explanation.distance_ignoring_avoid();
        page.paragraph(prose(&format!("If no cards were avoided, the distance would be {nearer}.")));
    }
    if let Some(nearer) = extras.nearer {
        page.paragraph(prose(&format!("{nearer} Try --rules {}.", nearer.preset)));
    }
    page.gap();
    page.short_situation(rules, extras.situation, explanation.assumed_melds(), style);
    let Some(route) = explanation.route() else { return page.0 };
    match (score.filter(|_| explanation.distance() == Distance::FINISHED), extras.goal.and_then(GoalExplanation::route))
    {
        (Some(score), _) => score_rows(&mut page, score, style),
        (None, Some(scored)) => scored_route_rows(&mut page, scored, style),
        (None, None) => route_rows(&mut page, route, style),
    }
    wait_rows(&mut page, appraisal.map_or(&[], Appraisal::waits), explanation, style);
    if !explanation.position().hand().has_drawn() {
        page.card_rows("Useful", explanation.useful(), explanation.left(), style);
        page.card_rows("Improving", explanation.improving(), explanation.left(), style);
    } else if explanation.distance() != Distance::FINISHED {
        discard_table(&mut page, rules, explanation, style);
    }
    page.0
}

fn headline(page: &mut Page, explanation: &Explanation, goal: Option<&GoalExplanation>, style: Style) {
    let distance = explanation.distance();
    let worth = goal.map_or(String::new(), |goal| format!(" worth {} or more", goal.unit().amount(goal.worth())));
    let (Some(draws), Some(shanten)) = (distance.draws(), distance.shanten()) else {
        let why = if explanation.blocking_meld().is_some() { "" } else { " with the cards that are left" };
        return page.paragraph(format!("No win{worth} is reachable{why}.").split(' ').map(|word| style.bold(word)));
    };
    let meaning = match (draws, goal) {
        (0, _) => format!("a finished hand{worth}"),
        (_, None) => count(draws, "card") + " from winning",
        (_, Some(_)) => format!("{} from a hand{worth}", count(draws, "card")),
    };
    let mut words = vec![style.bold(&format!("Distance {draws}"))];
    words.extend(prose(&format!("(shanten {shanten}): {meaning}.")));
    if let Some(best) = explanation.discards().first().filter(|_| draws > 0) {
        let merit = |discard: &Discard| (discard.distance(), discard.useful_left(), discard.is_dora());
        let is_tied = |other: &&Discard| merit(other) == merit(best);
        let tied: Vec<_> =
            explanation.discards().iter().take_while(is_tied).map(|tied| style.card(tied.card())).collect();
        words.push(Word::new(if tied.len() > 1 { "Best discards, tied:" } else { "Best discard:" }));
        words.extend(tied);
        words.extend(best.is_furiten().then(|| Word::new("(furiten)")));
    }
    page.paragraph(words);
}

fn legal_warning(warning: &LegalWarning, explanation: &Explanation, unit: Unit, style: Style) -> Vec<Word> {
    let mut words = Vec::new();
    if explanation.distance() != Distance::FINISHED {
        words.push(style.bold("Warning:"));
        words.extend(prose(&format!("this route ends in no legal win: {}.", warning.objection().reason())));
    }
    let Some(draws) = warning.distance().draws() else { return [words, prose("No legal win is reachable.")].concat() };
    words.extend(prose(&format!("A legal win is {} away", count(draws, "card"))));
    if let Some(discard) = warning.discard() {
        words.extend([prose("if you discard"), vec![style.card(discard)]].concat());
    }
    words.extend(["(see".to_owned(), format!("--worth {}).", unit.least_legal())].map(Word::new));
    words
}

/// Each winning card's value.
fn wait_rows(page: &mut Page, waits: &[Score], explanation: &Explanation, style: Style) {
    let mut label = "Wins on";
    if let Some(best) = explanation.discards().first().filter(|_| !waits.is_empty()) {
        page.row(
            std::mem::take(&mut label),
            [prose("after discarding"), vec![style.card(best.card()).then(Word::new(":"))]].concat(),
        );
    }
    for score in waits {
        let Some(card) = score.win() else { continue };
        let worth = match score.objection() {
            Some(objection) => format!("no legal win: {}", objection.reason()),
            None => format!("{}, {}: {}", value(score), count(score.points(), "point"), patterns(score)),
        };
        let furiten = score.is_furiten().then(|| Word::new("(furiten)"));
        page.sub_row(std::mem::take(&mut label), style.card(card), prose(&worth).into_iter().chain(furiten));
    }
}

fn scarcity(rules: &Rules, explanation: &Explanation, style: Style) -> Vec<Word> {
    let looks = match explanation.apparent_distance().draws() {
        Some(draws @ 1..) => count(draws, "card") + " away",
        _ => "finished".to_owned(),
    };
    let gone = explanation.gone();
    let all_gone = gone.iter().all(|card| explanation.left().of(card) == Some(0));
    let of_four = gone.iter().all(|card| rules.copies(card) == Some(4));
    let (before, after) = match (all_gone, of_four) {
        (true, true) => ("all four", "are gone."),
        (true, false) => ("all the", "are gone."),
        (false, _) => ("too few", "are left."),
    };
    [prose(&format!("It looks {looks}, but {before}")), style.kinds(gone), prose(after)].concat()
}

fn discard_table(page: &mut Page, rules: &Rules, explanation: &Explanation, style: Style) {
    let is_endless = CardSet::ALL.iter().any(|card| rules.copies(card).is_none());
    page.gap();
    page.paragraph([
        style.bold(&format!("Discard  Distance  {}  Useful cards", if is_endless { "Kinds" } else { " Left" }))
    ]);
    for discard in explanation.discards() {
        let cells = format!("  {:>8}  {:>5}  ", discard.distance(), discard.useful_left());
        let marks = [(discard.is_furiten(), "(furiten)"), (discard.is_dora(), "(throws dora)")];
        let marks = marks.into_iter().filter(|mark| mark.0).map(|mark| Word::new(mark.1));
        page.card_row(style.card(discard.card()), &cells, style.kinds(discard.useful()).into_iter().chain(marks));
    }
}
