//! No click goes astray.

use KeyCode::*;
use bevy::prelude::*;
use minesweeper::{GameState, Host};

use crate::{
    coach::warned,
    harness::{Player, Setup},
    touch::phone,
};

#[test]
fn the_second_half_of_a_double_click_or_tap_that_closed_something_opens_nothing() {
    let covers: [fn(&mut Player) -> Vec2; 4] = [
        |player| {
            player.keys(&[KeyP]);
            player.middle_of(5, 5)
        },
        |player| {
            player.keys(&[F1]);
            player.area_of("OK").center()
        },
        |player| {
            player.keys(&[F10]);
            player.middle_of(12, 12)
        },
        |player| {
            player.keys(&[F10, ArrowRight]);
            player.area_of("Fit the board").center()
        },
    ];
    let halves: [fn(&mut Player, Vec2); 2] = [Player::click_pixel, |player, at| player.stroke(at, Vec2::ZERO)];
    for (cover, half) in covers.into_iter().flat_map(|cover| halves.map(|half| (cover, half))) {
        let mut player = Setup::default().size("16x16x200").open();
        player.click(15, 15);
        let (tiles, at) = (player.tiles(), cover(&mut player));
        for gap in [499, 1] {
            half(&mut player, at);
            assert_eq!(player.tiles(), tiles);
            player.wait(gap);
        }
        player.wait(500);
        half(&mut player, at);
        assert_ne!(player.tiles(), tiles, "a later click in the same place plays");
    }
}

#[test]
fn clicking_on_in_one_place_steps_through_hints_and_never_reaches_the_board() {
    let mut setup = warned().size("expert").page(Host::Page, 1366.0, 768.0);
    (setup.launch.no_guess, setup.launch.seed) = (true, Some(1));
    let mut player = setup.open();
    player.keys(&[KeyH]);
    let button = player.area_of("Play it").center();
    let mut hints_played = 0;
    for _ in 0..60 {
        player.click_pixel(button);
        player.until(|player| player.state() == GameState::Playing && !player.shows("Thinking"));
        hints_played += usize::from(player.shows("Your move."));
    }
    assert!(hints_played >= 10, "{hints_played}");
}

#[test]
fn a_tap_on_a_cell_that_is_too_small_for_a_finger_zooms_in_and_so_does_a_double_tap() {
    let mut player = phone(Vec2::new(390.0, 844.0), "expert");
    player.tap_texts(&["Fit"]);
    assert!((8..3 * 20).contains(&player.cell_size()));
    let at = player.logical_middle(10, 8);
    (0..2).for_each(|_| player.stroke(at, Vec2::ZERO));
    assert_eq!((player.cell_size(), player.state()), (3 * 32, GameState::Ready));
}
