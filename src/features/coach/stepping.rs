//! One key or button takes a hint from where to look, through each line of its proof, to the move.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Event as GameEvent, Phase, coach};

use super::{
    tip::Tip,
    topic::{Coach, Topic},
};
use crate::{
    app::{Action, Msg, SlicedJob},
    board::{CellQuery, Driver, Play, Session},
    board_view::KeyCursor,
    features::modes::GameMode,
    layout::Geometry,
    ui::PushButton,
};

/// Tells where the player is probably looking, so that a hint can be near there.
#[derive(SystemParam)]
pub(crate) struct HintFocus<'w> {
    session: Res<'w, Session>,
    cursor: Res<'w, KeyCursor>,
    geometry: Res<'w, Geometry>,
}

impl HintFocus<'_> {
    pub(crate) fn cell(&self) -> Cell {
        let is_in_sight = |cell: &Cell| self.session.game.size().contains(*cell) && self.geometry.shows(*cell);
        let in_sight = self.cursor.0.into_iter().chain(self.session.last_played()).find(is_in_sight);
        in_sight.unwrap_or_else(|| self.geometry.nearest_cell(self.geometry.viewport.center()))
    }
}

/// The button that leads from a verdict into its proof.
pub(crate) fn why_button() -> PushButton {
    PushButton::new(Msg::ButtonWhy, Action::run(go_on))
}

/// Does whatever comes next: it seeks a hint, shows the next line, or after the last line makes the move.
pub(super) fn go_on(session: Res<Session>, mut coach: ResMut<Coach>, mut commands: Commands) {
    coach.drop_outdated_topic(&session);
    if coach.is_thinking() || coach.step_forward() {
        return;
    }
    match coach.topic() {
        Topic::None => commands.run_system_cached(seek_hint),
        Topic::Tip(_) if session.is_players() => commands.run_system_cached(play_tip),
        _ => commands.run_system_cached(leave_walk),
    }
}

pub(super) fn go_back(session: Res<Session>, mut coach: ResMut<Coach>) {
    coach.step_back();
    // A proof that was asked for on the analysis board has nothing before its first line.
    if session.driver == Driver::Editor && !coach.is_walking() && matches!(coach.topic(), Topic::Proof(_)) {
        coach.drop_topic();
    }
}

/// A verdict stays, so that its proof can be walked again. The analysis board goes back to its odds.
pub(super) fn leave_walk(session: Res<Session>, mut coach: ResMut<Coach>) {
    if session.driver == Driver::Editor { coach.drop_topic() } else { coach.leave_walk() }
}

pub(super) fn seek_hint(
    (session, mode): (Res<Session>, Res<GameMode>),
    cells: CellQuery,
    attention: HintFocus,
    mut coach: ResMut<Coach>,
) {
    if !session.takes_input() || !matches!(session.game.phase(), Phase::Ready | Phase::Playing) {
        return;
    }
    let seek =
        || Topic::Seeking(SlicedJob::new(coach::hint_near(&cells.as_seen(session.game.size()), attention.cell())));
    coach.take_up(Tip::opening(&session, mode.0).map_or_else(seek, Topic::Tip), &session);
    coach.advance_job();
}

pub(super) fn play_tip(session: Res<Session>, cells: CellQuery, mut coach: ResMut<Coach>, mut commands: Commands) {
    coach.drop_outdated_topic(&session);
    if let Topic::Tip(tip) = coach.topic() {
        commands.trigger(Play(GameEvent::Moves(tip.moves(&cells))));
        coach.drop_topic();
    }
}
