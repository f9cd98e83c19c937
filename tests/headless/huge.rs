//! Boards that do not fit the screen.

use KeyCode::*;
use bevy::{input::ButtonState, prelude::*, sprite_render::TilemapChunk};
use minefield::{Cell, Cover};
use minesweeper::{CellState, Content, GameState, Position};

use crate::harness::{Player, Setup};

const POINTER: Vec2 = Vec2::new(700.0, 400.0);

fn huge() -> Player {
    Setup::default().size("300x200x9000").open()
}

/// The window without the column of the cards, which holds the minimap.
fn size_without_cards(player: &Player) -> Vec2 {
    player.window().size() - Vec2::X * 282.0
}

/// Finds it by flagging and unflagging it.
fn cell_under(player: &mut Player, pixel: Vec2) -> Option<Cell> {
    let mut toggle = || {
        player.point_at_pixel(pixel);
        player.press(MouseButton::Right);
        player.release(MouseButton::Right);
        player.app.update();
        player.all::<(&Position, &CellState), _>(|(at, state)| (state.0 == Cover::Flag).then_some(at.0))
    };
    let flagged = toggle().pop();
    assert!(toggle().is_empty());
    flagged
}

fn is_untouched(player: &mut Player) -> bool {
    player.all::<&CellState, _>(|state| (state.0 != Cover::Blank).then_some(())).is_empty()
}

fn zoom_by_wheel(player: &mut Player, notches: f32) {
    player.point_at_pixel(POINTER);
    player.move_key(ControlLeft, ButtonState::Pressed);
    player.turn_wheel(0.0, notches);
    player.move_key(ControlLeft, ButtonState::Released);
    player.settle();
}

fn minimap(player: &mut Player) -> Rect {
    let size = Vec2::new(144.0, 96.0);
    player.all::<(&Sprite, &Transform), _>(|(sprite, place)| {
        let centre = Vec2::new(place.translation.x, -place.translation.y);
        (sprite.custom_size == Some(size)).then(|| Rect::from_center_size(centre, size))
    })[0]
}

#[test]
fn a_million_cells_are_a_million_entities_and_one_click_floods_them() {
    let mut player = Setup::default().size("1000x1000x0").open();
    assert_eq!((player.all::<&Position, _>(|_| Some(())).len(), player.cell_size()), (1_000_000, 32));
    assert!(player.window().physical_size().cmplt(UVec2::new(1920, 1080)).all());
    player.click(5, 5);
    assert_eq!(player.state(), GameState::Won);
    assert!(player.tiles().chars().all(|sign| "0 ".contains(sign)));
    player.keys(&[F5]);
    assert_eq!(player.all::<&Position, _>(|_| Some(())).len(), 81);
}

#[test]
fn space_and_drag_the_wheel_and_keys_pan_and_touch_nothing() {
    let mut player = huge();
    let start = cell_under(&mut player, POINTER).unwrap();
    // With the cursor showing, Space alone would open a cell.
    player.keys(&[ArrowUp]);
    player.drag(Space, POINTER, POINTER + Vec2::new(-96.0, 64.0));
    assert_eq!(cell_under(&mut player, POINTER), Some(Cell::new(start.column + 3, start.row - 2)));
    player.turn_wheel(2.0, -2.0);
    player.settle();
    assert_eq!(cell_under(&mut player, POINTER), Some(Cell::new(start.column, start.row + 1)));
    player.keys_with(ShiftLeft, &[KeyD]);
    assert!(cell_under(&mut player, POINTER).unwrap().column > start.column + 5);
    assert!(is_untouched(&mut player) && player.state() == GameState::Ready);
}

