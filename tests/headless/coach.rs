//! Hints, the overlay, verdicts, undo, retry and the solver's play.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    desk::{Desk, Setup},
    records::{DENSE, best_times},
};

/// After a click at the top left, the 1-2-1 proves the whole third row.
const ONE_TWO_ONE: &str = "..... ..... .*.*. ..... *....";
/// After a click at the left, one mine is in either of two cells.
const COIN_TOSS: &str = "...* ....";

/// Answers the first-use question on a spare game, which the setting outlasts.
pub fn warned() -> Setup {
    let mut desk = Desk::new();
    desk.keys(&[KeyH, Enter]);
    desk.close()
}

fn started(board: &str) -> Desk {
    let mut desk = warned().board(board).open();
    desk.click(0, 0);
    desk
}

#[track_caller]
fn says(desk: &mut Desk, words: &str) {
    desk.until(|desk| !desk.shows("Thinking"));
    assert!(desk.shows(words), "{:?}", desk.texts());
}

#[test]
fn the_first_aid_ever_asks_beforehand_and_each_makes_the_game_practice() {
    let aids: [&[KeyCode]; 4] = [&[KeyH], &[KeyO], &[KeyU], &[F10, ArrowLeft, ArrowLeft, KeyW, KeyE]];
    for aid in aids {
        let mut desk = Setup::default().size(DENSE).open();
        desk.click(0, 0);
        desk.flag(9, 9);
        desk.flag(9, 9);
        desk.keys(aid);
        desk.choose(&["Cancel"]);
        assert_eq!(desk.window().title, "Minesweeper");
        desk.keys(aid);
        desk.choose(&["Continue"]);
        assert_eq!(desk.window().title, "Minesweeper (practice)", "{aid:?}");
        desk.keys(&[F2]);
        desk.win_in(100);
        assert_eq!(best_times(&mut desk), ["0.100 s"], "the next game counts");
    }
}

#[test]
fn a_hint_gives_the_numbers_then_the_reason_then_the_move() {
    let mut desk = started("..*.. ..... ..... ..*.*");
    let before = desk.tiles();
    desk.keys(&[KeyH]);
    says(&mut desk, "framed in blue.");
    let numbers = desk.lit();
    desk.choose(&["Why?"]);
    says(&mut desk, ", so the ");
    assert!(desk.lit().len() > numbers.len() && desk.tiles() == before);
    desk.choose(&["Play it"]);
    assert!(desk.lit().is_empty() && desk.tiles() != before);
}

#[test]
fn a_hint_skips_right_flags_and_points_out_a_wrong_one() {
    let mut desk = started("..*.. ..*.. ..... ....*");
    assert_eq!(desk.tiles(), "02HHH 02HHH 0112H 0001H");
    desk.flag(2, 1);
    desk.keys(&[KeyH, KeyH]);
    says(&mut desk, "is safe");
    desk.flag(3, 1);
    assert!(desk.lit().is_empty(), "a move ends the hint");
    desk.keys(&[KeyH]);
    says(&mut desk, "The numbers disprove a flag.");
    desk.keys(&[KeyH, KeyH]);
    assert_eq!(desk.tiles().split(' ').nth(1), Some("02F2H"));
}

#[test]
fn where_nothing_is_provable_the_hint_is_a_guess_with_its_odds() {
    let mut desk = started(COIN_TOSS);
    desk.keys(&[KeyH]);
    says(&mut desk, "No cell can be proved safe. The best guess is the ringed cell, with a 50% risk.");
    assert!(matches!(desk.lit()[..], [[3, _]]));
}

#[test]
fn the_overlay_follows_the_board_and_hides_in_a_pause() {
    let mut desk = started(ONE_TWO_ONE);
    desk.keys(&[KeyO]);
    assert_eq!(desk.tiles(), "00000 11211 smsms %%%%% %%%%%");
    let ten_percent = desk.layer(4, 4);
    desk.click(4, 2);
    assert_eq!(desk.tiles(), "00000 11211 smsm1 %%%ss %%%%%");
    assert_eq!(desk.layer(4, 4), ten_percent + 3, "one mine in eight cells is 13%");
    desk.keys(&[KeyP]);
    assert_eq!(desk.tiles(), ["HHHHH"; 5].join(" "));
    desk.keys(&[KeyP, KeyO]);
    assert_eq!(desk.tiles(), "00000 11211 HHHH1 HHHHH HHHHH");
}

