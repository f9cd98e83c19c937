//! Watching and reviewing replays.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    harness::{Player, Setup},
    records::{DENSE, best_times},
};

/// An opening, a wrong flag at 1 s, a needless guess at 2 s, and a provable mine at 4 s.
pub const REPLAY: &str = "Player: Ada\nWidth: 5\nHeight: 5\nMines: 3\nBoard:\n00000\n00000\n0*0*0\n00000\n*0000\n\
    0 lc (8 8)\n0 lr (8 8)\n1 rc (40 40)\n1 rr (40 40)\n2 lc (8 56)\n2 lr (8 56)\n4 lc (24 40)\n4 lr (24 40)";

fn watching() -> Player {
    let mut player = Player::new();
    player.drop_file("game.RawVF", REPLAY);
    player
}

fn middle_rows(player: &mut Player) -> String {
    player.tiles()[12..23].to_owned()
}

#[test]
fn a_replay_plays_pauses_steps_seeks_and_changes_speed() {
    let mut player = watching();
    player.wait(1000);
    player.click(4, 4);
    assert_eq!((middle_rows(&mut player), player.header()), ("HHFHH HHHHH".into(), "002 smile 001".into()));
    player.keys(&[Space]);
    player.wait(3000);
    assert!(player.shows("Played by Ada") && player.shows("1.0 / 4.0 s") && player.shows("1×"));
    player.choose(&["›"]);
    assert_eq!(middle_rows(&mut player), "HHFHH 2HHHH");
    player.keys(&[ArrowLeft, ArrowLeft]);
    assert_eq!(middle_rows(&mut player), "HHHHH HHHHH");
    player.keys(&[KeyS, ArrowDown, ArrowDown, Enter, Space]);
    player.wait(1000);
    player.settle();
    assert!(player.state() == GameState::Lost && player.shows("4.0 / 4.0 s") && player.shows("4×"));

    let (left, caption) = (player.area_of("‹").min.x, player.area_of("4.0 / 4.0 s"));
    player.click_pixel(Vec2::new(left + 0.55 * (caption.min.x - left), caption.center().y));
    assert_eq!((middle_rows(&mut player), player.header()), ("HHFHH 2HHHH".into(), "002 smile 002".into()));
}

#[test]
fn each_mark_has_the_coachs_explanation() {
    let mut player = watching();
    assert!(player.shows("Needless risks: 2") && player.shows("Wrong flags: 1") && !player.shows("Forced"));
    let mut shapes =
        player.all::<(&ImageNode, &ComputedNode), _>(|(mark, node)| (node.size.x == 9.0).then(|| mark.image.id()));
    shapes.sort();
    shapes.dedup();
    assert_eq!(shapes.len(), 3, "the two kinds of mark and the arrow of the list each have a shape");
    for words in ["the marked flag is wrong.", "a risk of 10%, and was not needed", "showed that this cell was a mine"]
    {
        player.choose(&["Next mark"]);
        assert!(player.shows(words) && !player.lit().is_empty(), "{:?}", player.texts());
        player.choose(&["Why?"]);
        assert!(!player.shows("Next mark") && player.shows("This "), "{:?}", player.texts());
        player.keys(&[Escape]);
        assert!(player.shows(words));
    }
}

#[test]
fn play_from_here_is_a_practice_game_with_the_replays_clock() {
    let mut player = watching();
    player.wait(1500);
    player.choose(&["Play from here"]);
    player.flag(2, 2);
    player.wait(100);
    player.open_all_safe_cells();
    assert!(player.shows("1.600 s") && player.shows("Practice"));
}

#[test]
fn the_game_in_play_outlasts_a_replay_and_a_bad_file() {
    let mut player = Setup::default().size(DENSE).open();
    player.click(0, 0);
    let tiles = player.tiles();
    player.drop_file("text.rmv", REPLAY);
    assert!(player.shows("It is not the kind of file that its name says.") && player.tiles() == tiles);
    player.drop_file("game.rawvf", REPLAY);
    player.wait(4000);
    player.keys(&[Escape, KeyP]);
    assert_eq!(player.tiles(), tiles);
    player.wait(700);
    player.open_all_safe_cells();
    assert_eq!(best_times(&mut player), ["0.700 s"]);
    player.choose(&["Game", "History and records...", "Wins and losses", "All results"]);
    assert!(player.shows("1 game"), "a replay has no result");
}

#[test]
fn a_finished_game_is_reviewed_at_once_and_from_the_history_after_a_restart() {
    let mut player = Setup::default().size(DENSE).open();
    player.choose(&["Options", "Settings...", "Enter..."]);
    player.keys(&[KeyA, KeyD, KeyA, Enter, Escape]);
    player.win_in(800);
    let tiles = player.tiles();
    player.keys(&[KeyV]);
    assert!(player.state() != GameState::Won && player.shows("Played by ada"));

    let mut player = player.close().open();
    player.choose(&["Game", "History and records..."]);
    player.watch_last_row();
    player.wait(2000);
    assert!(player.tiles() == tiles && player.shows("Played by ada") && player.shows("0.8 / 0.8 s"));
}

#[test]
fn the_timeline_leaves_out_pauses() {
    let mut player = Setup::default().size(DENSE).open();
    player.click(0, 0);
    for (wait, key) in [(1000, KeyP), (60_000, KeyP)] {
        player.wait(wait);
        player.keys(&[key]);
    }
    player.wait(3000);
    player.open_all_safe_cells();
    player.keys(&[KeyV]);
    player.wait(2000);
    player.settle();
    assert!(player.shows("2.0 / 4.0 s") && player.header().ends_with("002"), "{:?}", player.texts());
    let knob = player.all::<&Node, _>(|node| (node.margin.left == px(-6) && node.bottom == px(4)).then_some(node.left));
    assert_eq!(knob, [percent(50)]);
}

#[test]
fn playing_on_late_in_a_replay_is_not_taken_for_sleep() {
    let mut player = Player::new();
    player.drop_file("late.rawvf", REPLAY.replace("\n4 l", "\n40 l").replace("\n2 l", "\n30 l"));
    player.keys(&[Space, ArrowRight, ArrowRight, Enter]);
    assert!(player.header().ends_with("030") && !player.shows("Paused"), "{}", player.header());
}

#[test]
fn a_chosen_mode_outlasts_a_replay() {
    let mut player = Setup::default().size("expert").open();
    player.choose_game(&["Classic", "No guessing"]);
    player.click(0, 0);
    player.drop_file("game.rawvf", REPLAY);
    player.keys(&[Escape]);
    player.keys(&[F2]);
    assert_eq!(player.window().title, "Minesweeper (no guessing)");
}
