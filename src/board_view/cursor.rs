//! The keyboard's cursor and the selected region, as outlines on the board.

use bevy::prelude::*;
use minefield::Cell;

use crate::{
    app::AppSystems,
    board::{AnyBoard, Board, PlayersGame, Shown, inherit},
    drawing::{Redrawn, Textures, fill, outline},
    layout::{Geometry, area_contains, cells_of, place},
    theme::Trace,
};

const DEPTH: f32 = 0.7;
const LINE: Color = Color::srgb_u8(0xFF, 0xE6, 0x00);
const WASH: Color = Color::srgba(0.1, 0.4, 1.0, 0.15);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(inherit::<KeyCursor>)
        .register_required_components::<Board, Selection>()
        .add_systems(Update, (drop_outdated, draw_outlines, trace_outlines).chain().in_set(AppSystems::Draw));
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
        cells_of(self.lines())
    }

    /// Its columns and rows.
    fn lines(self) -> IRect {
        let (from, to) = (place(self.from), place(self.to));
        IRect::from_corners(from.min(to), from.max(to) + 1)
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

/// On a grid, a few rectangles do.
fn draw_outlines(
    cursor: Shown<&KeyCursor>,
    selection: Shown<&Selection>,
    geometry: Res<Geometry>,
    mut drawn: Redrawn<[Option<IRect>; 2]>,
) {
    let near_view = geometry.viewport.inflate(geometry.cell as i32);
    let region =
        selection.region.map(|region| geometry.cell(region.from).union(geometry.cell(region.to)).intersect(near_view));
    let areas = [region, cursor.0.map(|cell| geometry.cell(cell))];
    drawn.show_sprites(geometry.footprint.is_grid().then_some(areas), |areas, root| {
        let width = (geometry.cell as i32 / 16).max(1);
        areas[0].into_iter().for_each(|region| fill(root, region, WASH, DEPTH - 0.1));
        areas.iter().flatten().for_each(|area| outline(root, area.inflate(-width), width, DEPTH));
    });
}

/// On any other board, the lines follow the cells.
fn trace_outlines(
    (cursor, selection, geometry): (Shown<&KeyCursor>, Shown<&Selection>, Res<Geometry>),
    mut textures: Textures,
    mut drawn: Redrawn<(Vec<Trace>, IRect)>,
) {
    let mut lines = Vec::new();
    if !geometry.footprint.is_grid() {
        lines.extend(geometry.outline(geometry.placements_of(cursor.0).filter(|placement| !placement.is_copy)));
        if let Some(region) = selection.region.map(CellRectangle::lines) {
            let near_view = geometry.placements_in(geometry.viewport.inflate(geometry.cell as i32));
            lines.extend(
                geometry.outline(near_view.filter(|one| !one.is_copy && area_contains(region, place(one.cell)))),
            );
        }
    }
    let width = (geometry.cell / 14.0).max(2.0);
    let traces = Vec::from_iter(lines.into_iter().map(|polygon| Trace {
        polygon,
        width,
        colour: LINE,
        edge_colour: Color::BLACK,
    }));
    drawn.show_sprites((!traces.is_empty()).then_some((traces, geometry.viewport)), |(traces, clip), root| {
        traces.iter().for_each(|trace| textures.trace(root, trace, *clip, DEPTH));
    });
}
