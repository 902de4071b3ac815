//! Where the ladder of aims begins and ends. Its steps are checked beside the plain search.

use mhing::{Notation, Rules};

use crate::situations::{card, situation};
use crate::worth::assert_proves;

fn ladder(rules: &Rules, text: &str, within: Option<u32>) -> Vec<(u8, u32, bool)> {
    let situation = situation(text);
    let aims = rules.aims(&situation, within).unwrap();
    for aim in aims.aims() {
        assert_proves(rules, &situation, aim.route(), aim.distance(), aim.value());
        assert_eq!(rules.worth(aim.value()).unwrap().distance(&situation), Ok(aim.distance()));
    }
    aims.aims().iter().map(|aim| (aim.distance().draws().unwrap(), aim.value(), aim.is_legal())).collect()
}

#[test]
fn the_first_aim_may_be_worth_nothing_and_the_ladder_goes_on_to_a_legal_win() {
    let (rules, text) = (Rules::riichi(), "2388s [123m] [789p] [999m]");
    let steps = ladder(&rules, text, None);
    assert_eq!(steps[0], (1, 0, false));
    assert!(steps.last().unwrap().2);
    assert_eq!(ladder(&rules, text, Some(1)), steps[..1]);
    assert_eq!(ladder(&rules, text, Some(0)), []);
}

#[test]
fn the_ladder_goes_beyond_its_usual_end_only_for_a_legal_win() {
    // Only a triplet of a valued honour is a yaku here, and it takes three draws and a fourth for the pair.
    let steps = ladder(&Rules::riichi(), "2358s [234m] [789p] [999m] / 555888s", None);
    assert_eq!(steps.last(), Some(&(4, 1, true)));
}

#[test]
fn a_finished_hand_is_its_own_first_aim() {
    let steps = ladder(&Rules::boxed(), "123123123s123p55z", None);
    assert_eq!((steps[0].0, steps.last().unwrap().0), (0, 2));
}

#[test]
fn an_aim_names_its_discard() {
    let aims = Rules::riichi().aims(&situation("123m123p12499s [789p]"), Some(1)).unwrap();
    assert_eq!((aims.aims()[0].value(), aims.aims()[0].discard()), (3, Some(card("4s"))));
    let json: serde_json::Value = serde_json::from_str(&aims.to_json(Notation::Mpsz)).unwrap();
    let aim = &json["aims"][0];
    assert_eq!(
        (&aim["legal"], &aim["route"]["win"], &aim["useful"][0]["left"]),
        (&true.into(), &"3s".into(), &4.into())
    );
}
