//! The verdict on a daily try.

use minefield::Millis;
use minesweeper_protocol::{DailyMove, Finish, Outcome, Refusal, ServerDeal};

use crate::timing::{Arrival, check_claim};

/// Plays the moves of a try that has been handed in.
pub fn judge_try(
    moves: &[DailyMove],
    deal: &ServerDeal,
    dealt_at: Millis,
    arrival: Arrival,
) -> Result<Finish, Refusal> {
    let board = DailyMove::replay(moves, deal)?;
    let (first, last) = moves.first().zip(moves.last()).ok_or(Refusal::IllegalMove)?;
    check_claim(last.time, arrival.measured_time(dealt_at))?;
    let time_ms = arrival.time_that_counts(board.game().elapsed(last.time - first.time), dealt_at);
    Ok(Finish { result: Outcome::of(board.game().phase()), time_ms })
}
