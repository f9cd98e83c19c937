//! Turns the end of the player's game into a result, and has it stored with its replay.

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::Timestamp;
use minefield::Clicks;

use super::result::{GameResult, HistoryEntry, Tally, cleared_percent};
use crate::{
    board::{AddGameResource, CellGrid, GameEnded, Outcome, Session},
    features::modes::GameMode,
    storage::{SaveReplay, StoredLog},
};

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<LatestResult>().add_observer(record_result);
}

#[derive(Resource, Default)]
struct LatestResult(Option<GameResult>);

#[derive(SystemParam)]
pub(crate) struct ResultOnScreen<'w> {
    latest: Res<'w, LatestResult>,
    session: Res<'w, Session>,
}

impl ResultOnScreen<'_> {
    /// There is none while the game goes on, after its loss was undone, or in a replay.
    pub(crate) fn get(&self) -> Option<GameResult> {
        self.latest.0.filter(|result| result.id == self.session.result_id)
    }
}

/// Adds the game to the history, with its replay.
fn record_result(
    ended: On<GameEnded>,
    (session, mode): (Res<Session>, Res<GameMode>),
    grid: CellGrid,
    mut latest: ResMut<LatestResult>,
    mut commands: Commands,
) {
    let (GameEnded { outcome, at }, mode) = (&*ended, mode.0);
    let game = &session.game;
    let Clicks { left, right, double, .. } = game.clicks();
    let tally = session.layout.as_ref().map(|layout| {
        let bbbv = layout.bbbv();
        let solved_bbbv = if *outcome == Outcome::Won { bbbv } else { layout.solved_bbbv(&grid) };
        Tally { bbbv, solved_bbbv, left, right, double }
    });
    let result = GameResult {
        id: session.result_id,
        size: game.size(),
        rules: game.rules(),
        mode,
        outcome: *outcome,
        time: game.elapsed(*at),
        ended: Timestamp::now(),
        paused: game.was_paused(),
        practice: session.is_practice(),
        tally,
        cleared: cleared_percent(game.cleared()),
        imported: None,
    };
    commands.trigger(HistoryEntry::Game(result));
    commands.write_message(SaveReplay { game: result.id, log: StoredLog::new(result.size, game.log()) });
    latest.0 = Some(result);
}
