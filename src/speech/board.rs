//! Describes the board and the cell under the cursor. The words come from the tiles, so they reveal nothing hidden.

use bevy::prelude::*;
use minefield::{
    Cell,
    geometry::{Direction, Placement},
};

use super::{Container, Focus, Part, PartRole};
use crate::{
    app::{Msg, Phrase},
    board::Shown,
    board_view::{CellTiles, KeyCursor},
    locale::Texts,
    theme::{Odds, Tile},
};

/// Returns the focus of the open menu or dialog, or else the focus on the board.
pub(super) fn or_board_focus(
    In(overlay): In<Option<Focus>>,
    cursor: Shown<&KeyCursor>,
    cell_tiles: CellTiles,
    texts: Res<Texts>,
) -> Focus {
    let size = cell_tiles.board.size();
    let cell =
        |cell| Part { role: PartRole::Cell, place: size.index(cell), text: describe_cell(cell, &cell_tiles, &texts) };
    let shape = (!size.is_plain()).then(|| Msg::SpeechShape.phrase().nested("shape", size.neighbourhood()));
    overlay.unwrap_or_else(|| Focus {
        container: Container::Board,
        title: texts.paragraph(&Vec::from_iter(shape.into_iter().chain([Msg::SpeechBoard.of_size(size)]))),
        part: cursor.0.map(cell),
    })
}

/// Describes a cell, and then its neighbours above, to the left, to the right and below.
fn describe_cell(cell: Cell, cell_tiles: &CellTiles, texts: &Texts) -> String {
    let mosaic = cell_tiles.board.size().mosaic();
    let own = mosaic.placement(cell);
    let neighbours: Vec<Placement> = mosaic.around(own).collect();
    let side = |&near: &Placement| match own.direction_of(near) {
        Direction::Up => Msg::SpeechAbove,
        Direction::Down => Msg::SpeechBelow,
        Direction::Left => Msg::SpeechLeft,
        Direction::Right => Msg::SpeechRight,
    };
    let around = neighbours.chunk_by(|a, b| side(a) == side(b)).map(|group| {
        side(&group[0])
            .phrase()
            .text("cells", texts.list(group.iter().map(|near| texts.say(word(cell_tiles.tile(near.cell))))))
    });
    let own = Msg::SpeechCell.phrase().nested("place", Phrase::place(cell)).nested("tile", word(cell_tiles.tile(cell)));
    texts.paragraph(&[own].into_iter().chain(around).collect::<Vec<_>>())
}

/// Returns the spoken name of a tile.
pub(super) fn word(tile: Tile) -> Phrase {
    match tile {
        Tile::Open(0) => Msg::TileEmpty.into(),
        Tile::Open(number) | Tile::Dimmed(number) => Phrase::verbatim(number),
        Tile::Covered | Tile::Pressed => Msg::TileCovered.into(),
        Tile::Flag => Msg::TileFlag.into(),
        Tile::Question | Tile::QuestionPressed => Msg::TileQuestion.into(),
        Tile::Mine => Msg::TileMine.into(),
        Tile::MineExploded => Msg::TileExploded.into(),
        Tile::FlagWrong => Msg::TileWrongFlag.into(),
        Tile::Odds(Odds::Safe) => Msg::TileProvedSafe.into(),
        Tile::Odds(Odds::Mine) => Msg::TileProvedMine.into(),
        Tile::Odds(Odds::Percent { percent, is_estimate }) => {
            if is_estimate { Msg::TileEstimate } else { Msg::TileRisk }.phrase().number("percent", percent)
        }
    }
}
