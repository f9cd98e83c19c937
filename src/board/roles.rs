//! What a board is for. It is [`Live`], an [`Exercise`] or [`Editing`], or else it is only looked at, as a replay is.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use minefield::{Game, Millis, Phase};

use super::{
    dice::random_number,
    editing::Editing,
    entity::{Board, Deal},
    guess_judge::GuessJudge,
    outcome::GameId,
    picking::{BoardDraft, Picking},
    queue::EntryQueue,
    refereed::Refereed,
    showing::PlayersBoard,
    slips::NeedsProof,
};

/// The game is real: it is timed, and its end is a result.
#[derive(Component, Clone, Copy)]
#[require(TakesInput, EntryQueue, GuessJudge, BoardDraft)]
pub struct Live {
    /// The id that the result will have. A loss that is undone goes on under a new one.
    pub(crate) result_id: GameId,
    /// The player has met this board before, so the game is practice.
    pub(crate) is_repeat: bool,
}

/// The board is a lesson's, a puzzle's or the campaign's. The rules apply, but it takes no aid and no pause, and has no result.
#[derive(Component, Default)]
#[require(ShownTime)]
pub(crate) struct Exercise;

/// Clicks and keys act on the cells.
#[derive(Component, Default)]
pub(crate) struct TakesInput;

/// The feature that shows this board has its own use for a click on the face.
#[derive(Component, Default)]
pub(crate) struct UsesFace;

/// A lesson asks for one particular move, which a hint could contradict.
#[derive(Component)]
pub(crate) struct Scripted;

/// What the clock shows in place of the time played.
#[derive(Component, Default)]
pub(crate) struct ShownTime(pub Millis);

impl Default for Live {
    fn default() -> Self {
        Self { result_id: random_number(), is_repeat: false }
    }
}

impl Live {
    /// Whether the game can set no record.
    pub(crate) fn is_practice(&self, game: &Game, deal: &Deal) -> bool {
        matches!(deal, Deal::Seeded(_) | Deal::Known(_)) || game.was_aided() || self.is_repeat
    }
}

/// A query that matches only live boards.
#[derive(QueryData)]
pub(crate) struct LiveGame {
    pub entity: Entity,
    pub board: &'static Board,
    pub deal: &'static Deal,
    pub live: &'static Live,
    pub is_refereed: Has<Refereed>,
    is_players: Has<PlayersBoard>,
}

impl LiveGameItem<'_, '_> {
    pub(crate) fn is_practice(&self) -> bool {
        self.live.is_practice(self.board, self.deal)
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.phase() == Phase::Playing && !self.is_paused()
    }

    /// Whether to save the game: it is under way, or it is an unfinished prepared board such as the daily one.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.is_under_way() || !self.phase().is_over() && matches!(self.deal, Deal::Prepared(_))
    }

    /// Whether this is the one try at a prepared board that counts.
    pub(crate) fn is_only_try(&self) -> bool {
        self.is_players && matches!(self.deal, Deal::Prepared(_)) && !self.is_practice() && !self.phase().is_over()
    }
}

/// Tells whether the player is against the clock, in any game, and should not be disturbed.
#[derive(SystemParam)]
pub(crate) struct RunningClocks<'w, 's>(Query<'w, 's, LiveGame>);

impl RunningClocks<'_, '_> {
    pub(crate) fn any(&self) -> bool {
        self.0.iter().any(|game| game.is_clock_running())
    }
}

/// A query for a board with its role, for what serves every kind of board: the input, the coach and the menus.
#[derive(QueryData)]
pub(crate) struct AnyBoard {
    pub entity: Entity,
    pub board: &'static Board,
    pub is_live: Has<Live>,
    pub is_refereed: Has<Refereed>,
    pub is_exercise: Has<Exercise>,
    needs_proof: Has<NeedsProof>,
    pub is_scripted: Has<Scripted>,
    pub takes_input: Has<TakesInput>,
    pub editing: Option<&'static Editing>,
    pub picking: Option<&'static Picking>,
    shown_time: Option<&'static ShownTime>,
}

impl AnyBoardItem<'_, '_> {
    /// The time that the board's clock shows.
    pub(crate) fn clock(&self, now: Millis) -> Millis {
        self.shown_time.map_or(self.elapsed(now), |time| time.0)
    }

    /// Whether a click could change a cell now.
    pub(crate) fn is_playable(&self) -> bool {
        self.takes_input && !self.phase().is_over() && !self.is_paused()
    }

    /// Whether a hint ends in its move. In a lesson or a puzzle that move is the answer, which is the player's to give.
    pub(crate) fn plays_hints(&self) -> bool {
        self.is_live || self.needs_proof
    }

    /// Whether clicks and keys go to the draft.
    pub(crate) fn is_drafting(&self) -> bool {
        self.picking == Some(&Picking::ForDraft)
    }

    /// Whether a lesson or a puzzle waits for its answer, which nothing may give away.
    pub(crate) fn awaits_answer(&self) -> bool {
        self.is_exercise && self.takes_input
    }
}

impl std::ops::Deref for LiveGameItem<'_, '_> {
    type Target = Board;

    fn deref(&self) -> &Board {
        self.board
    }
}

impl std::ops::Deref for AnyBoardItem<'_, '_> {
    type Target = Board;

    fn deref(&self) -> &Board {
        self.board
    }
}