#[test]
fn the_middle_button_does_not_pan() {
    let mut player = huge();
    let before = cell_under(&mut player, POINTER);
    player.press(MouseButton::Middle);
    player.point_at_pixel(POINTER + 100.0);
    player.release(MouseButton::Middle);
    player.settle();
    assert_eq!(cell_under(&mut player, POINTER), before);
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_the_size_of_the_window() {
    let mut player = huge();
    let (cell, window) = (cell_under(&mut player, POINTER), player.window().size());
    for (notches, side) in [48, 64, 80, 96, 96]
        .map(|side| (1.0, side))
        .into_iter()
        .chain([80, 64, 48, 32, 16, 12, 8].map(|side| (-1.0, side)))
    {
        zoom_by_wheel(&mut player, notches);
        assert_eq!(
            (player.cell_size(), cell_under(&mut player, POINTER), player.window().size()),
            (side, cell, window)
        );
    }
}

#[test]
fn fit_shows_the_whole_board_and_a_click_there_zooms_in_and_opens_nothing() {
    let mut player = huge();
    player.choose(&["Fit"]);
    assert!(player.all::<&TilemapChunk, _>(|_| Some(())).is_empty() && player.shows("Back"));
    let window = size_without_cards(&player);
    let board =
        player.all::<&Sprite, _>(|sprite| sprite.custom_size.filter(|size| (size.x / size.y - 1.5).abs() < 0.01));
    assert!(board.iter().any(|size| size.y > 0.75 * window.y && size.cmplt(window).all()), "{board:?}");
    player.click_pixel(window / 2.0 - Vec2::X * 400.0);
    assert!(player.cell_size() == 32 && is_untouched(&mut player));
    assert!(cell_under(&mut player, window / 2.0).unwrap().column < 80);
}

#[test]
fn the_minimap_leads_anywhere_and_hides_no_cell() {
    let mut player = huge();
    let map = minimap(&mut player);
    player.click_pixel(map.min + 0.25 * map.size());
    let size = size_without_cards(&player);
    let cell = cell_under(&mut player, size / 2.0).unwrap();
    assert!(cell.column.abs_diff(75) <= 2 && cell.row.abs_diff(50) <= 3, "{cell:?}");
    player.click_pixel(map.max - 1.0);
    assert!(map.min.x > size.x);
    assert_eq!(cell_under(&mut player, size - Vec2::new(100.0, 36.0)), Some(Cell::new(299, 199)));
}

#[test]
fn the_view_follows_the_cursor() {
    let mut player = huge();
    player.keys(&[ArrowLeft; 160]);
    player.keys(&[ArrowUp; 110]);
    player.keys(&[KeyF]);
    assert!(player.tiles().starts_with("FH"));
}

#[test]
fn hints_resume_and_history_work_on_a_huge_board() {
    let mut player = Setup::default().size("400x400x32000").open();
    player.turn_wheel(1e4, 1e4);
    player.settle();
    player.click(20, 10);
    player.keys(&[KeyH, Enter]);
    player.until(|player| player.shows("Look at") || player.shows("best guess"));
    assert!(!player.lit().is_empty());
    let open = |player: &mut Player| {
        player.all::<(&Position, &CellState), _>(|(at, state)| (state.0 == Cover::Open).then_some(at.0))
    };
    let before = open(&mut player);
    player.wait(1000);
    let mut player = player.close().open();
    assert!(player.shows("Paused") && open(&mut player) == before);
    player.keys(&[KeyP]);
    assert!(player.tiles().contains(|sign: char| sign.is_ascii_digit()), "it opens at the last move");
    player.keys(&[F5]);
    player.choose(&["Game", "History and records...", "Wins and losses", "Given up"]);
    assert!(player.shows("400×400/32000"));
}

#[test]
fn a_scroll_bar_scrolls_and_fit_comes_back_to_the_same_place() {
    let mut player = huge();
    let (before, window) = (cell_under(&mut player, POINTER).unwrap(), size_without_cards(&player));
    player.drag(AltRight, Vec2::new(window.x / 2.0, window.y - 9.0), Vec2::new(window.x / 4.0, window.y - 40.0));
    let after = cell_under(&mut player, POINTER).unwrap();
    assert!(after.row == before.row && before.column - after.column > 60 && is_untouched(&mut player));
    player.choose(&["Fit", "Back"]);
    assert_eq!(cell_under(&mut player, POINTER), Some(after));
}

#[test]
fn the_view_follows_a_verdict_and_its_proof_and_comes_back_to_the_mine() {
    let mut setup = Setup::default().size("300x200x6000");
    setup.launch.seed = Some(1);
    let mut player = setup.open();
    player.click(20, 10);
    player.turn_wheel(1e4, 1e4);
    player.settle();
    let is_near = |at: &Position, content: &Content| *content == Content::Mine && at.0.column < 40 && at.0.row < 15;
    let mine = player.all::<(&Position, &Content), _>(|(at, content)| is_near(at, content).then_some(at.0))[0];
    player.click(mine.column, mine.row);
    player.until(|player| player.shows("Why?"));
    assert!(!player.lit().is_empty() || player.tiles().contains('!'));
    player.turn_wheel(-1e4, -1e4);
    player.choose(&["Why?"]);
    assert!(!player.lit().is_empty());
    player.turn_wheel(-1e4, -1e4);
    player.keys(&[Escape]);
    assert!(player.tiles().contains('!'));
}
