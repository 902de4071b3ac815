//! A 红中 server's hints and bot: the red dragon is wild, and the other honours are out of the deck.

use mhing::{Card, Distance, Error, Meld, Notation, Position, Rules, parse_cards};

fn main() -> Result<(), Error> {
    let red_dragon: Card = "中".parse()?;
    let rules = Rules::mahjong().with_wild(red_dragon)?.without("winds 白 發".parse::<mhing::CardSet>()?)?;

    // A server has counts or cards rather than text: see also `Hand::from_counts` and `Card::from_index`.
    let hand = mhing::Hand::from_cards(parse_cards("1359m 468p 77s 中")?)?;
    let mut position =
        Position::new(hand).with_meld(Meld::new(&parse_cards("222s")?)?)?.with_seen(parse_cards("22m7p")?)?;

    for drawn in parse_cards("1s 5p 4m 9p 7s")? {
        let (useful, left) = (rules.useful(&position)?, rules.left(&position)?);
        println!("{}", position.to_text(Notation::Mpsz));
        let distance = rules.distance(&position)?;
        println!(
            "  hint: {distance} from winning; {} cards help: {}",
            left.total(useful),
            Notation::Mpsz.write(useful)
        );

        position = position.draw(drawn)?;
        if rules.distance(&position)? == Distance::FINISHED {
            println!("  draws {} and wins with", drawn.name(Notation::Mpsz));
            for group in rules.route(&position)?.iter().flat_map(|route| route.groups()) {
                let [held, meant] =
                    [group.cards(), group.stands_for()].map(|cards| Notation::Mpsz.write(cards.to_vec()));
                println!("    {held} as {meant}");
            }
            break;
        }
        let discard = rules.discards(&position)?[0].card();
        println!("  draws {}, throws {}", drawn.name(Notation::Mpsz), discard.name(Notation::Mpsz));
        position = position.discard(discard)?;
    }
    Ok(())
}
