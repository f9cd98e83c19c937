//! Races and shared boards, between whole games on the real server.

use KeyCode::*;
use bevy::prelude::*;
use minefield::{Move, Phase};
use minesweeper::{Board, Clock, Content, GameState, Host, OnScreen, Play};

use crate::{
    harness::{Player, Setup, stored_games},
    online::{named, on_server},
    server::Server,
};

/// The first cell never opens so much of this board that one more click could clear it.
const SIZE: &str = "intermediate";

fn host_room(server: &Server) -> (Player, String) {
    let mut host = on_server(named("Ada").size(SIZE), server);
    host.choose(&["Game", "Play with friends..."]);
    host.wait_for("?room=");
    let link = host.texts().into_iter().find(|text| text.contains("?room=")).unwrap();
    (host, link)
}

fn join(setup: Setup, link: &str) -> Player {
    let mut guest = setup.open();
    guest.paste(&format!("Come and play: {link}!"));
    guest.choose(&["Join"]);
    guest.wait_for("Ada");
    guest
}

fn start_round(players: [&mut Player; 2]) {
    let [host, guest] = players;
    host.wait_for("Bob");
    [&mut *host, &mut *guest].into_iter().for_each(|player| player.choose(&["Ready"]));
    [host, guest].into_iter().for_each(|player| player.wait_until(|player| player.state() == GameState::Playing));
}

/// Ada and Bob in their first round, after Ada has clicked these texts in the lobby.
fn in_round(server: &Server, choices: &[&str]) -> (Player, Player) {
    let (mut ada, link) = host_room(server);
    ada.choose(choices);
    let mut bob = join(named("Bob"), &link);
    start_round([&mut ada, &mut bob]);
    (ada, bob)
}

#[test]
fn without_being_asked_the_game_opens_no_connection() {
    let server = Server::start(0);
    let mut player = on_server(named("Ada").size(crate::records::DENSE), &server);
    player.win_in(1000);
    player.choose(&["Game", "History and records..."]);
    let mut stranger = Setup::returning().open();
    stranger.keys(&[KeyT]);
    assert!(!stranger.shows("ranking"));
    stranger.keys(&[Escape]);
    stranger.choose(&["Game", "Play with friends..."]);
    stranger.assert_shows(&["need a server"]);
    stranger.keys(&[Escape]);
    stranger.paste(&format!("{}/?room=K7QD-2M", server.address));
    stranger.assert_shows(&["The game will connect to 127.0.0.1"]);
    stranger.choose(&["Cancel"]);
    stranger.paste("K7QD-2M");
    stranger.assert_shows(&["Ask for the whole link."]);
    assert_eq!(server.calls(), 0);
}

#[test]
fn a_match_is_raced_watched_reviewed_and_played_again() {
    let server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &["First to 3 wins", "One round"]);
    assert_eq!(ada.tiles(), bob.tiles());
    assert_eq!(ada.texts().iter().filter(|text| *text == "0%").count(), 2);
    let cell = bob.covered(Content::Safe)[0];
    bob.click(cell.column, cell.row);
    assert_ne!(ada.tiles(), bob.tiles());
    ada.clear_board();
    ada.assert_shows(&["You came first", "still playing"]);
    bob.wait_for("Ada has finished in");

    ada.choose(&["Bob"]);
    ada.assert_shows(&["This is Bob's board."]);
    let flagged = bob.covered(Content::Mine)[0];
    bob.flag(flagged.column, flagged.row);
    let bobs = bob.tiles();
    ada.wait_until(|ada| ada.tiles() == bobs);
    bob.wait(500);
    bob.clear_board();
    bob.wait_for("Ada wins the match!");
    bob.assert_shows(&["You came second", "1 win"]);
    ada.wait_for("You win the match!");

    ada.choose(&["Review"]);
    assert_eq!(ada.window().title, "Minesweeper (replay)");
    ada.assert_shows(&["Bob"]);
    ada.keys(&[Escape]);
    ada.choose(&["Rematch"]);
    ada.wait_for("Waiting for Bob.");
    bob.wait_for("Ready for the next round: Ada.");
    bob.choose(&["Rematch"]);
    [&mut ada, &mut bob].into_iter().for_each(|player| player.wait_for("Give up"));
    assert_eq!(ada.tiles(), bob.tiles());
}

