//! What a tap does to a position.

use mhing::{Action, Card, CardSet, Circumstances, Claim, Dialect, Distance, ErrorKind, Notation, Rules};
use mhing_call::{Fault, Kind, Request};
use serde::Deserialize;

use super::draft::{Draft, Meld, Piece};
use super::words::{Words, words_that_count};

/// The cards of a four-set hand that has just drawn.
const FULL_HAND: usize = 14;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    // Setting up: any position goes, and only what is named changes.
    Hold(Piece),
    Unhold(Piece),
    See(Piece),
    /// By its place among the seen cards.
    Unsee(usize),
    Meld {
        cards: Vec<Piece>,
        concealed: bool,
    },
    /// By its place among the melds.
    Unmeld(usize),
    /// Sets one circumstance, or with `null` takes it back.
    Say {
        word: String,
        values: Option<Vec<String>>,
    },
    /// The caller brings the randomness: a number for each card.
    Deal(Vec<u32>),
    // Playing: it must be the hand's turn to do so.
    Draw(Piece),
    DrawAtRandom(u32),
    Discard(Piece),
    Claim(Choice),
}

/// One of the options of `claim`, as its JSON names it.
#[derive(Deserialize)]
pub struct Choice {
    action: String,
    meld: Vec<Piece>,
    discard: Option<Piece>,
}

impl Edit {
    /// The draft afterwards, and the card drawn.
    pub(super) fn apply(&self, request: &Request) -> Result<(Draft, Option<Piece>), Fault> {
        if let Edit::Deal(random) = self {
            return Ok((deal(&request.rules()?, random), None));
        }
        let (mut draft, mut drew) = (Draft::read(request.dialect()?, request.text())?, None);
        match *self {
            Edit::Hold(piece) => draft.hand.push(piece),
            Edit::Unhold(piece) => drop(take(&mut draft.hand, piece)),
            Edit::See(piece) => draft.seen.push(piece),
            Edit::Unsee(place) => remove(&mut draft.seen, place),
            Edit::Meld { ref cards, concealed } => lay_down(&mut draft, cards, concealed),
            Edit::Unmeld(place) => remove(&mut draft.melds, place),
            Edit::Say { ref word, ref values } => {
                reword(&mut draft, |words| words.set(word, values.clone()))?;
            }
            Edit::Claim(ref choice) => draft = choice.apply(request, draft)?,
            Edit::Deal(_) => {}
            Edit::Draw(piece) => drew = Some(piece),
            Edit::DrawAtRandom(random) => {
                let left = request.ask(|rules, situation| rules.left(situation))?;
                let card = pick(&mut wall(|card| left.of(card)), random);
                drew = Some(card.ok_or_else(|| Fault::new(ErrorKind::Copies, "no card is left to draw"))?.into());
            }
            Edit::Discard(piece) => {
                request.situation()?.position().discard(piece.card)?;
                discard(&mut draft, piece, &request.rules()?)?;
            }
        }
        if let Some(piece) = drew {
            let (rules, after) = (request.rules()?, request.situation()?.position().draw(piece.card)?);
            draft.hand.push(piece);
            if words_that_count(&rules).contains(&"self-drawn") && rules.distance(&after)? == Distance::FINISHED {
                reword(&mut draft, |words| {
                    words.set("win", Some(vec![Piece::from(piece.card).into()]));
                    words.set("self-drawn", Some(Vec::new()));
                    words.set("robbed-kong", None);
                })?;
            }
        }
        if matches!(self, Edit::Unhold(_) | Edit::Meld { .. }) {
            forget_win_unless_held(&mut draft)?;
        }
        Ok((draft, drew))
    }
}

impl Choice {
    /// The claim, and then the discard that goes with it.
    fn apply(&self, request: &Request, before: Draft) -> Result<Draft, Fault> {
        let is_chosen = |claim: &&Claim| {
            let meld = claim.meld().map_or(Vec::new(), |meld| meld.cards().to_vec());
            claim.action().name() == self.action && meld.into_iter().eq(self.meld.iter().map(|piece| piece.card))
        };
        let claims = request.ask(|rules, situation| rules.claims(situation))?;
        let claim = claims.iter().find(is_chosen).ok_or_else(|| Fault::new(Kind::Request, "there is no such claim"))?;
        let after = request.situation()?.claim(claim)?.to_text(Notation::Mpsz);
        // The library keeps no order among the seen cards.
        let mut draft = Draft { seen: before.seen, ..Draft::read(Dialect::Common, &after)? };
        draft.seen.extend(claim.offered().filter(|_| claim.action() == Action::Pass).map(Piece::from));
        if let Some(piece) = self.discard {
            discard(&mut draft, piece, &request.rules()?)?;
        }
        Ok(draft)
    }
}

