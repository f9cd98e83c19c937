//! The fatal move of a lost game.

use minefield::{coach::Loss, formats::mine, *};

use crate::harness::*;

fn loss(board: &str, events: impl IntoIterator<Item = Event>) -> Option<Loss> {
    let mut harness = Harness::new(board, Rules::RANKED);
    harness.play(events);
    Loss::of(&harness.game, &harness.grid)
}

#[test]
fn a_fatal_chord_names_its_wrong_flag_and_is_judged_by_what_showed_before() {
    let middle = Cell::new(1, 1);
    let buttons = [Pointer::LeftPress, Pointer::RightPress, Pointer::LeftRelease, Pointer::RightRelease];
    let by_mouse = buttons.map(|button| Event::Pointer(button, middle.centre())).to_vec();
    for chording in [vec![chord(1, 1)], vec![Event::Moves(vec![Move::Chord(middle)])], by_mouse] {
        let lost = loss("*F.*F ..... ....*", [vec![open(1, 1)], chording].concat()).unwrap();
        assert_eq!((lost.hit, lost.wrong_flags), (vec![Cell::new(0, 0)], vec![Cell::new(1, 0)]));
        assert_eq!(lost.before, mine::read(b"5x3x3\nHFHHF\nH1HHH\nHHHHH").unwrap());
    }
}

#[test]
fn a_fatal_click_blames_no_flag() {
    let lost = loss("*F.* ....", [open(1, 1), open(0, 0)]).unwrap();
    assert_eq!((lost.hit, lost.wrong_flags), (vec![Cell::new(0, 0)], vec![]));
}

#[test]
fn a_game_that_goes_on_has_no_loss() {
    assert_eq!(loss("*F.* ....", [open(1, 1)]), None);
}
