//! The shapes without sets, in closed form. Each kind has a limit, but the kinds share no budget of jokers, so these
//! are lower bounds, and the callers say when they are exact.

use super::problem::Best;
use crate::counts::Counts;
use crate::rules::Shapes;
use crate::{CardSet, Shape};

/// The most copies of each kind that a finished hand can have.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) copies: Counts,
    pub(crate) one: CardSet,
    two: CardSet,
}

impl Limits {
    #[inline(always)]
    pub(crate) fn new(copies: Counts) -> Limits {
        Limits { copies, one: copies.over(0), two: copies.over(1) }
    }
}

/// The cheapest finished hands of these shapes. Nothing-connects is taken to have every kind.
#[inline(always)]
pub(crate) fn best<const WANTED: bool>(shapes: Shapes, held: &Counts, limits: &Limits) -> Best {
    let mut best = Best::NONE;
    if shapes == shapes.of_sets() {
        return best;
    }
    let (ones, twos) = (held.over(0), held.over(1));
    if shapes.has(Shape::SevenPairs) {
        best = seven_pairs(ones, twos, limits.two);
    }
    if shapes.has(Shape::ThirteenOrphans) {
        best = best.or(thirteen_orphans(ones, twos, limits));
    }
    if shapes.has(Shape::NothingConnects) {
        best = best.or(nothing_connects(ones));
    }
    if shapes.has(Shape::AnySevenPairs) {
        best = best.or(any_seven_pairs(held, &limits.copies));
    }
    if WANTED { best } else { Best { wanted: CardSet::EMPTY, ..best } }
}

#[inline(always)]
fn only_if(condition: bool, cards: CardSet) -> CardSet {
    CardSet(cards.0 & u64::from(condition).wrapping_neg())
}

#[inline(always)]
fn seven_pairs(ones: CardSet, twos: CardSet, pairable: CardSet) -> Best {
    if pairable.len() < 7 {
        return Best::NONE;
    }
    let started = ones & pairable;
    let missing = (14 - twos.len() - started.len().min(7)) as u8;
    Best { missing, wanted: (started | only_if(started.len() < 7, pairable)) - twos }
}

#[inline(always)]
fn thirteen_orphans(ones: CardSet, twos: CardSet, limits: &Limits) -> Best {
    let (all, pairable) = (CardSet::ORPHANS, CardSet::ORPHANS & limits.two);
    if !(all - limits.one).is_empty() || pairable.is_empty() {
        return Best::NONE;
    }
    let lacks_pair = (all & twos).is_empty();
    Best {
        missing: (all - ones).len() as u8 + u8::from(lacks_pair),
        wanted: (all - ones) | only_if(lacks_pair, pairable),
    }
}

fn any_seven_pairs(held: &Counts, limits: &Counts) -> Best {
    let (mut pairs, mut room) = (0, 0);
    let (mut started, mut fresh) = (CardSet::EMPTY, CardSet::EMPTY);
    for card in CardSet::NATURAL {
        let (held, limit) = (usize::from(held[card.index()]), usize::from(limits[card.index()]));
        pairs += held / 2;
        room += limit / 2;
        started = started | only_if(held % 2 == 1 && limit > held, card.into());
        fresh = fresh | only_if(limit >= held + 2, card.into());
    }
    if room < 7 {
        return Best::NONE;
    }
    let missing = (14 - 2 * pairs - started.len().min(7 - pairs)) as u8;
    Best { missing, wanted: started | only_if(pairs + started.len() < 7, fresh) }
}

/// Nothing-connects has 16 places, three in each suit and the honours, and leaves two of them empty.
#[inline(always)]
fn nothing_connects(ones: CardSet) -> Best {
    let suits = [0, 9, 18].map(|first| SPREADS[(ones.0 >> first) as usize & 511]);
    let splits = suits[0].split + suits[1].split + suits[2].split;
    let kept = suits[0].chain + suits[1].chain + suits[2].chain + splits.min(2) + (ones & CardSet::HONOURS).len() as u8;
    let wanted = |suit: Spread| {
        let longer = only_if(suit.split == 0 || splits == 3, CardSet(suit.longer.into()));
        (longer | only_if(splits < 2, CardSet(suit.splitting.into()))).0
    };
    let in_suits = CardSet(wanted(suits[0]) | wanted(suits[1]) << 9 | wanted(suits[2]) << 18);
    Best { missing: 14 - kept, wanted: in_suits | (CardSet::HONOURS - ones) }
}

/// What the ranks held in one suit give to nothing-connects.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Spread {
    /// The most cards that fit among three ranks which are each 3 or more apart.
    chain: u8,
    /// 1 if two cards such as 3 and 7 beat the chain by leaving one of the suit's places empty.
    split: u8,
    /// The ranks that lengthen the chain, and those that make a split.
    longer: u16,
    splitting: u16,
}

static SPREADS: [Spread; 512] = {
    let mut spreads = [Spread { chain: 0, split: 0, longer: 0, splitting: 0 }; 512];
    let mut ranks = 512;
    while ranks > 0 {
        ranks -= 1;
        let chain = longest_chain(ranks);
        let split = (chain == 1 && ranks & 0o007 != 0 && ranks & 0o700 != 0) as u8;
        let mut spread = Spread { chain, split, longer: 0, splitting: 0 };
        let mut rank = 0;
        while rank < 9 {
            let more = spreads[ranks | 1 << rank];
            spread.longer |= ((more.chain > chain) as u16) << rank;
            spread.splitting |= ((more.split > split) as u16) << rank;
            rank += 1;
        }
        spreads[ranks] = spread;
    }
    spreads
};

const fn longest_chain(ranks: usize) -> u8 {
    let chains: [usize; 10] = [0o111, 0o211, 0o411, 0o221, 0o421, 0o441, 0o222, 0o422, 0o442, 0o444];
    let (mut longest, mut index) = (0, 0);
    while index < chains.len() {
        let kept = (ranks & chains[index]).count_ones() as u8;
        longest = if kept > longest { kept } else { longest };
        index += 1;
    }
    longest
}