#[test]
fn a_race_is_in_the_history_once_and_sets_no_record() {
    let server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &[]);
    ada.clear_board();
    bob.hit_mine();
    ada.wait_for("You win the round.");
    bob.wait_for("Ada wins the round.");
    bob.assert_shows(&["You hit a mine", "out"]);
    let mut ada = on_server(ada.close(), &server);
    ada.choose(&["Go back"]);
    ada.wait_for("You came first");
    ada.choose(&["Game", "History and records...", "Records"]);
    assert!(!ada.texts().iter().any(|text| text.ends_with(" s")), "{:?}", ada.texts());
    for (player, outcome) in [(ada, "won"), (bob, "lost")] {
        let games = stored_games(player.close().folder.path());
        let kinds =
            Vec::from_iter(games.iter().map(|game| (game.result["mode"].clone(), game.result["outcome"].clone())));
        assert_eq!(kinds, [("race".into(), outcome.into())]);
    }
}

#[test]
fn a_round_has_a_countdown_and_neither_aids_nor_a_pause() {
    let server = Server::start(1);
    let (mut ada, link) = host_room(&server);
    let mut bob = join(named("Bob").setting("flag-assist", true).setting("question-marks", true), &link);
    ada.wait_for("Bob");
    ada.choose(&["Start now"]);
    bob.wait_for("It starts in 1...");
    bob.click(0, 0);
    assert!(bob.tiles().chars().all(|sign| matches!(sign, 'H' | ' ')));
    bob.wait_until(|bob| bob.state() == GameState::Playing);
    let (before, mine) = (bob.tiles(), bob.covered(Content::Mine)[0]);
    bob.keys(&[KeyH, KeyO, KeyP, KeyU, KeyE, KeyR]);
    (0..2).for_each(|_| bob.flag(mine.column, mine.row));
    bob.play(Move::Question(mine));
    bob.choose(&["Coach", "Analysis board", "This position"]);
    bob.assert_shows(&["There are no aids", "Give up"]);
    bob.keys(&[F1]);
    bob.wait(3000);
    bob.keys(&[Escape]);
    assert_eq!(bob.tiles(), before);
    assert!(!bob.header().ends_with("000"), "{}", bob.header());
}

#[test]
fn on_a_shared_board_a_click_never_waits_and_both_end_with_the_same_cells() {
    let server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &["Together"]);
    let (mines, safe, before) = (ada.covered(Content::Mine), ada.covered(Content::Safe), ada.tiles());
    server.hold(true);
    ada.click(safe[0].column, safe[0].row);
    assert_ne!(ada.tiles(), before);
    [&mut ada, &mut bob].into_iter().for_each(|player| player.flag(mines[0].column, mines[0].row));
    bob.flag(mines[1].column, mines[1].row);
    server.hold(false);
    ada.wait_until(|ada| ada.tiles().matches('F').count() == 2);
    let adas = ada.tiles();
    bob.wait_until(|bob| bob.tiles() == adas);

    bob.point_at(3, 4);
    bob.wait(200);
    let on_board = |ada: &mut Player| {
        let cell = ada.middle_of(3, 4);
        ada.labels().into_iter().any(|(text, area)| text == "Bob" && area.center().distance(cell) < 50.0)
    };
    ada.wait_until(on_board);
    bob.clear_board();
    [&mut ada, &mut bob].into_iter().for_each(|player| player.wait_for("Cleared together"));
    assert_eq!((ada.state(), ada.tiles()), (GameState::Won, bob.tiles()));
    ada.assert_shows(&["You", "Bob", "cells"]);
}

#[test]
fn a_click_on_a_mine_that_a_friend_had_just_flagged_is_taken_back() {
    let server = Server::start(0);
    let (mut ada, link) = host_room(&server);
    ada.choose(&["Together"]);
    let mut bob = join(named("Bob"), &link);
    start_round([&mut ada, &mut bob]);
    let mine = ada.covered(Content::Mine)[0];
    ada.flag(mine.column, mine.row);
    // Her flag has reached the server once a third player sees it. Bob's game has not been updated since.
    let mut eve = join(named("Eve"), &link);
    eve.wait_until(|eve| eve.tiles().contains('F'));
    let board = bob.all::<(Entity, &OnScreen), _>(|(board, _)| Some(board))[0];
    bob.app.world_mut().trigger(Play::now(board, minefield::Event::Move(Move::Open(mine))));
    bob.app.world_mut().flush();
    assert_eq!(bob.app.world().get::<Board>(board).unwrap().phase(), Phase::Lost);
    let adas = ada.tiles();
    bob.wait_until(|bob| bob.tiles() == adas);
    assert_eq!(bob.state(), GameState::Playing);
    assert!(stored_games(bob.close().folder.path()).is_empty());
}

