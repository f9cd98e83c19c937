//! The Today screen, and the streak of daily boards.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::{Content, Position};

use crate::{
    harness::{Player, Setup},
    merging::{back_up, restore},
    records::DENSE,
};

fn at(moment: &str) -> Player {
    let mut player = Setup::returning().size(DENSE).open();
    player.set_calendar(moment);
    player
}

fn begin(player: &mut Player) {
    player.click(8, 8);
    player.wait(1500);
}

fn finish(player: &mut Player) {
    player.open_all_safe_cells();
    player.settle();
}

fn clear_at(player: &mut Player, moment: &str) {
    player.set_calendar(moment);
    player.choose_daily_board();
    begin(player);
    finish(player);
}

fn lose(player: &mut Player) {
    let mine = player.all::<(&Position, &Content), _>(|(at, content)| (*content == Content::Mine).then_some(at.0))[0];
    player.click(mine.column, mine.row);
    player.settle();
}

#[track_caller]
fn today_shows(player: &mut Player, moment: &str, parts: &[&str]) {
    player.set_calendar(moment);
    player.keys(&[KeyT]);
    player.assert_shows(parts);
    player.keys(&[Escape]);
}

#[test]
fn a_streak_grows_outlasts_a_restart_and_ends_after_a_day_without() {
    let mut player = at("2030-02-27T12:00Z");
    for (day, streak) in [("02-27", "1 day in a row"), ("02-28", "2 days in a row"), ("03-01", "3 days in a row")] {
        clear_at(&mut player, &format!("2030-{day}T12:00Z"));
        player.assert_shows(&["Daily board cleared", streak]);
    }
    let mut player = player.close().open();
    today_shows(
        &mut player,
        "2030-03-01T12:00Z",
        &["3 days", "You cleared it in 1.500 s.", "comes in 12 hours", "March 2030"],
    );
    today_shows(&mut player, "2030-03-02T23:59Z", &["3 days", "comes in 1 min"]);
    today_shows(&mut player, "2030-03-03T00:00Z", &["Your best run is 3."]);
    player.keys(&[KeyT]);
    assert!(!player.shows("in a row"));
}

#[test]
fn the_screen_turns_to_the_new_board_at_midnight_and_a_try_across_it_keeps_its_day() {
    let mut player = at("2030-03-01T23:59Z");
    player.keys(&[KeyT]);
    player.assert_shows(&["1 March"]);
    player.set_calendar("2030-03-02T00:00Z");
    player.assert_shows(&["2 March"]);
    player.set_calendar("2030-03-01T23:59Z");
    player.choose(&["Play"]);
    begin(&mut player);
    player.set_calendar("2030-03-02T00:01Z");
    finish(&mut player);
    player.assert_shows(&["1 day in a row"]);
    clear_at(&mut player, "2030-03-02T00:05Z");
    player.assert_shows(&["2 days in a row"]);
}

#[test]
fn a_clock_that_is_set_back_loses_no_day_and_gives_no_second_first_try() {
    let mut player = at("2030-03-01T12:00Z");
    ["2030-03-01T12:00Z", "2030-03-02T12:00Z"].into_iter().for_each(|moment| clear_at(&mut player, moment));
    today_shows(&mut player, "2030-03-01T08:00Z", &["2 days", "You cleared it"]);
    player.choose_daily_board();
    player.assert_shows(&["so this is practice"]);
    today_shows(&mut player, "2001-01-01T00:00Z", &["2 days"]);
    today_shows(&mut player, "2030-03-03T00:00Z", &["2 days"]);
}

#[test]
fn a_past_day_is_played_late_and_mends_no_streak() {
    let mut player = at("2030-03-19T12:00Z");
    ["2030-03-19T12:00Z", "2030-03-21T12:00Z"].into_iter().for_each(|moment| clear_at(&mut player, moment));
    player.keys(&[KeyT]);
    player.choose(&["22"]);
    player.assert_shows(&["March 2030"]);
    player.choose(&["20"]);
    player.assert_shows(&["This was the board of 2030-03-20."]);
    begin(&mut player);
    finish(&mut player);
    player.assert_shows(&["Played late"]);
    today_shows(&mut player, "2030-03-21T13:00Z", &["1 day in a row"]);
}

#[test]
fn after_a_lost_first_try_a_second_still_keeps_the_streak() {
    let mut player = at("2030-03-01T12:00Z");
    player.choose_daily_board();
    begin(&mut player);
    lose(&mut player);
    today_shows(&mut player, "2030-03-01T12:01Z", &["Your first try is over"]);
    player.keys(&[KeyT]);
    player.choose(&["Try again"]);
    begin(&mut player);
    finish(&mut player);
    player.assert_shows(&["1 day in a row", "Practice"]);
}

#[test]
fn two_devices_share_one_streak_in_either_order() {
    let [(first, odd_days), (second, even_days)] = [&["01", "03"][..], &["02", "03", "04"]].map(|days| {
        let mut player = at("2030-03-01T12:00Z");
        days.iter().for_each(|day| clear_at(&mut player, &format!("2030-03-{day}T12:00Z")));
        back_up(player)
    });
    for (device, backup) in [(first, even_days), (second, odd_days)] {
        let mut player = device.open();
        restore(&mut player, &backup);
        today_shows(&mut player, "2030-03-04T13:00Z", &["4 days"]);
    }
}

#[test]
fn it_sums_up_the_days_games_and_counts_the_mistakes_that_are_due() {
    let mut player = Setup::returning().size(DENSE).open();
    player.keys(&[KeyT]);
    player.assert_shows(&["No games yet", "None is due", "Board 1 of 120"]);
    player.keys(&[Escape]);
    for time in [2000, 1000] {
        player.win_in(time);
        player.keys(&[F2]);
    }
    player.keys(&[KeyT]);
    player.assert_shows(&["2 wins of 2", "1.000 s"]);

    let mut player = Setup::returning().board(crate::coach::ONE_TWO_ONE).open();
    player.click(0, 0);
    player.click(1, 2);
    player.until(|player| player.shows("Practise your mistake"));
    player.keys(&[KeyT]);
    player.assert_shows(&["1 practice game", "1 is due"]);
    player.choose(&["Practise"]);
    player.until(|player| player.window().title == "Minesweeper (training)");
}

#[test]
fn it_pauses_the_game_which_goes_on_afterwards() {
    let mut player = Setup::returning().size(DENSE).open();
    player.click(0, 0);
    player.wait(1000);
    player.keys(&[KeyT]);
    player.wait(5000);
    player.keys(&[Escape]);
    finish(&mut player);
    player.assert_shows(&["1.000 s"]);
}

#[test]
fn a_game_under_way_waits_while_the_daily_board_is_played_and_a_loss_there_offers_the_streak() {
    let mut player = at("2030-03-01T12:00Z");
    player.click(0, 0);
    let own = player.tiles();
    player.choose_daily_board();
    player.assert_shows(&["waits under Game > Files > Unfinished games"]);
    begin(&mut player);
    lose(&mut player);
    player.assert_shows(&["still counts for your streak"]);
    let mut player = player.close().open();
    player.keys(&[KeyP]);
    assert_eq!(player.tiles(), own);
}

#[test]
fn a_phone_on_its_side_has_play_in_view() {
    let mut player = Setup::returning().page(minesweeper::Host::Handheld, 844.0, 390.0).open();
    player.keys(&[KeyT]);
    let view = player.clip_of("Play");
    assert!(
        view.contains(player.area_of("Play").max)
            && view.contains(player.labels().iter().find(|label| label.0.starts_with("Daily board")).unwrap().1.min)
    );
}
