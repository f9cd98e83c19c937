//! What is in view after a turn, a pan or a zoom, and in rooms that are low or narrow.

use KeyCode::*;
use bevy::{input::touch::TouchPhase, prelude::*};
use minefield::Cover;
use minesweeper::{CellState, GameState, Host, Position};

use crate::{
    harness::{Player, Setup},
    laws::is_behind_frame,
};

const TOOLS: [&str; 6] = ["Hint", "Odds", "Undo", "Pause", "Open", "Flag"];

fn expert_on(host: Host, width: f32, height: f32, seed: u64) -> Player {
    let mut setup = Setup::returning().page(host, width, height).size("expert");
    (setup.launch.seed, setup.launch.no_guess) = (Some(seed), true);
    setup.open()
}

fn turn(player: &mut Player) {
    let size = player.window().size();
    player.resize(size.y, size.x);
    player.settle();
}

/// Flags the cell in the middle of the view, which the keyboard's cursor starts at, and returns it.
fn flag_middle(player: &mut Player) -> IVec2 {
    player.keys(&[KeyF, KeyF]);
    let flags = player.all::<(&Position, &CellState), _>(|(at, state)| (state.0 == Cover::Flag).then_some(at.0));
    player.keys(&[KeyF]);
    player.stroke(player.window().size() * Vec2::X + Vec2::new(-1.0, 1.0), Vec2::ZERO);
    IVec2::new(flags[0].column.into(), flags[0].row.into())
}

fn marks_in_view(player: &mut Player) -> usize {
    let middles: Vec<Vec2> = player.lit().into_iter().map(|[column, row]| player.middle_of(column, row)).collect();
    middles.into_iter().filter(|&at| !is_behind_frame(player, at)).count()
}

#[test]
fn a_turn_keeps_the_middle_of_the_view_and_the_zoom() {
    for zooming in [&[][..], &[Equal], &[Minus]] {
        let mut player = Setup::returning().page(Host::Handheld, 390.0, 844.0).size("60x60x9").open();
        player.keys(zooming);
        player.stroke(Vec2::new(200.0, 300.0), Vec2::new(150.0, -170.0));
        let (middle, cell) = (flag_middle(&mut player), player.cell_size());
        for _ in 0..2 {
            turn(&mut player);
            assert!((flag_middle(&mut player) - middle).abs().max_element() <= 1 && player.cell_size() == cell);
        }
    }
}

#[test]
fn each_line_of_a_hint_brings_its_cells_into_view_after_a_turn_a_pan_or_a_zoom() {
    let disturbances: [fn(&mut Player); 3] =
        [turn, |player| player.turn_wheel(-99.0, -99.0), |player| player.keys(&[Digit0])];
    for (seed, disturb) in (0..6).zip(disturbances.into_iter().cycle()) {
        let mut phone = expert_on(Host::Handheld, 390.0, 844.0, seed);
        phone.keys(&[KeyH, KeyH, KeyH]);
        phone.until(|phone| phone.shows("Why?"));
        while !phone.shows("Play it") {
            disturb(&mut phone);
            phone.settle();
            phone.keys(&[KeyH]);
            let in_view = marks_in_view(&mut phone);
            assert!(in_view > 0 && phone.cell_size() >= 24, "seed {seed}");
            // The whole board shows no more marks than were in view.
            phone.keys(&[Digit0]);
            assert!(phone.cell_size() < 24 && marks_in_view(&mut phone) == in_view, "seed {seed}");
            phone.keys(&[Digit0]);
        }
    }
}

#[test]
fn a_verdict_shows_the_ticked_cells_that_it_speaks_of() {
    let board = format!("{0} ..*{1} {0} {2}*", ".".repeat(60), ".*".repeat(28) + ".", ".".repeat(59));
    let mut player = Setup::returning().page(Host::Handheld, 390.0, 844.0).board(&board).open();
    player.turn_wheel(99.0, 0.0);
    player.settle();
    player.click(0, 0);
    player.turn_wheel(-99.0, 0.0);
    player.settle();
    let last = player.shape()[0] as u16 - 1;
    player.click(last, 3);
    player.until(|player| player.shows("ticked"));
    assert!(player.state() == GameState::Lost && marks_in_view(&mut player) > 0);
}

#[test]
fn a_turn_cancels_a_long_press() {
    let mut player = expert_on(Host::Handheld, 390.0, 844.0, 1);
    let at = player.logical_middle(5, 5);
    player.touch(0, TouchPhase::Started, at);
    turn(&mut player);
    player.wait(900);
    player.touch(0, TouchPhase::Ended, at);
    assert!(player.all::<&CellState, _>(|state| (state.0 != Cover::Blank).then_some(())).is_empty());
}

#[test]
fn in_a_low_room_the_dock_is_beside_the_board_and_can_be_read() {
    for host in [Host::Handheld, Host::Page] {
        for [width, height] in [[667.0, 300.0], [640.0, 280.0], [568.0, 320.0]] {
            let mut player = expert_on(host, width, height, 1);
            player.keys(&[KeyH, KeyH, KeyP]);
            let label = player.clipped_labels().into_iter().find(|label| label.text.contains("to go on")).unwrap();
            assert!(label.clip.union(label.area) == label.clip && label.area.min.x > width / 2.0 - 30.0, "{width}");
            assert!(player.shape()[1] >= 6, "{width}");
        }
    }
}

#[test]
fn on_a_thin_board_every_tool_is_in_reach() {
    for size in ["3x30x9", "1x60x5", "60x1x5"] {
        let mut player = Setup::returning().page(Host::Handheld, 390.0, 844.0).size(size).open();
        for _ in 0..2 {
            let window = Rect::from_corners(Vec2::ZERO, player.window().size());
            assert!(TOOLS.iter().all(|tool| window.union(player.area_of(tool)) == window), "{size} in {window:?}");
            turn(&mut player);
        }
    }
}