#[test]
fn a_mine_ends_a_shared_board_for_all_and_the_card_says_whose() {
    let server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &["Together"]);
    bob.hit_mine();
    bob.assert_shows(&["You hit a mine"]);
    ada.wait_for("Bob hit a mine");
    assert_eq!(ada.state(), GameState::Lost);
}

#[test]
fn a_killed_server_loses_no_move_and_a_lost_room_says_so() {
    let mut server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &[]);
    server.kill();
    ada.wait_for("Reconnecting...");
    ada.clear_board();
    ada.assert_shows(&["You have finished", "Your time runs until"]);
    server.revive();
    ada.wait_for("still playing");
    ada.assert_shows(&["You came first"]);
    bob.wait_for("Ada has finished in");
    server.kill();
    server.revive_empty();
    bob.wait_for("This room is over");
    bob.keys(&[Enter]);
    assert_eq!(bob.window().title, "Minesweeper");
}

#[test]
fn a_closed_game_offers_the_way_back_to_the_same_moves() {
    let server = Server::start(0);
    let (_ada, mut bob) = in_round(&server, &[]);
    let mine = bob.covered(Content::Mine)[0];
    bob.flag(mine.column, mine.row);
    let tiles = bob.tiles();
    let (setup, calls) = (bob.close(), server.calls());
    let mut bob = setup.open();
    bob.assert_shows(&["You were in this room on 127.0.0.1"]);
    assert_eq!(server.calls(), calls);
    bob.choose(&["Go back"]);
    bob.wait_until(|bob| bob.tiles() == tiles);
    bob.choose(&["Give up", "Give it up"]);
    bob.wait_for("You are out");
    bob.choose(&["Room", "Leave the room"]);
    assert!(!bob.close().open().shows("Go back"));
}

#[test]
fn the_players_own_game_waits_whole_behind_a_room() {
    let server = Server::start(0);
    let (mut ada, link) = host_room(&server);
    ada.choose(&["Ready", "‹ Back"]);
    ada.assert_shows(&["You are still in this room."]);
    ada.click(8, 8);
    let own = ada.tiles();
    let mut bob = join(named("Bob"), &link);
    bob.choose(&["Ready"]);
    ada.wait_for("Give up");
    ada.choose(&["Game", "Play with friends..."]);
    ada.hit_mine();
    ada.choose(&["Room", "Leave the room"]);
    ada.keys(&[KeyP]);
    assert_eq!(ada.tiles(), own);
    bob.wait_for("You are the host now.");
}

#[test]
fn the_host_chooses_the_shape_and_removes_a_player_whose_name_stays_text() {
    const NAME: &str = "<b>&{ $name }";
    let server = Server::start(0);
    let (mut ada, link) = host_room(&server);
    let mut guest = join(named(NAME), &link);
    ada.wait_for(&format!("{NAME} has joined."));
    ada.choose(&["Intermediate...", "Beginner", "Hexagons", "OK"]);
    guest.wait_for("Beginner · Hexagons · First to 3 wins");
    ada.choose(&["×", "Remove"]);
    guest.wait_for("The host has removed you");
}

#[test]
fn a_wrong_code_keeps_the_seat_and_a_right_one_gives_it_up() {
    let server = Server::start(0);
    let ((mut ada, link), (_other_host, other_link)) = (host_room(&server), host_room(&server));
    let mut bob = join(named("Bob"), &link);
    ada.paste("ABCD-EF");
    ada.wait_for("its code is wrong");
    ada.wait_until(|ada| ada.shows("Ada · You · Host") && !ada.shows("Reconnecting"));
    ada.choose(&["Ready"]);
    bob.wait_for("Ada · Host · Ready");
    ada.paste(&other_link);
    ada.wait_for(&other_link);
    bob.wait_for("You are the host now.");
}

#[test]
fn a_host_who_is_out_is_asked_before_ending_the_round_and_does_not_win_it() {
    let server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &[]);
    let cell = ada.covered(Content::Safe)[0];
    ada.click(cell.column, cell.row);
    ada.hit_mine();
    ada.choose(&["Room"]);
    ada.wait_for("Ada · You · Host · out at");
    assert!(ada.texts().iter().any(|text| text == "Bob"), "{:?}", ada.texts());
    ada.choose(&["End the round"]);
    ada.assert_shows(&["End the round for everyone?"]);
    ada.keys(&[Enter]);
    bob.wait_for("The host ended the round");
    assert!(!bob.shows("wins the round"), "{:?}", bob.texts());
}