#[test]
fn a_loss_gets_its_verdict_with_the_cells_and_moves_nothing() {
    let cases = [
        (ONE_TWO_ONE, [1, 2], "That mine was provable: the blue-framed number still needs 2 mines"),
        (ONE_TWO_ONE, [0, 4], "That was a needless guess at a 10% risk, since a safe cell was provable: the"),
        (COIN_TOSS, [3, 0], "That guess was forced, and its 50% risk was no worse than the best on offer"),
    ];
    for (board, [column, row], verdict) in cases {
        let mut desk = started(board);
        let places = (desk.board_area(), desk.face_centre());
        desk.click(column, row);
        says(&mut desk, verdict);
        assert!(!desk.lit().is_empty());
        assert_eq!((desk.board_area(), desk.face_centre()), places);
        assert!(desk.area_of("Retry").min.y > places.0.max.y && desk.area_of("Retry").max.y < desk.window().height());
        desk.keys(&[Escape]);
        assert!(desk.lit().is_empty() && !desk.shows("Retry"));
    }
}

#[test]
fn a_fatal_chord_is_judged_by_what_showed_before_it() {
    let mut desk = started(ONE_TWO_ONE);
    desk.flag(2, 2);
    desk.click(1, 1);
    assert!(desk.tiles().starts_with("00000 11211 1!X"));
    // With the safe cell that the chord also opened, one number would have been enough.
    says(&mut desk, "That mine was provable: the blue-framed number");
}

#[test]
fn verdicts_can_be_turned_off() {
    let mut desk = started(COIN_TOSS);
    desk.choose(&["Coach", "Explain each loss"]);
    desk.click(3, 0);
    desk.settle();
    assert!(desk.lit().is_empty() && !desk.shows("forced"));
}

#[test]
fn an_undone_loss_stays_stored_and_goes_on_as_practice() {
    let mut desk = warned().size(DENSE).open();
    desk.click(0, 0);
    let before = desk.tiles();
    let mines = desk.all::<(&minesweeper::Position, &minesweeper::Content), _>(|(at, content)| {
        (*content == minesweeper::Content::Mine).then_some(at.0)
    });
    desk.click(mines[0].column, mines[0].row);
    desk.wait(3000);
    desk.keys_with(ControlLeft, &[KeyZ]);
    desk.wait(1000);
    assert_eq!((desk.state(), desk.tiles(), desk.header()), (GameState::Playing, before, "045 smile 001".into()));
    desk.open_all_safe_cells();
    assert!(desk.shows("Practice: no record"));

    let page: serde_json::Value = bevy_pkv::PkvStore::new_in_dir(desk.close().folder.path()).get("history/0").unwrap();
    let [loss, win] = [0, 1].map(|place| &page["value"][place]["game"]);
    assert!(
        loss["outcome"] == "lost" && loss["practice"].is_null() && win["practice"] == true && loss["id"] != win["id"]
    );
}

#[test]
fn a_retry_is_the_same_board_as_practice() {
    let mut desk = warned().size(DENSE).open();
    desk.win_in(100);
    let solved = desk.tiles();
    desk.keys(&[KeyR]);
    desk.win_in(50);
    assert!(desk.tiles() == solved && desk.shows("Practice: no record"));
}

#[test]
fn the_solver_plays_at_its_pace_until_it_is_stopped() {
    let mut desk = started(ONE_TWO_ONE);
    let before = desk.tiles();
    desk.choose(&["Coach", "Watch the solver", "Slow"]);
    desk.wait(799);
    assert_eq!(desk.tiles(), before);
    desk.wait(1);
    let after_one = desk.tiles();
    assert_ne!(after_one, before);
    desk.settle();
    desk.choose(&["Stop"]);
    desk.wait(3000);
    assert_eq!(desk.tiles(), after_one);
    desk.choose(&["Coach", "Watch the solver", "Fastest"]);
    desk.until(|desk| desk.state() == GameState::Won);
}

#[test]
fn a_forced_guess_that_was_not_the_best_has_both_odds() {
    let mut desk = started(".*.. .... .... ...*");
    desk.click(1, 0);
    says(&mut desk, "That guess was forced: it had a 33.3% risk, and the best on offer, the ringed cell, had 8.3%.");
}

#[test]
fn a_proof_owns_up_to_the_unflagged_mines_that_it_counts() {
    let mut desk = started("..*.. ..*.. ..... ....*");
    desk.flag(3, 1);
    desk.keys(&[KeyH, KeyH]);
    says(&mut desk, "The mine with red corners follows from other numbers.");
    assert!(desk.lit().contains(&[2, 1]));
}
