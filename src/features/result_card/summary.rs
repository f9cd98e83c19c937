//! How a game that has just ended compares with the player's others.

use bevy::prelude::*;
use minefield::Millis;

use crate::{
    board::{Outcome, Shown},
    game::results::{GameResult, History, Records, ResultOnScreen},
};

/// A live board has this from the end of its game until the player closes the card.
#[derive(Component, Clone, Copy)]
pub(super) struct Summary {
    pub result: GameResult,
    pub is_record: bool,
    /// The record before this game.
    pub best: Option<Millis>,
    /// The wins in a row that this game has extended or ended. Practice does neither.
    pub streak: u32,
}

pub(super) fn sum_up_game(
    (board, result): (Shown<Entity>, ResultOnScreen),
    records: Res<Records>,
    history: Res<History>,
    mut commands: Commands,
) {
    let Some(result) = result.get() else { return };
    commands.entity(*board).insert(Summary {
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
