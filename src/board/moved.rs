//! The report of a move, from which tiles, minimap, animations, sound and speech follow.

use bevy::prelude::*;
use minefield::{Change, Cover, Event as GameEvent, Game, Grid, Phase};

#[derive(Message)]
pub(crate) struct Moved {
    pub changes: Vec<Change>,
    pub effect: Effect,
}

/// What a move came to, in a word.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    Nothing,
    Opened,
    Chorded,
    Marked(Cover),
    Undone,
    Won,
    Lost,
    /// Any number of a replay's moves.
    Replayed,
}

impl Effect {
    /// `chords` is how many the game had counted before the event.
    pub(super) fn of(event: &GameEvent, changes: &[Change], chords: u32, game: &Game, grid: &impl Grid) -> Self {
        let Some(last) = changes.last() else { return Self::Nothing };
        match (game.phase(), grid.cover(last.cell)) {
            _ if *event == GameEvent::Undo => Self::Undone,
            (Phase::Won, _) => Self::Won,
            (Phase::Lost, _) => Self::Lost,
            (_, Cover::Open) if game.clicks().double > chords => Self::Chorded,
            (_, Cover::Open) => Self::Opened,
            (_, mark) => Self::Marked(mark),
        }
    }
}
