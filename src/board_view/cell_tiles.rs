//! Which tile shows a cell.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Cover, Phase, VisibleBoard};

use super::odds::ShownOdds;
use crate::{
    board::{AnyBoard, Content, GameState, Shown, ShownCells},
    theme::Tile,
};

/// While this has a position, the board shows it in place of the lost game: as it was before the fatal move.
#[derive(Component, Default)]
pub(crate) struct EarlierPosition(pub Option<Arc<VisibleBoard>>);

/// Whether a number that has nothing left to open or flag is drawn grey.
#[derive(Resource, Default)]
pub(crate) struct DimsFinishedNumbers(pub bool);

#[derive(SystemParam)]
pub(crate) struct CellTiles<'w, 's> {
    pub board: Shown<'w, 's, AnyBoard>,
    pub odds: Shown<'w, 's, Ref<'static, ShownOdds>>,
    pub(super) dims: Res<'w, DimsFinishedNumbers>,
    state: Res<'w, State<GameState>>,
    earlier: Shown<'w, 's, &'static EarlierPosition>,
    cells: ShownCells<'w, 's>,
}

/// Any tile may change when this does.
#[derive(PartialEq)]
pub(super) struct RepaintKey {
    board: Entity,
    cells: IRect,
    state: GameState,
    dealing_from: Option<Cell>,
    is_paused: bool,
    is_earlier: bool,
    is_dimming: bool,
}

impl CellTiles<'_, '_> {
    pub(super) fn repaint_key(&self, cells: IRect) -> RepaintKey {
        let (board, state, is_paused) = (self.board.entity, **self.state, self.board.is_paused());
        RepaintKey {
            board,
            cells,
            state,
            dealing_from: self.dealing_from(),
            is_paused,
            is_earlier: self.earlier.0.is_some(),
            is_dimming: self.dims.0,
        }
    }

    /// The first cell stays down while a board is being sought for it.
    fn dealing_from(&self) -> Option<Cell> {
        if let Phase::Dealing(first) = self.board.phase() { Some(first) } else { None }
    }

    /// Dimming goes by the flags alone, right or wrong, so it gives nothing away. A game that is over shows in full colour.
    fn is_dimmed(&self, cell: Cell, number: u8) -> bool {
        self.dims.0
            && number > 0
            && *self.state == GameState::Playing
            && self.cells.surroundings(cell).is_some_and(minefield::Surroundings::is_finished)
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if let Some(position) = &self.earlier.0 {
            return Tile::of_seen(position.get(cell));
        }
        let (cover, content, adjacent) = self.cells.components(cell);
        let is_sunken = self.board.sunken.contains(&cell) || self.dealing_from() == Some(cell);
        match (cover.0, content, self.state.get()) {
            _ if self.board.is_paused() => Tile::Covered,
            (Cover::Open, Content::Mine, _) => Tile::MineExploded,
            (Cover::Open, Content::Safe, _) if self.is_dimmed(cell, adjacent.0) => Tile::Dimmed(adjacent.0),
            (Cover::Open, Content::Safe, _) => Tile::Open(adjacent.0),
            (Cover::Flag, Content::Safe, GameState::Lost) => Tile::FlagWrong,
            (Cover::Flag, ..) | (_, Content::Mine, GameState::Won) => Tile::Flag,
            (_, Content::Mine, GameState::Lost) => Tile::Mine,
            (Cover::Question, ..) if is_sunken => Tile::QuestionPressed,
            (Cover::Question, ..) => Tile::Question,
            (Cover::Blank, ..) if is_sunken => Tile::Pressed,
            (Cover::Blank, ..) => self.odds.at(cell).map_or(Tile::Covered, Tile::Odds),
        }
    }
}
