//! Shows which cells a number counts, for the number under the pointer, the finger or the keyboard's cursor.

use bevy::prelude::*;
use minefield::{Cell, Neighbourhood};
use serde::{Deserialize, Serialize};

use super::{
    cell_tiles::CellTiles,
    cursor::KeyCursor,
    highlights::Highlights,
    hover::MouseOnBoard,
    overlays::{CellOverlay, CellOverlays},
};
use crate::{
    app::{AddSetting, AppSystems, Setting},
    board::Shown,
    layout::Geometry,
    theme::{SpriteId, Tile},
};

const DEPTH: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<CountedCells>()
        .init_resource::<FingerOnBoard>()
        .add_systems(Update, draw_counted.in_set(AppSystems::Draw));
}

/// The boards on which the counted cells show. Where they lie apart from their number, they always do.
#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CountedCells {
    OnEveryBoard,
    #[default]
    ExceptOnPlainSquares,
    OnlyWhereApart,
}

impl Setting for CountedCells {
    const KEY: &'static str = "counted-cells";
}

/// The cell that was touched last. It stays when the finger lifts, because the finger has hidden it until then.
#[derive(Resource, Default)]
pub(crate) struct FingerOnBoard(pub Option<Cell>);

/// The coach's marks must stand out. So a pointer that has not moved since they came shows no marks of its own.
#[derive(Default)]
struct RestingPointer {
    on: Option<Cell>,
    was_marked: bool,
}

impl RestingPointer {
    fn unless_at_rest(&mut self, pointed: Option<Cell>, is_marked: bool) -> Option<Cell> {
        let has_new_marks = !std::mem::replace(&mut self.was_marked, is_marked) && is_marked;
        self.on = pointed.filter(|_| has_new_marks || is_marked && self.on == pointed);
        pointed.filter(|_| self.on.is_none())
    }
}

fn draw_counted(
    (cursor, mouse, finger): (Shown<&KeyCursor>, Res<MouseOnBoard>, Res<FingerOnBoard>),
    (setting, geometry, tiles): (Res<CountedCells>, Res<Geometry>, CellTiles),
    (highlights, mut resting): (Res<Highlights>, Local<RestingPointer>),
    mut overlays: CellOverlays,
) {
    let size = tiles.board.size();
    let lie_apart = !size.neighbourhood().shape.counts_touching_cells();
    let is_wanted = match *setting {
        CountedCells::OnEveryBoard => true,
        CountedCells::ExceptOnPlainSquares => size.neighbourhood() != Neighbourhood::PLAIN,
        CountedCells::OnlyWhereApart => lie_apart,
    };
    // Where cells lie apart, a covered one shows the numbers that count it too.
    let has_marks = |&cell: &Cell| match tiles.tile(cell) {
        Tile::Open(number) | Tile::Dimmed(number) => number > 0,
        _ => lie_apart,
    };
    let pointed = || cursor.0.or_else(|| geometry.cell_at(mouse.0?)).or(finger.0);
    let number = (is_wanted && !tiles.board.is_paused()).then(pointed).flatten();
    let number = resting.unless_at_rest(number, highlights.focus.is_some() || tiles.board.phase().is_over());
    let counted = number.filter(|&cell| size.contains(cell)).filter(has_marks).into_iter();
    overlays.show(
        DEPTH,
        counted.flat_map(|number| size.neighbours(number)).map(|cell| CellOverlay::new(SpriteId::Counted, cell)),
    );
}
