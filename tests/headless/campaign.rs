//! The campaign: slips, stars, and the boards that are open.

use KeyCode::*;
use bevy::prelude::*;
use minefield::campaign::Stage;
use minesweeper::GameState;
use serde_json::json;

use crate::{
    coach::{says, warned},
    harness::{Player, Setup},
    merging::{back_up, restore},
};

/// The first board has its mines at 1,0 and 1,1 and 4,3.
const FIRST: &str = "HH200 HH200 HH111 HHHHH";

fn on_first_board(setup: Setup) -> Player {
    let mut player = setup.open();
    player.keys(&[KeyT]);
    player.choose(&["Start"]);
    assert_eq!((player.tiles().as_str(), player.window().title.as_str()), (FIRST, "Minesweeper (campaign)"));
    player
}

/// Opens each cell that the solver proves safe, until the board is won.
fn clear(player: &mut Player, number: usize) {
    let board = Stage::new(number).unwrap().board();
    let (layout, mut position) = (board.layout(), board.position().clone());
    while player.state() != GameState::Won {
        let safe = minefield::solver::analyse(&position).finish().unwrap().safe().to_vec();
        assert!(!safe.is_empty(), "{:?}", player.texts());
        for cell in safe {
            let count = layout.size().neighbours(cell).filter(|&near| layout.is_mine(near)).count();
            position.set(cell, minefield::Seen::Number(count as u8));
            player.click(cell.column, cell.row);
        }
    }
    player.settle();
}

#[test]
fn a_slip_is_explained_and_taken_back_and_costs_only_the_star() {
    let mut player = on_first_board(Setup::returning());
    for [column, row] in [[1, 0], [4, 3]] {
        player.click(column, row);
        says(&mut player, "That was a slip");
        assert_eq!((player.tiles().as_str(), player.state()), (FIRST, GameState::Playing));
        player.assert_shows(&["Why?", "The move is taken back"]);
    }
    clear(&mut player, 1);
    player.assert_shows(&["Board 1 cleared", "You made 2 slips."]);
    player.choose(&["Again"]);
    clear(&mut player, 1);
    player.assert_shows(&["that earns a star"]);
    player.keys(&[Enter]);
    player.assert_shows(&["2. One number"]);
    let mut player = player.close().open();
    player.keys(&[KeyT]);
    player.assert_shows(&["Board 2 of 120", "1 star", "No games yet"]);
}

#[test]
fn a_guess_that_would_have_been_lucky_is_a_slip_too() {
    let board = Stage::new(3).unwrap().board();
    let analysis = minefield::solver::analyse(board.position()).finish().unwrap();
    let is_lucky =
        |&cell: &_| !board.layout().is_mine(cell) && analysis.probability(cell).is_some_and(|risk| risk > 0.0);
    let lucky = board.layout().size().cells().find(is_lucky).unwrap();
    let mut player = on_first_board(Setup::returning());
    player.choose(&["All boards", "3"]);
    let tiles = player.tiles();
    player.click(lucky.column, lucky.row);
    says(&mut player, "That was a slip");
    assert_eq!(player.tiles(), tiles);
}

#[test]
fn a_chord_on_a_wrong_flag_is_a_slip_too() {
    let mut player = on_first_board(Setup::returning());
    player.flag(1, 0);
    player.flag(1, 2);
    player.play(minefield::Move::Chord(minefield::Cell::new(2, 1)));
    says(&mut player, "That was a slip");
    assert_eq!(player.tiles(), "HF200 HH200 HF111 HHHHH");
}

#[test]
fn hints_alone_clear_a_board() {
    let mut player = on_first_board(warned());
    for _ in 0..60 {
        player.keys(&[KeyH]);
        player.settle();
    }
    player.assert_shows(&["You had help."]);
}

#[test]
fn a_hint_costs_the_star_even_across_a_restart_which_keeps_the_board() {
    let mut player = on_first_board(warned());
    player.keys(&[KeyH]);
    player.click(1, 2);
    player.flag(1, 0);
    player.settle();
    let tiles = player.tiles();
    let mut player = player.close().open();
    player.keys(&[KeyT]);
    player.choose(&["Start"]);
    assert_eq!(player.tiles(), tiles);
    clear(&mut player, 1);
    player.assert_shows(&["You had help."]);
}

#[test]
fn three_boards_are_open_ahead_and_two_devices_add_up() {
    let mut player = on_first_board(Setup::returning());
    player.choose(&["All boards", "4"]);
    player.assert_shows(&["You have cleared 0 of 120"]);
    player.choose(&["3"]);
    clear(&mut player, 3);
    player.choose(&["Next board"]);
    player.assert_shows(&["4. One number"]);
    let (_, backup) = back_up(player);

    let mut player = on_first_board(Setup::returning());
    clear(&mut player, 1);
    player.keys(&[Escape]);
    restore(&mut player, &backup);
    player.keys(&[KeyT]);
    player.assert_shows(&["Board 2 of 120", "2 stars"]);
    player.choose(&["All boards", "6"]);
    player.assert_shows(&["You have cleared 2 of 120"]);
    player.choose(&["5"]);
    player.assert_shows(&["5. One number"]);
}

#[test]
fn the_last_board_of_each_chapter_is_won_by_clicks_and_the_very_last_ends_the_campaign() {
    let is_played = |number: &usize| number.is_multiple_of(8);
    let cleared = |board| json!({"training": {"id": format!("{board:x}"), "at": board, "campaign": {"board": board, "clean": true}}});
    let mut player = Setup::returning().open();
    let entries = (1..=120).filter(|number| !is_played(number)).map(cleared).collect();
    restore(&mut player, &crate::backups::backup_of(entries));
    player.keys(&[KeyT]);
    player.choose(&["Go on"]);
    for number in (1..=120).filter(is_played) {
        clear(&mut player, number);
        player.assert_shows(&[&format!("Board {number} cleared"), "that earns a star"]);
        if number < 120 {
            player.keys(&[Enter]);
        }
    }
    player.assert_shows(&["You have cleared every board."]);
}

#[test]
fn the_players_own_game_waits_meanwhile() {
    let mut player = Setup::returning().size(crate::records::DENSE).open();
    player.click(0, 0);
    player.wait(1000);
    let tiles = player.tiles();
    player.keys(&[KeyT]);
    player.choose(&["Start"]);
    player.wait(9000);
    player.keys(&[Escape]);
    player.keys(&[KeyP]);
    assert_eq!(player.tiles(), tiles);
    assert!(player.header().ends_with("001"), "{}", player.header());
}

#[test]
fn the_face_starts_the_board_again() {
    let mut player = on_first_board(Setup::returning());
    player.flag(1, 0);
    let face = player.face_centre();
    player.click_pixel(face);
    assert_eq!(player.tiles(), FIRST);
}
