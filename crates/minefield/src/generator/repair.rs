//! Moves mines, one at a time, wherever logic is stuck.

use rand::rngs::ChaCha8Rng;

use super::{
    board::{Board, Place, Square},
    logic::deduce,
    ring::Ring,
};
use crate::{Cell, Grade, Layout, board::below, job::Meter};

/// So many moves in a row that prove nothing are a dead end.
const PATIENCE: u32 = 30;
/// The solver is too slow to ask after every move, so it joins in for this many last safe cells.
const END_GAME: u32 = 30;

/// What one walk across the board left behind.
pub(super) enum Walk {
    /// Logic reached every safe cell.
    Cleared(Layout),
    /// It met a dead end, which has been broken up for the next walk.
    Stuck(Layout),
}

/// Clears as much as it can with logic of this grade, moving only mines that are still undecided.
///
/// Such a move spoils no earlier step of one or two numbers: a single number that was used has no undecided neighbour
/// left, and a pair has only shared ones, which count for both alike.
pub(super) async fn walk(layout: &Layout, first: Cell, grade: Grade, rng: &mut ChaCha8Rng, meter: &Meter) -> Walk {
    let mut board = Board::new(layout, first, meter).await;
    let mut undecided = Vec::new();
    let mut idle_moves = 0;
    loop {
        let before = board.hidden();
        let logic = if before.safe <= END_GAME { grade } else { grade.min(Grade::Pair) };
        deduce(&mut board, logic, meter).await;
        if board.is_cleared() {
            return Walk::Cleared(board.layout(meter).await);
        }
        if undecided.is_empty() {
            undecided = board.cells_where(|square| !square.is_decided, meter).await;
        }
        idle_moves = if board.hidden() == before { idle_moves + 1 } else { 0 };
        if idle_moves > PATIENCE || !move_mine(&mut board, &mut undecided, rng, meter).await {
            breach(&mut board, rng, meter).await;
            return Walk::Stuck(board.layout(meter).await);
        }
    }
}

/// Moves one mine between the side of a stuck clue and anywhere undecided. Without a clue it cannot.
async fn move_mine(board: &mut Board, undecided: &mut Vec<Cell>, rng: &mut ChaCha8Rng, meter: &Meter) -> bool {
    let Some(clue) = board.any_clue(rng, meter).await else { return false };
    // Taking mines away helps sooner than bringing them, and left to itself would pile them up at the far side.
    let brings_mine = is_rest_denser(board);
    let side = if brings_mine { board.at(clue).hidden_safe() } else { board.at(clue).hidden_mines() };
    let near = any_neighbour(board, clue, side, rng);
    // The search ends, since a stuck clue has undecided neighbours of both kinds.
    loop {
        meter.spend(2).await;
        let pick = below(rng, undecided.len());
        let far = board.place(undecided[pick]);
        if board.at(far).is_decided {
            undecided.swap_remove(pick);
        } else if board.at(far).is_mine == brings_mine {
            board.exchange(near, far);
            meter.spend(6).await;
            return true;
        }
    }
}

/// Whether the undecided cells hold more than their share of the mines.
fn is_rest_denser(board: &Board) -> bool {
    let (size, hidden) = (board.size(), board.hidden());
    u64::from(hidden.mines) * size.area() as u64 > u64::from(size.mines()) * u64::from(hidden.mines + hidden.safe)
}

/// Lets some of the safe cells that were not reached change places with a known mine beside them.
async fn breach(board: &mut Board, rng: &mut ChaCha8Rng, meter: &Meter) {
    let is_walled_in = |square: Square| !square.is_decided && !square.is_mine && !square.known_mines().is_empty();
    for cell in board.cells_where(is_walled_in, meter).await {
        let place = board.place(cell);
        let wall = board.at(place).known_mines();
        if !wall.is_empty() && below(rng, 2) == 0 {
            board.exchange(place, any_neighbour(board, place, wall, rng));
        }
        meter.spend(2).await;
    }
}

fn any_neighbour(board: &Board, place: Place, ring: Ring, rng: &mut ChaCha8Rng) -> Place {
    let direction = ring.directions().nth(below(rng, ring.count().into())).expect("the pick is below the count");
    board.neighbour(place, direction)
}
