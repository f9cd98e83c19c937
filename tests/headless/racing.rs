//! Live figures, the pace bar, challenges and the fewest clicks.

use KeyCode::*;
use bevy::prelude::*;
use minefield::{
    Cell, Layout, Size,
    formats::code::SharedBoard,
    replay::{Challenge, Pace},
};
use minesweeper::GameState;

use crate::{harness::Setup, records::DENSE, viewer::REPLAY};

#[test]
fn live_figures_give_nothing_away_in_play_and_follow_a_replay() {
    let mut player = Setup::returning().setting("live-figures", true).board(".*.*.").open();
    player.click(0, 0);
    player.flag(1, 0);
    player.wait(4000);
    assert!(player.shows("Cleared 33% Clicks 2 Clicks a second 0.50") && !player.shows("3BV"), "{:?}", player.texts());

    player.drop_file("game.rawvf", REPLAY);
    player.wait(1500);
    assert!(player.shows("Clicks 1 + 1 + 0") && player.shows("IOE"), "{:?}", player.texts());
    player.wait(1000);
    assert!(player.shows("Clicks 2 + 1 + 0"));
}

#[test]
fn the_pace_bar_compares_with_the_record_of_this_level() {
    let mut player = Setup::returning().setting("pace-bar", true).setting("level", DENSE).open();
    assert!(!player.shows("Your best"));
    player.win_in(3000);
    let mut player = player.close().open();
    assert!(player.shows("3.000 s to beat"));
    player.click(0, 0);
    player.wait(5000);
    assert!(player.shows("behind") && player.shows("Your best 100%"), "{:?}", player.texts());
    player.keys(&[F7]);
    assert!(!player.shows("Your best"));
}

#[test]
fn a_record_under_other_rules_stands_in_for_a_missing_one() {
    let mut player = Setup::returning().setting("pace-bar", true).setting("level", DENSE).open();
    player.win_in(3000);
    player.keys(&[F2]);
    player.set("Assists", &["Flag by clicking a number"]);
    assert!(player.shows("3.000 s to beat"));
}

#[test]
fn a_challenge_is_raced_across_a_restart_and_its_card_compares_the_two() {
    let layout = Layout::new(Size::new(5, 1, 2).unwrap(), [Cell::new(1, 0), Cell::new(3, 0)]).unwrap();
    let board = SharedBoard { layout, first: Some(Cell::new(0, 0)) };
    let code = Challenge::new(board, "{ $name } &Bo", Pace::even(6000), None).write().unwrap();
    for (time, title, gap) in
        [(4000, "You were faster", "2.000 s faster"), (7000, "Your friend was faster", "+1.000 s")]
    {
        let mut player = Setup::returning().setting("guesses", "strict").open();
        player.drop_file("challenge.txt", &code);
        assert!(player.shows("{ $name } &Bo won this board in 6.000 s.") && !player.shows("Strict"));
        player.click(0, 0);
        player.wait(1000);
        assert!(player.shows("1.0 s ahead You 33% { $name } &Bo 16%"), "{:?}", player.texts());

        let mut player = player.close().open();
        player.keys(&[KeyP]);
        player.wait(time - 1000);
        player.open_all_safe_cells();
        assert!(player.shows(title) && player.shows(gap) && player.shows("&Bo 6.000 s"), "{:?}", player.texts());
    }
}

#[test]
fn the_fewest_clicks_stand_beside_zini_and_their_replay_wins() {
    let mut player = Setup::returning().setting("show-statistics", true).board("... .*. ...").open();
    player.win_in(100);
    player.choose(&["Game", "Statistics..."]);
    player.until(|player| player.shows("Fewest clicks 5"));
    player.choose(&["Watch the fewest clicks"]);
    assert_ne!(player.state(), GameState::Won);
    player.wait(4000);
    assert!(player.state() == GameState::Won && player.shows("2.4 / 2.4 s"), "{:?}", player.texts());
}

#[test]
fn each_unfinished_game_keeps_its_own_challenge() {
    let layout = Layout::new(Size::new(5, 1, 2).unwrap(), [Cell::new(1, 0), Cell::new(3, 0)]).unwrap();
    let board = SharedBoard { layout, first: Some(Cell::new(0, 0)) };
    let mut setup = Setup::returning();
    for friend in ["Ada", "Bo"] {
        let mut player = setup.size("beginner").open();
        player
            .drop_file("challenge.txt", Challenge::new(board.clone(), friend, Pace::even(6000), None).write().unwrap());
        player.click(0, 0);
        setup = player.close();
    }
    let mut player = setup.open();
    for friend in ["Bo", "Ada", "Bo"] {
        player.keys(&[KeyP]);
        assert!(player.shows(&format!("You 33% {friend}")), "{:?}", player.texts());
        player.choose(&["Game", "Files", "Unfinished games...", "Resume"]);
    }
}

fn challenged() -> crate::harness::Player {
    let layout = Layout::new(Size::new(5, 1, 2).unwrap(), [Cell::new(1, 0), Cell::new(3, 0)]).unwrap();
    let board = SharedBoard { layout, first: Some(Cell::new(0, 0)) };
    let code = Challenge::new(board, "Bo", Pace::even(6000), None).write().unwrap();
    let mut player = Setup::returning().open();
    player.drop_file("message.txt", format!("Beat this! {code} See you, Bo"));
    player.click(0, 0);
    player
}

#[test]
fn a_challenge_that_is_finished_after_an_undo_or_a_retry_claims_no_win() {
    for key in [KeyU, KeyR] {
        let mut player = challenged();
        player.wait(3000);
        player.click(1, 0);
        player.settle();
        assert!(player.shows("You 33% Bo 50%"), "{:?}", player.texts());
        player.keys(&[key]);
        player.click(0, 0);
        player.open_all_safe_cells();
        assert!(player.shows("Cleared, with help") && !player.shows("faster"), "{:?}", player.texts());
    }
}

#[test]
fn a_challenge_keeps_its_mode_across_a_restart() {
    let layout = Layout::new(Size::new(4, 1, 1).unwrap(), [Cell::new(2, 0)]).unwrap();
    let board = SharedBoard { layout, first: Some(Cell::new(0, 0)) };
    let mut player = Setup::returning().open();
    player.drop_file("challenge.txt", Challenge::new(board, "Bo", Pace::even(6000), None).write().unwrap());
    player.click(0, 0);
    assert!(!player.shows("No guessing") && !player.close().open().shows("No guessing"));
}
