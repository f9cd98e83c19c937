//! Which tile shows a cell.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Cover, Phase};

use super::odds::ShownOdds;
use crate::{
    board::{Content, Covers, Session},
    theme::Tile,
};

#[derive(SystemParam)]
pub(crate) struct CellTiles<'w, 's> {
    pub session: Res<'w, Session>,
    pub odds: Res<'w, ShownOdds>,
    covers: Covers<'w, 's>,
}

/// When any of this changes, any tile may.
#[derive(PartialEq)]
pub(super) struct Scene {
    game: u64,
    cells: IRect,
    phase: Phase,
    is_paused: bool,
}

impl CellTiles<'_, '_> {
    pub(super) fn scene(&self, cells: IRect) -> Scene {
        let game = &self.session.game;
        Scene { game: self.session.id, cells, phase: game.phase(), is_paused: game.is_paused() }
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        let (state, content, adjacent) = self.covers.components(cell);
        let is_sunken = self.session.sunken.contains(&cell) || self.session.game.phase() == Phase::Dealing(cell);
        match (state.0, content, self.session.game.phase()) {
            _ if self.session.game.is_paused() => Tile::Covered,
            (Cover::Open, Content::Mine, _) => Tile::MineExploded,
            (Cover::Open, Content::Safe, _) => Tile::Open(adjacent.0),
            (Cover::Flag, Content::Safe, Phase::Lost) => Tile::FlagWrong,
            (Cover::Flag, ..) | (_, Content::Mine, Phase::Won) => Tile::Flag,
            (_, Content::Mine, Phase::Lost) => Tile::Mine,
            (Cover::Question, ..) if is_sunken => Tile::QuestionPressed,
            (Cover::Question, ..) => Tile::Question,
            (Cover::Blank, ..) if is_sunken => Tile::Pressed,
            (Cover::Blank, ..) => self.odds.at(cell).map_or(Tile::Covered, Tile::Odds),
        }
    }
}
