//! The keyboard's cursor and the selected region, as outlines on the board.

use bevy::prelude::*;
use minefield::Cell;

use crate::{
    app::AppSystems,
    board::{AnyBoard, Board, PlayersGame, Shown, inherit},
    drawing::{Redrawn, fill, outline},
    layout::{Geometry, cells_of, place},
};

const DEPTH: f32 = 0.7;
const WASH: Color = Color::srgba(0.1, 0.4, 1.0, 0.15);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(inherit::<KeyCursor>)
        .register_required_components::<Board, Selection>()
        .add_systems(Update, (drop_outdated, draw_outlines).chain().in_set(AppSystems::Draw));
}

/// The cell that keys act on. There is none until a key is used on the board, or once the mouse or a finger is.
#[derive(Component, Clone, Default)]
pub(crate) struct KeyCursor(pub Option<Cell>);

#[derive(Component, Default)]
pub(crate) struct Selection {
    pub region: Option<CellRectangle>,
    /// The region is complete, and its menu is open.
    pub is_offered: bool,
}

/// The rectangle of cells between two opposite corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellRectangle {
    pub from: Cell,
    pub to: Cell,
}

impl CellRectangle {
    pub(crate) fn columns(self) -> u16 {
        self.from.column.abs_diff(self.to.column) + 1
    }

    pub(crate) fn rows(self) -> u16 {
        self.from.row.abs_diff(self.to.row) + 1
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let (from, to) = (place(self.from), place(self.to));
        cells_of(IRect::from_corners(from.min(to), from.max(to) + 1))
    }
}

/// A key must never act on a cell that the player cannot see.
fn drop_outdated(
    board: Shown<AnyBoard>,
    game: PlayersGame,
    geometry: Res<Geometry>,
    mut cursor: Shown<&mut KeyCursor>,
    mut selection: Shown<&mut Selection>,
) {
    cursor.0 = cursor.0.filter(|&cell| board.size().contains(cell) && geometry.shows(cell) && board.takes_input);
    if !game.is_clock_running() && !selection.is_offered {
        selection.region = None;
    }
}

fn draw_outlines(
    cursor: Shown<&KeyCursor>,
    selection: Shown<&Selection>,
    geometry: Res<Geometry>,
    mut drawn: Redrawn<[Option<IRect>; 2]>,
) {
    let near_view = geometry.viewport.inflate(geometry.cell as i32);
    let region =
        selection.region.map(|region| geometry.cell(region.from).union(geometry.cell(region.to)).intersect(near_view));
    drawn.show_sprites(Some([region, cursor.0.map(|cell| geometry.cell(cell))]), |areas, root| {
        let width = (geometry.cell as i32 / 16).max(1);
        areas[0].into_iter().for_each(|region| fill(root, region, WASH, DEPTH - 0.1));
        areas.iter().flatten().for_each(|area| outline(root, area.inflate(-width), width, DEPTH));
    });
}
