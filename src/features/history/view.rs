//! What the player has chosen to see of the history.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Size};

use super::columns::{Column, Sorting};
use crate::{
    app::{Action, return_to_game},
    board::{Outcome, PlayOnScreen},
    game::{
        modes::Category,
        results::{GameResult, RecordKind},
    },
    ui::Response,
};

#[derive(Resource, Clone, Copy, Default)]
pub(super) struct HistoryView {
    pub tab: Tab,
    pub filter: Filter,
    pub sorting: Sorting,
    /// The kind of game whose figures and records are wanted.
    pub kind: Option<RecordKind>,
    /// How many rows the list is scrolled by.
    pub top: f32,
    /// The game that was chosen last has no replay.
    pub lacks_replay: bool,
    /// The history stopped the clock, so leaving it starts the clock again.
    pub paused_game: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Games,
    Charts,
    Records,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Filter {
    pub size: Option<Size>,
    pub mode: ModeFilter,
    pub outcome: OutcomeFilter,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ModeFilter {
    #[default]
    Any,
    Only(Category),
    Practice,
    Imported,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum OutcomeFilter {
    #[default]
    WonOrLost,
    Only(Outcome),
    Any,
}

impl Filter {
    /// Whether the game is of the level and the mode, however it ended.
    pub(super) fn covers(self, game: &GameResult) -> bool {
        self.size.is_none_or(|size| size == game.size) && self.mode.admits(game)
    }
}

impl ModeFilter {
    fn admits(self, game: &GameResult) -> bool {
        match self {
            Self::Any => true,
            Self::Only(category) => game.mode.category() == category,
            Self::Practice => game.practice,
            Self::Imported => game.imported.is_some(),
        }
    }
}

impl OutcomeFilter {
    pub(super) fn admits(self, game: &GameResult) -> bool {
        match self {
            Self::WonOrLost => game.outcome != Outcome::Abandoned,
            Self::Only(outcome) => game.outcome == outcome,
            Self::Any => true,
        }
    }
}

impl HistoryView {
    /// The response that shows this view, from the top of its list.
    pub(super) fn show(self) -> Response {
        Response::StayAndDo(self.scroll_to(0.0))
    }

    pub(super) fn sorted_by(self, column: Column) -> Self {
        Self { sorting: self.sorting.after_choosing(column), ..self }
    }

    pub(super) fn leave(self) -> Action {
        let resume = self.paused_game.then(|| Action::trigger(PlayOnScreen(GameEvent::Resume)));
        resume.into_iter().fold(return_to_game(), Action::then)
    }

    pub(super) fn scroll_to(self, top: f32) -> Action {
        Action::new(move |commands| commands.insert_resource(Self { top, lacks_replay: false, ..self }))
    }
}
