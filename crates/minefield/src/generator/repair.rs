//! Moves mines, one at a time, wherever logic is stuck.

use rand::rngs::ChaCha8Rng;

use super::{logic::deduce, proof_board::ProofBoard};
use crate::{
    Cell, Grade, Layout,
    board::{CellGraph, CellId, NeighbourSet, random_below},
    job::Meter,
};

/// More than this many moves in a row that prove nothing count as a dead end.
const MAX_IDLE_MOVES: u32 = 30;
/// The moves that are tried to turn one dead end into a hard step.
const HARD_STEP_MOVES: u32 = 25;
/// A board with at most this many safe cells left is in its end game.
const END_GAME_CELLS: u32 = 30;

/// The dead ends that a pass of repair leaves as they are, because logic gets past them.
#[derive(Clone, Copy)]
pub(super) enum Spared {
    /// Those that logic of this grade gets past. The solver is slow, so it is asked only when at most
    /// [`END_GAME_CELLS`] safe cells are left.
    UpTo(Grade),
    /// Every one that the solver gets past. Until there are so many of these hard steps, the others are turned into such.
    HardSteps(u32),
}

/// The layout after one pass of repair.
pub(super) enum RepairPass {
    /// Logic reached every safe cell.
    Cleared(Layout),
    /// Logic met a dead end, which has been broken up for the next pass.
    Stuck(Layout),
}

/// Clears as much of the board as it can. It moves only mines that are still undecided.
///
/// Such a move spoils no earlier step of one or two numbers: a single number that was used has no undecided neighbour
/// left, and a pair has only shared ones, which count for both alike.
pub(super) async fn run_pass(
    graph: &CellGraph,
    layout: &Layout,
    first: Cell,
    spared: Spared,
    rng: &mut ChaCha8Rng,
    meter: &Meter,
) -> RepairPass {
    let mut board = ProofBoard::new(graph, layout, first, meter).await;
    let mut undecided = Vec::new();
    let (mut idle_moves, mut hard_steps) = (0, 0);
    loop {
        let before = board.undecided();
        let logic = match spared {
            Spared::HardSteps(_) => Grade::Deep,
            Spared::UpTo(grade) if before.safe <= END_GAME_CELLS => grade,
            Spared::UpTo(grade) => grade.min(Grade::Pair),
        };
        hard_steps += deduce(&mut board, logic, meter).await;
        if board.is_cleared() {
            return RepairPass::Cleared(board.layout(meter).await);
        }
        if undecided.is_empty() {
            undecided = board.cells_where(|cell_id| !board.at(cell_id).is_decided, meter).await;
        }
        if matches!(spared, Spared::HardSteps(wanted) if hard_steps < wanted)
            && board.undecided() != before
            && board.undecided().safe > END_GAME_CELLS
            && make_hard_step(&mut board, &mut undecided, rng, meter).await
        {
            continue;
        }
        idle_moves = if board.undecided() == before { idle_moves + 1 } else { 0 };
        if idle_moves > MAX_IDLE_MOVES || !move_mine(&mut board, &mut undecided, rng, meter).await {
            break_dead_end(&mut board, rng, meter).await;
            return RepairPass::Stuck(board.layout(meter).await);
        }
    }
}

/// Moves mines about at a dead end until the solver gets past it, but never so that one or two numbers do. Returns
/// whether that has worked.
async fn make_hard_step(
    board: &mut ProofBoard<'_>,
    undecided: &mut Vec<Cell>,
    rng: &mut ChaCha8Rng,
    meter: &Meter,
) -> bool {
    for _ in 0..HARD_STEP_MOVES {
        let mut moved = board.clone();
        if !move_mine(&mut moved, undecided, rng, meter).await {
            return false;
        }
        let mut trial = moved.clone();
        meter.spend(board.graph().size().area() as u64 / 16).await;
        deduce(&mut trial, Grade::Pair, meter).await;
        if trial.undecided() == moved.undecided() {
            *board = moved;
            if deduce(&mut trial, Grade::Deep, meter).await > 0 {
                return true;
            }
        }
    }
    false
}

/// Moves one mine between a neighbour of a stuck clue and any undecided cell. Returns false if there is no clue.
async fn move_mine(board: &mut ProofBoard<'_>, undecided: &mut Vec<Cell>, rng: &mut ChaCha8Rng, meter: &Meter) -> bool {
    let Some(clue) = board.any_clue(rng, meter).await else { return false };
    // Taking mines away helps sooner than bringing them, but doing only that would pile them up at the far side.
    let brings_mine = is_rest_denser(board);
    let side = if brings_mine { board.at(clue).undecided_safe() } else { board.at(clue).undecided_mines() };
    let near = any_neighbour(board, clue, side, rng);
    // The search ends, since a stuck clue has undecided neighbours of both kinds.
    loop {
        meter.spend(2).await;
        let pick = random_below(rng, undecided.len());
        let far = board.graph().cell_id(undecided[pick]);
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
fn is_rest_denser(board: &ProofBoard<'_>) -> bool {
    let (size, undecided) = (board.graph().size(), board.undecided());
    u64::from(undecided.mines) * size.area() as u64
        > u64::from(size.mines()) * u64::from(undecided.mines + undecided.safe)
}

/// Lets some of the safe cells that were not reached change places with a known mine beside them.
async fn break_dead_end(board: &mut ProofBoard<'_>, rng: &mut ChaCha8Rng, meter: &Meter) {
    let is_walled_in =
        |cell_id| !board.at(cell_id).is_decided && !board.at(cell_id).is_mine && !board.known_mines(cell_id).is_empty();
    for cell in board.cells_where(is_walled_in, meter).await {
        let cell_id = board.graph().cell_id(cell);
        let wall = board.known_mines(cell_id);
        if !wall.is_empty() && random_below(rng, 2) == 0 {
            board.exchange(cell_id, any_neighbour(board, cell_id, wall, rng));
        }
        meter.spend(2).await;
    }
}

fn any_neighbour(board: &ProofBoard<'_>, cell_id: CellId, neighbours: NeighbourSet, rng: &mut ChaCha8Rng) -> CellId {
    let direction =
        neighbours.directions().nth(random_below(rng, neighbours.count().into())).expect("the pick is below the count");
    board.graph().neighbour(cell_id, direction)
}
