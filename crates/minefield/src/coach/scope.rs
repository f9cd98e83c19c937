//! Decides how much of the board a search looks at. It starts small and widens, so that a local proof has a local cost.

use std::collections::BTreeSet;

use super::{
    knowledge::Knowledge,
    pruning::prune,
    search::{self, Proof, ProofGoal, Reach},
};
use crate::{
    Cell, Size,
    job::Meter,
    solver::{Contradiction, Deductions},
};

/// A board of at most this many cells is always looked at as a whole.
const SMALL_AREA: usize = 1024;
/// The units of work that counting may take before a local question is answered from what is known so far.
pub(super) const QUICK_BUDGET: u64 = 400_000;
/// How many steps around a cell the parts of the frontier are counted before a proof is sought there.
const SURVEY_RADIUS: u16 = 10;
/// The units of work after which a search of the whole board settles for a step that names every clue.
const WHOLE_BUDGET: u64 = 60_000_000;
/// The units of work that may go into shortening a proof from the whole board.
const PRUNING_BUDGET: u64 = 10_000_000;

/// One try at a local proof.
struct Attempt {
    /// How many of the nearest cells it would accept.
    cells: usize,
    /// How many steps from those it proves mines on the way.
    radius: u16,
    reach: Reach,
    budget: u64,
}

const ATTEMPTS: [Attempt; 6] = [
    Attempt { cells: 4, radius: 2, reach: Reach::Pairs, budget: 100_000 },
    Attempt { cells: 16, radius: 4, reach: Reach::Pairs, budget: 300_000 },
    Attempt { cells: 64, radius: 8, reach: Reach::Pairs, budget: 600_000 },
    Attempt { cells: 16, radius: 4, reach: Reach::Numbers, budget: 1_000_000 },
    Attempt { cells: 256, radius: 24, reach: Reach::Pairs, budget: 5_000_000 },
    Attempt { cells: 64, radius: 12, reach: Reach::Numbers, budget: 10_000_000 },
];

/// Which proof is wanted, where there is a choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Preference {
    /// The simplest on a small board. On a large one it is the same as [`Preference::Nearest`].
    Simplest,
    /// The nearest one whose steps use at most two numbers each, if there is such a proof.
    Nearest,
}

/// Finds out what is provable around a cell, which on a small board is all that is provable.
pub(super) async fn survey(deductions: &mut Deductions, centre: Cell, meter: &Meter) -> Result<(), Contradiction> {
    if is_small(deductions.size()) && deductions.count_whole(QUICK_BUDGET, meter).await?.is_some() {
        return Ok(());
    }
    deductions.count_near(centre, SURVEY_RADIUS, meter.spent() + QUICK_BUDGET, meter).await
}

fn is_small(size: Size) -> bool {
    size.area() <= SMALL_AREA
}

/// Proves one of the `cells`, which `deductions` has all decided. Returns `None` if there are none.
pub(super) async fn prove_one_of(
    mut cells: Vec<Cell>,
    focus: Cell,
    preference: Preference,
    knowledge: &Knowledge<'_>,
    deductions: &Deductions,
    meter: &Meter,
) -> Option<Proof> {
    let size = knowledge.size();
    sort_nearest_first(&mut cells, focus, size);
    meter.spend(cells.len() as u64).await;
    let &nearest = cells.first()?;
    let is_worth_trying = |attempt: &&Attempt| {
        !is_small(size) || (preference == Preference::Nearest && attempt.reach == Reach::Pairs && attempt.radius <= 8)
    };
    for attempt in ATTEMPTS.iter().filter(is_worth_trying) {
        let goal: BTreeSet<Cell> = cells.iter().copied().take(attempt.cells).collect();
        let around = goal.iter().flat_map(|&cell| size.window(cell, attempt.radius));
        let mines: BTreeSet<Cell> = around.filter(|&cell| deductions.is_mine(cell)).collect();
        meter.spend(goal.len() as u64 * u64::from(attempt.radius).pow(2)).await;
        let task =
            ProofGoal { goal, mines: Vec::from_iter(mines), focus, reach: attempt.reach, budget: attempt.budget };
        if let Some(proof) = search::prove(&task, knowledge, meter).await {
            // Any of the cells will do, so a shorter proof may end at one that this attempt did not aim at.
            let within_sight = proof.earlier.iter().flat_map(|argument| &argument.clues.numbers);
            let beside = within_sight.chain(&proof.last.clues.numbers).flat_map(|&number| size.neighbours(number));
            let beside: BTreeSet<Cell> = beside.collect();
            let goal = cells.iter().copied().filter(|cell| beside.contains(cell)).collect();
            return Some(prune(proof, &goal, knowledge, attempt.budget, meter).await);
        }
    }

    let mines = size.cells().filter(|&cell| deductions.is_mine(cell)).collect();
    let task =
        ProofGoal { goal: cells.into_iter().collect(), mines, focus, reach: Reach::Everything, budget: WHOLE_BUDGET };
    Some(match search::prove(&task, knowledge, meter).await {
        Some(proof) => prune(proof, &task.goal, knowledge, PRUNING_BUDGET, meter).await,
        None => {
            let last = search::argue_from_everything(nearest, deductions.is_mine(nearest), knowledge, meter).await;
            Proof { earlier: Vec::new(), last }
        }
    })
}

/// Puts as many of the nearest cells first, and in order, as any attempt takes.
fn sort_nearest_first(cells: &mut [Cell], focus: Cell, size: Size) {
    let most = ATTEMPTS.iter().map(|attempt| attempt.cells).max().unwrap_or_default().min(cells.len());
    let by_distance = |&cell: &Cell| (size.distance_squared(cell, focus), cell);
    if most < cells.len() {
        cells.select_nth_unstable_by_key(most, by_distance);
    }
    cells[..most].sort_unstable_by_key(by_distance);
}
