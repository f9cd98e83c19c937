//! Turns the end of the player's game into a result, and has it stored with its replay.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Clicks, Layout};

use super::result::{GameResult, HistoryEntry, Tally, cleared_percent};
use crate::{
    app::Clock,
    board::{AllCells, GameEnded, Live, LiveGame, Outcome, Shown},
    game::modes::Mode,
    storage::{SaveReplay, StoredLog},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_result);
}

#[derive(SystemParam)]
pub(crate) struct ResultOnScreen<'w, 's>(Option<Shown<'w, 's, (&'static GameResult, &'static Live)>>);

impl ResultOnScreen<'_, '_> {
    /// There is none while the game goes on, after its loss was undone, or in a replay.
    pub(crate) fn get(&self) -> Option<GameResult> {
        let (result, live) = **self.0.as_ref()?;
        (result.id == live.result_id).then_some(*result)
    }
}

/// Adds the game to the history, with its replay.
fn record_result(
    ended: On<GameEnded>,
    games: Query<(LiveGame, &Mode)>,
    clock: Res<Clock>,
    mut cells: AllCells,
    mut commands: Commands,
) -> Result {
    let GameEnded { entity, outcome, at } = *ended;
    let ((game, &mode), grid) = (games.get(entity)?, cells.of(entity));
    let Clicks { left, right, double, .. } = game.clicks();
    let tally = Layout::of(game.size(), &grid).map(|layout| {
        let bbbv = layout.bbbv();
        let solved_bbbv = if outcome == Outcome::Won { bbbv } else { layout.solved_bbbv(&grid) };
        Tally { bbbv, solved_bbbv, left, right, double }
    });
    let result = GameResult {
        id: game.live.result_id,
        size: game.size(),
        rules: game.rules(),
        mode,
        outcome,
        time: game.elapsed(at),
        ended: clock.calendar(),
        paused: game.was_paused(),
        practice: game.is_practice(),
        tally,
        cleared: cleared_percent(game.cleared()),
        imported: None,
    };
    commands.trigger(HistoryEntry::Game(result));
    commands.write_message(SaveReplay { game: result.id, log: StoredLog::new(result.size, game.log()) });
    commands.entity(entity).insert(result);
    Ok(())
}
