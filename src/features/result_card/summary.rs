//! How a game that has just ended compares with the player's others.

use bevy::prelude::*;
use minefield::Millis;

use crate::{
    board::Outcome,
    features::results::{GameResult, History, Records, ResultOnScreen},
};

/// The summary of the game on screen, from its end until the player closes its card.
#[derive(Resource, Default)]
pub(super) struct ShownSummary(pub Option<Summary>);

#[derive(Clone, Copy)]
pub(super) struct Summary {
    pub result: GameResult,
    pub is_record: bool,
    /// The record before this game.
    pub best: Option<Millis>,
    /// The wins in a row that this game has extended or ended. Practice does neither.
    pub streak: u32,
}

pub(super) fn sum_up_game(
    result: ResultOnScreen,
    records: Res<Records>,
    history: Res<History>,

    mut shown: ResMut<ShownSummary>,
) {
    shown.0 = result.get().map(|result| Summary {
        result,
        is_record: records.is_record(&result),
        best: records.best_apart_from(&result).filter(|_| !result.practice),
        streak: if result.practice {
            0
        } else {
            wins_before(&result, &history) + u32::from(result.outcome == Outcome::Won)
        },
    });
}

/// Counts the wins in a row, of this size and mode, that led up to the game.
fn wins_before(result: &GameResult, history: &History) -> u32 {
    let is_alike = |game: &&GameResult| {
        game.id != result.id
            && !game.practice
            && game.imported.is_none()
            && (game.size, game.mode.category()) == (result.size, result.mode.category())
    };
    // Restored games come last in the history whenever they were played, so the times decide.
    let alike = || history.games().filter(is_alike);
    let last_miss = alike().filter(|game| game.outcome != Outcome::Won).map(|game| game.ended).max();
    alike().filter(|game| Some(game.ended) > last_miss).count() as u32
}
