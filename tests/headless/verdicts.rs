//! What the coach says about a loss.

use KeyCode::*;
use bevy::prelude::*;

use crate::coach::{COIN_TOSS, ONE_TWO_ONE, says, started, warned};

#[test]
fn a_loss_gets_its_verdict_and_moves_nothing() {
    let cases = [
        (ONE_TWO_ONE, [1, 2], "The numbers showed that this cell was a mine. Why?"),
        (ONE_TWO_ONE, [0, 4], "This guess had a risk of 10%, and was not needed: the ticked"),
        (COIN_TOSS, [3, 0], "Bad luck. This was a true 50/50, which no other move could ever settle."),
    ];
    for (board, [column, row], verdict) in cases {
        let mut player = started(board);
        let places = (player.board_area(), player.face_centre());
        player.click(column, row);
        says(&mut player, verdict);
        assert_eq!((player.board_area(), player.face_centre()), places);
        let retry = player.area_of("Retry");
        assert!(retry.min.y > places.0.max.y && retry.max.y < player.window().height());
        player.keys(&[Escape]);
        assert!(player.lit().is_empty() && !player.shows("Retry"));
    }
}

#[test]
fn a_verdict_is_walked_on_the_board_as_it_was_and_leads_back_to_the_result() {
    let mut player = started(ONE_TWO_ONE);
    let before = player.tiles();
    player.click(1, 2);
    says(&mut player, "Why?");
    let lost = player.tiles();
    for leave in [&[Escape][..], &[Backspace], &[KeyH; 14]] {
        player.choose(&["Why?"]);
        assert!(player.tiles() == before && player.shows("1 of ") && !player.shows("Retry"), "{:?}", player.texts());
        for &key in leave {
            if !player.shows("Retry") {
                player.keys(&[key]);
            }
        }
        assert!(player.tiles() == lost && player.shows("Retry"));
    }
}

#[test]
fn a_fatal_chord_names_the_wrong_flag_and_is_judged_by_what_showed_before_it() {
    let mut player = started(ONE_TWO_ONE);
    player.flag(2, 2);
    player.click(1, 1);
    assert!(player.tiles().starts_with("00000 11211 1!X"));
    says(&mut player, "The marked flag was wrong, so the click on the number opened a mine.");
    assert_eq!(player.lit(), [[2, 2]]);
    player.choose(&["Why?"]);
    assert!(player.tiles().starts_with("00000 11211 HHF"));
}

#[test]
fn a_sealed_coin_toss_is_bad_luck_although_a_safe_cell_waits() {
    let mut player = warned().board("*.*....... ..*....*.. **.......* ..........").open();
    for (column, row) in [(4, 0), (1, 0), (1, 1)] {
        player.click(column, row);
    }
    player.keys(&[KeyO]);
    assert!(player.tiles().contains('s'), "{}", player.tiles());
    player.click(0, 0);
    says(&mut player, "Bad luck. This was a true 50/50");
}

#[test]
fn the_best_guess_is_praised_and_a_worse_one_is_compared_with_it() {
    let mut player = started(".*.. .... .... ...*");
    player.click(1, 0);
    says(
        &mut player,
        "No cell could be proved safe. This guess had a risk of 33.3%, and the ringed cell had only 8.3%.",
    );
    assert!(!player.shows("Bad luck") && player.lit().len() == 1);

    let mut player = started(".*.. .... .... ...*");
    player.click(3, 3);
    says(&mut player, "This was the best guess, with a risk of 8.3%. Well chosen.");
    assert!(player.shows("Bad luck.") && player.lit().is_empty());
}

#[test]
fn verdicts_can_be_turned_off() {
    let mut player = started(COIN_TOSS);
    player.set("Play", &["Explain each loss"]);
    player.click(3, 0);
    player.settle();
    assert!(player.lit().is_empty() && !player.shows("Bad luck"));
}
