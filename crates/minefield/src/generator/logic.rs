//! The three grades of logic, each tried only where the simpler ones are stuck.

use super::{
    board::{Board, Place},
    ring::Ring,
};
use crate::{Cell, Grade, Layout, job::Meter, solver};

/// The least logic that clears a board from `first`, if any up to `limit` does.
pub(super) async fn least(layout: &Layout, first: Cell, limit: Grade, meter: &Meter) -> Option<Grade> {
    if !layout.is_safe(first) {
        return None;
    }
    let mut board = Board::new(layout, first, meter).await;
    for grade in [Grade::Single, Grade::Pair, Grade::Deep].into_iter().filter(|&grade| grade <= limit) {
        deduce(&mut board, grade, meter).await;
        if board.is_cleared() {
            return Some(grade);
        }
    }
    None
}

/// Decides all that logic of this grade can.
pub(super) async fn deduce(board: &mut Board, grade: Grade, meter: &Meter) {
    while !board.is_cleared() {
        if let Some(clue) = board.next_obvious() {
            let undecided = board.at(clue).undecided();
            board.decide_around(clue, undecided);
            meter.spend(2 * u64::from(undecided.count())).await;
        } else if grade >= Grade::Pair
            && let Some(clue) = board.next_changed()
        {
            compare_with_nearby(board, clue);
            meter.spend(1).await;
        } else if grade < Grade::Deep || !ask_solver(board, meter).await {
            return;
        }
    }
}

/// Two numbers prove something when one exceeds the other by all the undecided cells that only it touches.
///
/// That is so exactly when those cells are all mines and the other's own cells are all safe, which is quicker to test.
fn compare_with_nearby(board: &mut Board, clue: Place) {
    let this = board.at(clue);
    for down in -2..=2 {
        for right in -2..=2 {
            let other = board.beside(clue, right, down);
            let that = board.at(other);
            let (only_this, only_that) = (!Ring::shared_with(right, down), !Ring::shared_with(-right, -down));
            let this_exceeds = (this.hidden_safe() & only_this | that.hidden_mines() & only_that).is_empty();
            let that_exceeds = (that.hidden_safe() & only_that | this.hidden_mines() & only_this).is_empty();
            if that.is_stuck() & (this_exceeds | that_exceeds) {
                board.decide_around(clue, this.undecided() & only_this);
                board.decide_around(other, that.undecided() & only_that);
            }
        }
    }
}

/// Decides what all the numbers and the mine total prove, if that opens a cell, and tells whether it did.
async fn ask_solver(board: &mut Board, meter: &Meter) -> bool {
    let position = board.position(meter).await;
    let analysis = solver::analyse_with(&position, meter).await.expect("the board's own mines fit its numbers");
    if analysis.safe().is_empty() {
        return false;
    }
    for &cell in analysis.safe().iter().chain(analysis.mines()) {
        board.decide(board.place(cell));
        meter.spend(2).await;
    }
    true
}
