//! `GameState` always tells how far the game on screen has come, and the player's game outlasts a replay.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::GameState;

use crate::{
    coach::warned,
    harness::{Player, Setup},
    viewer::REPLAY,
};

const BOARD: &str = "..... ..... .*.*. ..... *....";

fn lost() -> Player {
    let mut player = warned().board(BOARD).open();
    player.click(0, 0);
    player.wait(2000);
    player.click(1, 2);
    player.until(|player| player.shows("Retry") && player.shows("Saved") && player.shows("Why?"));
    player
}

#[test]
fn a_new_game_from_a_replay_is_ready_and_gives_up_the_game_that_waited() {
    let mut player = Setup::default().size("expert").open();
    player.click(0, 0);
    player.drop_file("game.rawvf", REPLAY);
    player.keys(&[F2]);
    player.choose(&["Give it up"]);
    assert_eq!((player.state(), player.header().as_str()), (GameState::Ready, "099 smile 000"));
    assert!(player.tiles().chars().all(|tile| "H ".contains(tile)));
    player.choose(&["Game", "History and records...", "Wins and losses", "All results"]);
    assert!(player.shows("1 game") && player.shows("Given up"));
}

#[test]
fn a_lost_game_comes_back_whole_from_behind_any_replay() {
    let ways: [fn(&mut Player); 2] = [|player| player.keys(&[KeyV]), |player| player.drop_file("game.rawvf", REPLAY)];
    for watch in ways {
        let mut player = lost();
        let all = |player: &mut Player| (player.tiles(), player.header(), player.texts(), player.lit());
        let before = all(&mut player);
        watch(&mut player);
        player.wait(5000);
        player.keys(&[Escape]);
        assert_eq!((player.state(), all(&mut player)), (GameState::Lost, before));

        player.choose(&["Game", "Statistics..."]);
        assert!(player.shows("Throughput"));
        player.keys(&[Escape, F10, KeyF, ArrowDown, ArrowDown, ArrowDown]);
        assert_eq!(player.focus()[1], "Save this game...");
        player.keys(&[Escape, Escape, KeyU]);
        assert_eq!((player.state(), &player.tiles()[..17]), (GameState::Playing, "00000 11211 HHHHH"));
    }
}

#[test]
fn a_running_game_comes_back_with_its_odds() {
    let mut player = warned().board(BOARD).open();
    player.click(0, 0);
    player.keys(&[KeyO]);
    let before = player.tiles();
    player.drop_file("game.rawvf", REPLAY);
    player.keys(&[Escape, KeyP]);
    assert_eq!((player.state(), player.tiles()), (GameState::Playing, before));
}

#[test]
fn an_end_is_announced_once_and_not_again_when_the_game_comes_back() {
    let mut player = Player::with_board("...*");
    player.click(0, 0);
    assert!(player.news().starts_with("You won"));
    player.keys(&[KeyV]);
    player.wait(2000);
    player.keys(&[Escape]);
    assert!(player.shows("You won") && !player.news().contains("You won"));
}

#[test]
fn two_wins_in_a_row_each_enter_the_state_even_within_one_frame() {
    #[derive(Resource, Default)]
    struct Wins(u32);

    let mut player = Setup::default().size("9x9x0").open();
    player.app.init_resource::<Wins>().add_systems(OnEnter(GameState::Won), |mut wins: ResMut<Wins>| wins.0 += 1);
    player.click(0, 0);
    player.move_key(F2, bevy::input::ButtonState::Pressed);
    player.click(0, 0);
    assert_eq!(player.app.world().resource::<Wins>().0, 2);
}
