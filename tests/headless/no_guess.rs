//! No-guess and daily boards.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::{Content, GameState, Position};

use crate::{
    coach::warned,
    desk::{Desk, Setup},
    records::best_times,
};

fn no_guess(mut setup: Setup, size: &str) -> Setup {
    setup.launch.no_guess = true;
    setup.size(size)
}

fn mines(desk: &mut Desk) -> Vec<minefield::Cell> {
    desk.all::<(&Position, &Content), _>(|(at, content)| (*content == Content::Mine).then_some(at.0))
}

fn click_the_marked_start(desk: &mut Desk) {
    let [[column, row]] = desk.lit()[..] else { panic!("one cell is marked") };
    desk.click((column + 3) % 9, row);
    assert_eq!(desk.state(), GameState::Ready);
    assert!(desk.shows("Start at the ticked cell."));
    desk.click(column, row);
    assert!(desk.state() == GameState::Playing && desk.lit().is_empty());
}

#[test]
fn hints_alone_win_every_grade_in_both_languages() {
    for (seed, grade, locale) in [(1, KeyS, "en"), (2, KeyP, "zh"), (3, KeyD, "en"), (4, KeyD, "zh")] {
        let mut setup = warned().size("9x9x24");
        (setup.launch.seed, setup.launch.locales) = (Some(seed), vec![locale.into()]);
        let mut desk = setup.open();
        desk.keys(&[F10, KeyG, grade]);
        desk.until(|desk| {
            desk.keys(&[KeyH]);
            assert!(!desk.shows("%"), "{:?}", desk.texts());
            desk.state() == GameState::Won
        });
    }
}

#[test]
fn each_mode_and_grade_has_its_own_records_and_is_remembered() {
    let mut desk = Setup::default().size("expert").open();
    let modes = [("Any grade", 100), ("Pair: two numbers", 200), ("Off", 300), ("Single: one number at a time", 400)];
    for (mode, time) in modes {
        desk.choose(&["Game", "New", "Game", "No guessing", mode]);
        desk.click(0, 0);
        desk.until(|desk| desk.state() == GameState::Playing);
        desk.wait(time);
        desk.open_all_safe_cells();
        assert_eq!(best_times(&mut desk), [format!("0.{time} s")]);
    }
    let mut desk = desk.close().size("expert").open();
    assert_eq!(desk.window().title, "Minesweeper (no guessing)");
    assert_eq!(best_times(&mut desk), ["0.400 s"]);
}

#[test]
fn a_request_that_cannot_be_met_ends_in_a_message_and_no_board() {
    let mut desk = no_guess(Setup::default(), "9x9x75").open();
    desk.click(4, 4);
    desk.until(|desk| desk.shows("room for at most 72 mines"));
    assert!(desk.state() == GameState::Ready && mines(&mut desk).is_empty());

    let mut desk = no_guess(Setup::default(), "9x9x0").open();
    desk.choose(&["Game", "No guessing", "Deep: more, or the mine total"]);
    desk.click(4, 4);
    desk.until(|desk| desk.shows("No board of this size and grade was found"));
}

#[test]
fn a_long_search_leaves_the_window_alive_and_can_be_cancelled() {
    let mut desk = no_guess(Setup::default(), "100x50x2400").open();
    desk.click(4, 4);
    desk.settle();
    assert!(desk.shows("Looking for a board") && desk.tiles().contains('_'));
    desk.choose(&["Cancel"]);
    assert!(!desk.shows("Looking for a board") && !desk.tiles().contains('_'));
    assert_eq!(desk.state(), GameState::Ready);
}

#[test]
fn a_retried_no_guess_board_starts_only_at_its_first_cell() {
    let mut desk = no_guess(warned(), "intermediate").open();
    desk.click(7, 3);
    desk.until(|desk| desk.state() == GameState::Playing);
    desk.keys(&[KeyR]);
    assert_eq!(desk.lit(), [[7, 3]]);
    click_the_marked_start(&mut desk);
}

#[test]
fn only_the_first_try_at_the_daily_board_counts_in_a_list_of_its_own() {
    let mut desk = Desk::new();
    for time in [900, 100] {
        desk.choose(&["Game", "Daily board", "Game", "Daily board"]);
        click_the_marked_start(&mut desk);
        desk.wait(time);
        desk.open_all_safe_cells();
        assert_eq!(desk.shows("Practice"), time == 100);
        assert_eq!(best_times(&mut desk), ["0.900 s"]);
    }
    desk.choose(&["Game", "No guessing", "Any grade", "Game", "Intermediate"]);
    assert!(best_times(&mut desk).is_empty());
}

#[test]
fn neither_a_crash_nor_an_aid_earns_a_second_try_at_the_daily_board() {
    let first_tries: [fn(&mut Desk); 3] =
        [click_the_marked_start, |desk| desk.keys(&[KeyR]), |desk| desk.keys(&[KeyH])];
    for first_try in first_tries {
        let mut desk = warned().open();
        desk.choose(&["Game", "Daily board"]);
        first_try(&mut desk);
        let mut desk = desk.close().open();
        desk.choose(&["Game", "Daily board"]);
        assert!(desk.shows("so this is practice"));
        click_the_marked_start(&mut desk);
        desk.open_all_safe_cells();
        assert!(best_times(&mut desk).is_empty());
    }
}

#[test]
fn the_solver_stops_when_no_board_can_be_dealt() {
    let mut desk = no_guess(warned(), "9x9x75").open();
    desk.choose(&["Coach", "Watch the solver", "Fastest"]);
    desk.until(|desk| desk.shows("room for at most"));
    desk.choose(&["OK"]);
    desk.settle();
    assert!(!desk.shows("room for at most") && !desk.shows("Stop"));
}
