//! The report of a move, from which tiles, minimap, animations, sound and speech follow.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Change, Clicks, Cover, Event as GameEvent, Game, Grid};

use super::showing::Shown;

#[derive(Message)]
pub(crate) struct Moved {
    pub board: Entity,
    pub changes: Vec<Change>,
    pub effect: Effect,
}

/// Reads the moves that were made on the board on screen.
#[derive(SystemParam)]
pub(crate) struct ShownMoves<'w, 's> {
    board: Shown<'w, 's, Entity>,
    moves: MessageReader<'w, 's, Moved>,
}

impl ShownMoves<'_, '_> {
    pub(crate) fn read(&mut self) -> impl Iterator<Item = &Moved> {
        self.moves.read().filter(|moved| moved.board == *self.board)
    }

    pub(crate) fn clear(&mut self) {
        self.moves.clear();
    }
}

/// What a move did.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    Nothing,
    Opened,
    Chorded,
    Marked(Cover),
    Undone,
    /// The move won or lost the game, which `GameState` tells.
    EndedGame,
    /// Any number of moves were played back from a log.
    PlayedBack,
    /// The player set a cell of the analysis board.
    Edited,
}

impl Moved {
    /// Joins this report to an earlier one of the same update.
    pub(super) fn after(self, earlier: Option<Self>) -> Self {
        let Some(mut joined) = earlier else { return self };
        if self.effect != Effect::Nothing {
            joined.effect = self.effect;
        }
        joined.changes.extend(self.changes);
        joined
    }
}

impl Effect {
    pub(super) fn of(event: &GameEvent, changes: &[Change], before: Clicks, game: &Game, grid: &impl Grid) -> Self {
        let Some(last) = changes.last() else { return Self::Nothing };
        match grid.cover(last.cell) {
            _ if *event == GameEvent::Undo => Self::Undone,
            _ if game.phase().is_over() => Self::EndedGame,
            Cover::Open if game.clicks().double > before.double => Self::Chorded,
            Cover::Open => Self::Opened,
            mark => Self::Marked(mark),
        }
    }
}