#[test]
fn a_host_who_still_races_ends_the_round_from_the_menu_and_a_second_enter_starts_none() {
    let server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &[]);
    ada.choose(&["Game", "Play with friends...", "End the round"]);
    ada.keys(&[Enter]);
    ada.wait_for("The host ended the round");
    ada.keys(&[Enter]);
    bob.wait_for("Ready for the next round: Ada.");
}

#[test]
fn a_racer_who_keeps_the_others_waiting_is_warned() {
    let server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &[]);
    bob.wait(1000);
    ada.hit_mine();
    bob.wait_for("out at");
    assert!(!bob.shows("Make a move soon"));
    bob.app.world_mut().resource_mut::<Clock>().advance(100_000);
    bob.wait_for("Make a move soon");
}

#[test]
fn a_watcher_sees_a_racers_board_and_makes_no_move() {
    let server = Server::start(0);
    let (mut ada, link) = host_room(&server);
    let mut bob = join(named("Bob"), &link);
    start_round([&mut ada, &mut bob]);
    let mut eve = join(named("Eve"), &link);
    eve.wait_for("You are watching this round.");
    let cell = ada.covered(Content::Safe)[0];
    eve.hit_mine();
    ada.click(cell.column, cell.row);
    let adas = ada.tiles();
    eve.wait_until(|eve| eve.tiles() == adas);
}

#[test]
fn keys_and_speech_reach_the_lobby_and_the_results() {
    let server = Server::start(0);
    let (mut ada, link) = host_room(&server);
    assert!(ada.focus()[1].ends_with("Copy invitation"), "{:?}", ada.focus());
    let mut bob = join(named("Bob").page(Host::Handheld, 360.0, 640.0), &link);
    ada.wait_for("Bob");
    assert_eq!(ada.news(), "Bob has joined.");
    assert!(bob.focus()[1].ends_with("Ready"), "{:?}", bob.focus());
    assert!(bob.focus()[0].contains("Ada · Host"), "{:?}", bob.focus());
    bob.keys(&[Enter]);
    ada.choose(&["Ready"]);
    [&mut ada, &mut bob].into_iter().for_each(|player| player.wait_for("Give up"));
    bob.clear_board();
    assert!(bob.news().contains("You came first"), "{}", bob.news());
    ada.hit_mine();
    bob.wait_until(|bob| bob.news().contains("You win the round."));
    bob.keys(&[Enter]);
    ada.keys(&[Enter]);
    ada.wait_for("Round 2");
}

#[test]
fn a_server_that_is_not_there_is_named_and_can_be_tried_again() {
    let mut server = Server::start(0);
    server.kill();
    let mut ada = on_server(named("Ada"), &server);
    ada.choose(&["Game", "Play with friends..."]);
    ada.wait_for("The server 127.0.0.1 does not answer.");
    server.revive();
    ada.choose(&["Try again"]);
    ada.wait_for("?room=");
}

#[test]
fn a_round_that_starts_takes_nobody_out_of_their_ranked_try() {
    let server = Server::start(0);
    let (mut ada, link) = host_room(&server);
    let mut bob = on_server(named("Bob"), &server);
    bob.paste(&link);
    bob.wait_for("Ada");
    bob.choose(&["‹ Back"]);
    bob.keys(&[KeyT]);
    bob.wait_for("The clock starts when you press Play.");
    bob.choose(&["Play"]);
    bob.wait_until(|bob| bob.state() == GameState::Playing);
    let daily = bob.tiles();
    ada.wait_for("Bob");
    ada.choose(&["Start now"]);
    bob.wait_for("A round is under way.");
    assert_eq!(bob.tiles(), daily);
}

#[test]
fn the_host_is_asked_before_another_choice_wipes_the_score() {
    let server = Server::start(0);
    let (mut ada, mut bob) = in_round(&server, &[]);
    ada.clear_board();
    bob.hit_mine();
    ada.wait_for("You win the round.");
    ada.choose(&["Room", "Together"]);
    ada.assert_shows(&["wins go back to 0"]);
    ada.choose(&["Cancel"]);
    ada.assert_shows(&["1 win", "First to 3 wins"]);
    ada.choose(&["Together", "Continue"]);
    bob.wait_for("The host has changed the game.");
    ada.wait_until(|ada| !ada.shows("1 win"));
    ada.choose(&["‹ Back"]);
    ada.keys(&[KeyT]);
    assert!(ada.shows("1 win of 1") && !ada.shows("Best on"), "{:?}", ada.texts());
}
