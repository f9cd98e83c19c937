//! Hints, the overlay, undo, retry and the solver's play.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    harness::{Player, Setup},
    records::{DENSE, best_times},
};

/// After a click at the top left, the 1-2-1 proves the whole third row.
pub const ONE_TWO_ONE: &str = "..... ..... .*.*. ..... *....";
/// After a click at the left, one mine is in either of two cells.
pub const COIN_TOSS: &str = "...* ....";

/// The player has answered the question that the first aid ever asks.
pub fn warned() -> Setup {
    Setup::default().setting("knows-practice", true)
}

pub fn started(board: &str) -> Player {
    let mut player = warned().board(board).open();
    player.click(0, 0);
    player
}

#[track_caller]
pub fn says(player: &mut Player, words: &str) {
    player.until(|player| !player.shows("Thinking"));
    assert!(player.shows(words), "{:?}", player.texts());
}

#[test]
fn the_first_aid_ever_asks_beforehand_and_each_makes_the_game_practice() {
    let aids: [&[KeyCode]; 4] = [&[KeyH], &[KeyO], &[KeyU], &[F10, ArrowLeft, ArrowLeft, KeyW, KeyE]];
    for aid in aids {
        let mut player = Setup::default().size(DENSE).open();
        player.click(0, 0);
        player.flag(9, 9);
        player.flag(9, 9);
        player.keys(aid);
        player.choose(&["Cancel"]);
        assert_eq!(player.window().title, "Minesweeper");
        player.keys(aid);
        player.choose(&["Continue"]);
        assert_eq!(player.window().title, "Minesweeper (practice)", "{aid:?}");
        player.keys(&[F2]);
        player.win_in(100);
        assert_eq!(best_times(&mut player), ["0.100 s"], "the next game counts");
        let mut player = player.close().open();
        player.keys(&[KeyH]);
        assert!(!player.shows("Continue"), "it is asked only once");
    }
}

#[test]
fn a_hint_skips_right_flags_and_points_out_a_wrong_one() {
    let mut player = started("..*.. ..*.. ..... ....*");
    assert_eq!(player.tiles(), "02HHH 02HHH 0112H 0001H");
    player.flag(2, 1);
    player.keys(&[KeyH, KeyH]);
    says(&mut player, "is safe");
    player.flag(3, 1);
    assert!(player.lit().is_empty(), "a move ends the hint");
    player.keys(&[KeyH]);
    says(&mut player, "The numbers show that the marked flag is wrong.");
    assert_eq!(player.lit(), [[3, 1]]);
    player.keys(&[KeyH, KeyH]);
    assert_eq!(player.tiles().split(' ').nth(1), Some("02F2H"));
}

#[test]
fn where_nothing_is_provable_the_hint_is_a_guess_with_its_odds() {
    let mut player = started(COIN_TOSS);
    player.keys(&[KeyH]);
    says(&mut player, "No cell can be proved safe. The best guess is the ringed cell, with a risk of 50%.");
    assert!(matches!(player.lit()[..], [[3, _]]));
}

#[test]
fn the_overlay_follows_the_board_and_hides_in_a_pause() {
    let mut player = started(ONE_TWO_ONE);
    player.keys(&[KeyO]);
    assert_eq!(player.tiles(), "00000 11211 smsms HHHHH HHHHH");
    assert!(player.shows("Each cell without a figure: 10% risk."));
    player.click(4, 2);
    assert_eq!(player.tiles(), "00000 11211 smsm1 HHHss HHHHH");
    assert!(player.shows("Each cell without a figure: 13% risk."), "one mine lies in eight cells");
    player.flag(0, 2);
    player.flag(1, 2);
    assert!(player.lit() == [[0, 2]] && player.shows("The numbers disprove the flag framed in orange."));
    player.flag(0, 2);
    player.flag(1, 2);
    player.keys(&[KeyP]);
    assert_eq!(player.tiles(), ["HHHHH"; 5].join(" "));
    player.keys(&[KeyP, KeyO]);
    assert_eq!(player.tiles(), "00000 11211 HHHH1 HHHHH HHHHH");
}

#[test]
fn a_cell_that_touches_a_number_has_its_own_figure() {
    let mut player = started(".*.. .... .... ...*");
    player.keys(&[KeyO]);
    assert_eq!(player.tiles(), "1%HH %%HH HHHH HHHH");
    assert_eq!(player.layer(1, 1), 25 + 1 + 33);
}

#[test]
fn an_undone_loss_stays_stored_and_goes_on_as_practice() {
    let mut player = warned().size(DENSE).open();
    player.click(0, 0);
    let before = player.tiles();
    let mines = player.all::<(&minesweeper::Position, &minesweeper::Content), _>(|(at, content)| {
        (*content == minesweeper::Content::Mine).then_some(at.0)
    });
    player.click(mines[0].column, mines[0].row);
    player.wait(3000);
    player.keys_with(ControlLeft, &[KeyZ]);
    player.wait(1000);
    assert_eq!((player.state(), player.tiles(), player.header()), (GameState::Playing, before, "045 smile 001".into()));
    player.open_all_safe_cells();
    assert!(player.shows("Practice: no record"));

    let games = crate::harness::stored_games(player.close().folder.path());
    let [loss, win] = [0, 1].map(|place| &games[place].result);
    assert!(
        loss["outcome"] == "lost" && loss["practice"].is_null() && win["practice"] == true && loss["id"] != win["id"]
    );
}

#[test]
fn a_retry_is_the_same_board_as_practice() {
    let mut player = warned().size(DENSE).open();
    player.win_in(100);
    let solved = player.tiles();
    player.keys(&[KeyR]);
    player.win_in(50);
    assert!(player.tiles() == solved && player.shows("Practice: no record"));
}

#[test]
fn the_solver_plays_at_its_pace_until_it_is_stopped() {
    let mut player = started(ONE_TWO_ONE);
    let before = player.tiles();
    player.choose(&["Coach", "Watch the solver", "Slow"]);
    player.wait(799);
    assert_eq!(player.tiles(), before);
    player.wait(1);
    let after_one = player.tiles();
    assert_ne!(after_one, before);
    player.settle();
    player.choose(&["Stop"]);
    player.wait(3000);
    assert_eq!(player.tiles(), after_one);
    player.choose(&["Coach", "Watch the solver", "Fastest"]);
    player.until(|player| player.state() == GameState::Won);
}

#[test]
fn only_its_own_button_takes_the_guess_of_a_hint() {
    let mut player = Setup::returning().board("..* ...").open();
    player.click(0, 0);
    player.keys(&[KeyH]);
    player.until(|player| player.shows("No cell can be proved safe"));
    let stuck = player.tiles();
    player.keys(&[KeyH, KeyH]);
    assert!(player.tiles() == stuck && player.shows("This move is a guess."), "{:?}", player.texts());
    player.choose(&["Play it"]);
    assert_ne!(player.tiles(), stuck);
}
