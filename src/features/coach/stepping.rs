//! One key or button takes a hint from where to look, through each line of its proof, to the move.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{
    Cell, Event as GameEvent, Phase,
    coach::{self, Hint},
};

use super::{
    tip::Tip,
    topic::{Coach, Topic},
};
use crate::{
    app::{Action, Msg, SlicedJob, Toast},
    board::{AnyBoard, Board, LiveGame, PlayOnScreen, Shown, ShownCells},
    board_view::KeyCursor,
    game::modes::Mode,
    layout::Geometry,
    ui::PushButton,
};

/// Tells where the player is probably looking, so that a hint can be near there.
#[derive(SystemParam)]
pub(crate) struct HintFocus<'w, 's> {
    board: Shown<'w, 's, &'static Board>,
    cursor: Shown<'w, 's, &'static KeyCursor>,
    geometry: Res<'w, Geometry>,
}

impl HintFocus<'_, '_> {
    pub(crate) fn cell(&self) -> Cell {
        let is_in_sight = |cell: &Cell| self.board.size().contains(*cell) && self.geometry.shows(*cell);
        let in_sight = self.cursor.0.into_iter().chain(self.board.last_played()).find(is_in_sight);
        in_sight.unwrap_or_else(|| self.geometry.nearest_cell(self.geometry.viewport.center()))
    }
}

/// The button that leads from a verdict into its proof.
pub(crate) fn why_button() -> PushButton {
    PushButton::new(Msg::ButtonWhy, Action::run(advance))
}

/// Does whatever comes next: it seeks a hint, shows the next line, or after the last line makes the move that it proves.
pub(super) fn advance(board: Shown<AnyBoard>, mut coach: Shown<&mut Coach>, mut commands: Commands) {
    coach.drop_outdated_topic(&board);
    if coach.is_thinking() || coach.step_forward() {
        return;
    }
    match coach.topic() {
        Topic::None => commands.run_system_cached(seek_hint),
        // The key that steps through a proof is pressed by habit, so it never takes a risk.
        Topic::Tip(Tip::Hint(Hint::Guess { .. })) if board.plays_hints() => {
            _ = commands.write_message(Toast(Msg::ToastGuessNeedsButton.into()))
        }
        Topic::Tip(_) if board.plays_hints() => commands.run_system_cached(play_tip),
        _ => commands.run_system_cached(leave_walk),
    }
}

pub(super) fn step_back(board: Shown<AnyBoard>, mut coach: Shown<&mut Coach>) {
    coach.step_back();
    // A proof that was asked for on the analysis board has nothing before its first line.
    if board.editing.is_some() && !coach.is_walking() && matches!(coach.topic(), Topic::Proof(_)) {
        coach.drop_topic();
    }
}

/// A verdict stays, so that its proof can be walked again. The analysis board goes back to its odds, and a puzzle to its task.
pub(super) fn leave_walk(board: Shown<AnyBoard>, mut coach: Shown<&mut Coach>) {
    if board.is_playable() { coach.drop_topic() } else { coach.leave_walk() }
}

pub(super) fn seek_hint(
    (board, game, mode): (Shown<AnyBoard>, Option<Shown<LiveGame>>, Shown<&Mode>),
    cells: ShownCells,
    attention: HintFocus,
    mut coach: Shown<&mut Coach>,
) {
    if !board.takes_input || !matches!(board.phase(), Phase::Ready | Phase::Playing) {
        return;
    }
    let seek = || Topic::Seeking(SlicedJob::new(coach::hint_near(&cells.as_seen(), attention.cell())));
    coach.take_up(game.and_then(|game| Tip::opening(&game, **mode)).map_or_else(seek, Topic::Tip), &board);
    coach.advance_job();
}

pub(super) fn play_tip(
    board: Shown<AnyBoard>,
    cells: ShownCells,
    mut coach: Shown<&mut Coach>,
    mut commands: Commands,
) {
    coach.drop_outdated_topic(&board);
    if let Topic::Tip(tip) = coach.topic() {
        commands.trigger(PlayOnScreen(GameEvent::Moves(tip.moves(&cells))));
        coach.drop_topic();
    }
}