fn reword(draft: &mut Draft, change: impl FnOnce(&mut Words)) -> Result<(), Fault> {
    let mut words = Words::read(&draft.circumstances)?;
    change(&mut words);
    draft.circumstances = words.write()?;
    Ok(())
}

/// Where furiten counts, the card joins the player's own discards. Playing on gives up any win.
fn discard(draft: &mut Draft, piece: Piece, rules: &Rules) -> Result<(), Fault> {
    let thrown =
        take(&mut draft.hand, piece).ok_or_else(|| Fault::new(ErrorKind::NotHeld, "the discard is not held"))?;
    if Words::read(&draft.circumstances)?.get("win").is_some() {
        reword(draft, |words| ["win", "self-drawn", "after-kong"].into_iter().for_each(|word| words.set(word, None)))?;
    }
    if !words_that_count(rules).contains(&"own") {
        draft.seen.push(thrown);
        return Ok(());
    }
    reword(draft, |words| {
        let earlier = words.get("own").into_iter().flatten().cloned();
        words.set("own", Some(earlier.chain([Piece::from(thrown.card).into()]).collect()));
    })
}

fn forget_win_unless_held(draft: &mut Draft) -> Result<(), Fault> {
    let win = draft.circumstances.parse::<Circumstances>().ok().and_then(|said| said.win());
    match win {
        Some(win) if draft.hand.iter().all(|piece| piece.card != win) => reword(draft, |words| words.set("win", None)),
        _ => Ok(()),
    }
}

fn remove<T>(items: &mut Vec<T>, place: usize) {
    if place < items.len() {
        items.remove(place);
    }
}

/// Takes this piece out or, failing that, its kind in the other colour.
fn take(pieces: &mut Vec<Piece>, piece: Piece) -> Option<Piece> {
    let same = pieces.iter().position(|&held| held == piece);
    let place = same.or_else(|| pieces.iter().position(|held| held.card == piece.card))?;
    Some(pieces.remove(place))
}

/// A fourth card joins its triplet. Where the hand has no room for another set, the meld's cards come out of it.
fn lay_down(draft: &mut Draft, cards: &[Piece], concealed: bool) {
    let is_its_triplet = |meld: &&mut Meld| {
        cards.len() == 4 && meld.cards.len() == 3 && meld.cards.iter().all(|piece| piece.card == cards[0].card)
    };
    if let Some(triplet) = draft.melds.iter_mut().find(is_its_triplet).filter(|_| !concealed) {
        triplet.cards.push(take(&mut draft.hand, cards[0]).unwrap_or(cards[0]));
        return;
    }
    let has_room = draft.hand.len() + 3 * (draft.melds.len() + 1) <= FULL_HAND;
    let source = |&piece| if has_room { piece } else { take(&mut draft.hand, piece).unwrap_or(piece) };
    draft.melds.push(Meld { cards: cards.iter().map(source).collect(), concealed, columns: 0..0 });
}

fn deal(rules: &Rules, random: &[u32]) -> Draft {
    let (mut wall, mut draft) = (wall(|card| rules.copies(card)), Draft::default());
    for &random in random {
        let card = pick(&mut wall, random);
        wall.extend(card.filter(|&card| rules.copies(card).is_none()));
        draft.hand.extend(card.map(Piece::from));
    }
    draft
}

fn pick(wall: &mut Vec<Card>, random: u32) -> Option<Card> {
    Some(wall.swap_remove((random as usize).checked_rem(wall.len())?))
}

/// Every copy of each card, or one of each kind where the copies are endless.
fn wall(copies: impl Fn(Card) -> Option<u8>) -> Vec<Card> {
    CardSet::ALL.iter().flat_map(|card| vec![card; copies(card).unwrap_or(1).into()]).collect()
}
