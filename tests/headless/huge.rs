//! Boards that do not fit the screen.

use KeyCode::*;
use bevy::{input::ButtonState, prelude::*, sprite_render::TilemapChunk};
use minefield::{Cell, Cover};
use minesweeper::{CellState, Content, GameState, Position};

use crate::desk::{Desk, Setup};

const POINTER: Vec2 = Vec2::new(700.0, 400.0);

fn huge() -> Desk {
    Setup::default().size("300x200x9000").open()
}

/// Finds it by flagging and unflagging it.
fn cell_under(desk: &mut Desk, pixel: Vec2) -> Option<Cell> {
    let mut toggle = || {
        desk.point_at_pixel(pixel);
        desk.press(MouseButton::Right);
        desk.release(MouseButton::Right);
        desk.app.update();
        desk.all::<(&Position, &CellState), _>(|(at, state)| (state.0 == Cover::Flag).then_some(at.0))
    };
    let flagged = toggle().pop();
    assert!(toggle().is_empty());
    flagged
}

fn is_untouched(desk: &mut Desk) -> bool {
    desk.all::<&CellState, _>(|state| (state.0 != Cover::Blank).then_some(())).is_empty()
}

fn zoom_by_wheel(desk: &mut Desk, notches: f32) {
    desk.point_at_pixel(POINTER);
    desk.move_key(ControlLeft, ButtonState::Pressed);
    desk.turn_wheel(0.0, notches);
    desk.move_key(ControlLeft, ButtonState::Released);
    desk.settle();
}

fn minimap(desk: &mut Desk) -> Rect {
    let size = Vec2::new(144.0, 96.0);
    desk.all::<(&Sprite, &Transform), _>(|(sprite, place)| {
        let centre = Vec2::new(place.translation.x, -place.translation.y);
        (sprite.custom_size == Some(size)).then(|| Rect::from_center_size(centre, size))
    })[0]
}

#[test]
fn a_million_cells_are_a_million_entities_and_one_click_floods_them() {
    let mut desk = Setup::default().size("1000x1000x0").open();
    assert_eq!((desk.all::<&Position, _>(|_| Some(())).len(), desk.cell_size()), (1_000_000, 32));
    assert!(desk.window().physical_size().cmplt(UVec2::new(1920, 1080)).all());
    desk.click(5, 5);
    assert_eq!(desk.state(), GameState::Won);
    assert!(desk.tiles().chars().all(|sign| "0 ".contains(sign)));
    desk.keys(&[F5]);
    assert_eq!(desk.all::<&Position, _>(|_| Some(())).len(), 81);
}

#[test]
fn space_and_drag_the_wheel_and_keys_pan_and_touch_nothing() {
    let mut desk = huge();
    let start = cell_under(&mut desk, POINTER).unwrap();
    // With the cursor showing, Space alone would open a cell.
    desk.keys(&[ArrowUp]);
    desk.drag(Space, POINTER, POINTER + Vec2::new(-96.0, 64.0));
    assert_eq!(cell_under(&mut desk, POINTER), Some(Cell::new(start.column + 3, start.row - 2)));
    desk.turn_wheel(2.0, -2.0);
    desk.settle();
    assert_eq!(cell_under(&mut desk, POINTER), Some(Cell::new(start.column, start.row + 1)));
    desk.keys_with(ShiftLeft, &[KeyD]);
    assert!(cell_under(&mut desk, POINTER).unwrap().column > start.column + 5);
    assert!(is_untouched(&mut desk) && desk.state() == GameState::Ready);
}

