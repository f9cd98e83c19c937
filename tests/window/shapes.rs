//! Whole games on other shapes.

use bevy::math::{UVec2, Vec2};
use minefield::{Cell, FirstClick, Layout, Size};

use crate::{
    desktop::{Desktop, GameWindow},
    screenshot::BoardPlace,
};

const SEED: u64 = 1;
/// The side of a square in a window of the usual size. The frame's bitmaps are enlarged twice.
const CELL: f32 = 32.0;
/// The way from the face's corner to the middle of the board's upper edge.
const FACE_TO_BOARD: Vec2 = Vec2::new(24.0, 82.0);

fn start(desktop: &Desktop, size: Size) -> GameWindow<'_> {
    let mut game = desktop.game(&["--size", &size.to_string(), "--seed", &SEED.to_string()]);
    let window = desktop.start_on(&mut game, BoardPlace { corner: UVec2::ZERO, zoom: 2 });
    window.see("the line about the shape", |picture| picture.has_card().then_some(()));
    window
}

#[test]
fn hexagons_are_won_by_mouse() {
    let (desktop, size, first) = (Desktop::new(), "6x5x5:hexagons".parse::<Size>().unwrap(), Cell::new(2, 2));
    let (window, layout) = (start(&desktop, size), Layout::deal(size, FirstClick::Opening, first, SEED));
    let face = window.see("the face", |picture| picture.find("header/face-smile", 2));
    for cell in [first].into_iter().chain(size.cells().filter(|&cell| !layout.is_mine(cell))) {
        let (middle, extent) = (size.mosaic().middle(cell), size.mosaic().extent());
        let from_edge = CELL * Vec2::new((middle.x - extent.x / 2.0) as f32, middle.y as f32);
        window.at_pixel((face.as_vec2() + FACE_TO_BOARD + from_edge).as_uvec2(), "click 1");
    }
    window.see_face("sunglasses");
}

#[test]
fn a_wrapped_board_is_won_by_keys_that_only_go_right_and_down() {
    // The cursor appears in the middle.
    let (desktop, size, first) = (Desktop::new(), "5x5x4:squares:wrap".parse::<Size>().unwrap(), Cell::new(2, 2));
    let (window, layout) = (start(&desktop, size), Layout::deal(size, FirstClick::Opening, first, SEED));
    window.see_change_after("key Right");
    for way in size.cells() {
        let cell = Cell::new((first.column + way.column) % 5, (first.row + way.row) % 5);
        let (act, down) =
            (if layout.is_mine(cell) { "f" } else { "space" }, if way.column == 4 { " Down" } else { "" });
        window.xdotool(&format!("key {act} Right{down}"));
    }
    window.see_face("sunglasses");
}