#[test]
fn the_middle_button_does_not_pan() {
    let mut desk = huge();
    let before = cell_under(&mut desk, POINTER);
    desk.press(MouseButton::Middle);
    desk.point_at_pixel(POINTER + 100.0);
    desk.release(MouseButton::Middle);
    desk.settle();
    assert_eq!(cell_under(&mut desk, POINTER), before);
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_the_size_of_the_window() {
    let mut desk = huge();
    let (cell, window) = (cell_under(&mut desk, POINTER), desk.window().size());
    for (notches, side) in [(1.0, 48), (1.0, 64), (1.0, 64), (-1.0, 48), (-1.0, 32), (-1.0, 16), (-1.0, 12), (-1.0, 8)]
    {
        zoom_by_wheel(&mut desk, notches);
        assert_eq!((desk.cell_size(), cell_under(&mut desk, POINTER), desk.window().size()), (side, cell, window));
    }
}

#[test]
fn fit_shows_the_whole_board_and_a_click_there_zooms_in_and_opens_nothing() {
    let mut desk = huge();
    desk.choose(&["Fit"]);
    assert!(desk.all::<&TilemapChunk, _>(|_| Some(())).is_empty() && desk.shows("Back"));
    let window = desk.window().size();
    let board = desk.all::<&Sprite, _>(|sprite| sprite.custom_size.filter(|size| (size.x / size.y - 1.5).abs() < 0.01));
    assert!(board.iter().any(|size| size.y > 0.75 * window.y && size.cmplt(window).all()), "{board:?}");
    desk.click_pixel(window / 2.0 - Vec2::X * 400.0);
    assert!(desk.cell_size() == 32 && is_untouched(&mut desk));
    assert!(cell_under(&mut desk, window / 2.0).unwrap().column < 80);
}

#[test]
fn the_minimap_leads_anywhere_and_hides_no_cell_for_good() {
    let mut desk = huge();
    let map = minimap(&mut desk);
    desk.click_pixel(map.min + 0.25 * map.size());
    let middle = desk.window().size() / 2.0;
    let cell = cell_under(&mut desk, middle).unwrap();
    assert!(cell.column.abs_diff(75) <= 2 && cell.row.abs_diff(50) <= 3, "{cell:?}");
    assert_eq!(cell_under(&mut desk, map.center()), None);
    desk.click_pixel(map.max - 1.0);
    assert_eq!(cell_under(&mut desk, Vec2::new(map.max.x, map.min.y - 16.0)), Some(Cell::new(299, 199)));
}

#[test]
fn the_view_follows_the_cursor() {
    let mut desk = huge();
    desk.keys(&[ArrowLeft; 160]);
    desk.keys(&[ArrowUp; 110]);
    desk.keys(&[KeyF]);
    assert!(desk.tiles().starts_with("FH"));
}

#[test]
fn hints_resume_and_history_work_on_a_huge_board() {
    let mut desk = Setup::default().size("400x400x32000").open();
    desk.turn_wheel(1e4, 1e4);
    desk.settle();
    desk.click(20, 10);
    desk.keys(&[KeyH, Enter]);
    desk.until(|desk| desk.shows("framed in blue") || desk.shows("best guess"));
    assert!(!desk.lit().is_empty());
    let open = |desk: &mut Desk| {
        desk.all::<(&Position, &CellState), _>(|(at, state)| (state.0 == Cover::Open).then_some(at.0))
    };
    let before = open(&mut desk);
    desk.wait(1000);
    let mut desk = desk.close().open();
    assert!(desk.shows("Paused") && open(&mut desk) == before);
    desk.keys(&[KeyP]);
    assert!(desk.tiles().contains(|sign: char| sign.is_ascii_digit()), "it opens at the last move");
    desk.keys(&[F5]);
    desk.choose(&["Game", "History..."]);
    assert!(desk.shows("400×400/32000"));
}

#[test]
fn a_scroll_bar_scrolls_and_fit_comes_back_to_the_same_place() {
    let mut desk = huge();
    let (before, window) = (cell_under(&mut desk, POINTER).unwrap(), desk.window().size());
    desk.drag(AltRight, Vec2::new(window.x / 2.0, window.y - 9.0), Vec2::new(window.x / 4.0, window.y - 40.0));
    let after = cell_under(&mut desk, POINTER).unwrap();
    assert!(after.row == before.row && before.column - after.column > 60 && is_untouched(&mut desk));
    desk.choose(&["Fit", "Back"]);
    assert_eq!(cell_under(&mut desk, POINTER), Some(after));
}

#[test]
fn a_loss_leaves_the_view_on_the_mine_and_offers_the_way_to_a_far_proof() {
    let mut setup = Setup::default().size("300x200x6000");
    setup.launch.seed = Some(1);
    let mut desk = setup.open();
    desk.click(20, 10);
    desk.turn_wheel(1e4, 1e4);
    desk.settle();
    let is_near = |at: &Position, content: &Content| *content == Content::Mine && at.0.column < 40 && at.0.row < 15;
    let mine = desk.all::<(&Position, &Content), _>(|(at, content)| is_near(at, content).then_some(at.0))[0];
    desk.click(mine.column, mine.row);
    desk.until(|desk| desk.shows("Show"));
    assert!(desk.tiles().contains('!'));
    desk.turn_wheel(-1e4, -1e4);
    desk.choose(&["Show"]);
    assert!(!desk.lit().is_empty());
}
