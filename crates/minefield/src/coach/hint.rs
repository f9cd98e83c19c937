//! Hints, which tell the player the next move and the reason for it.

use super::{
    Step,
    knowledge::Knowledge,
    scope::{self, Preference, QUICK_BUDGET},
    walk,
};
use crate::{
    Cell, Job, Seen, VisibleBoard,
    job::Meter,
    solver::{self, Contradiction, Deductions, Guess},
};

/// The next move. Making each hint's move wins any board that needs no guess.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The numbers disprove a flag. The move is to take it off.
    WrongFlag {
        /// The flagged cell.
        flag: Cell,
        /// A proof with the flag among its safe cells. Its walk begins by proving the unflagged mines that it counts.
        step: Step,
    },
    /// The next step of the simplest proof of a safe cell. The move is to open its safe cells and flag its mines, none
    /// of which has a flag yet. Its known mines all have one.
    Step(Step),
    /// No cell is proved safe.
    Guess {
        /// The best cell to try. It may be under a flag that nothing proves.
        guess: Guess,
        /// Whether the odds are exact. Past the solver's budget they are estimates, and a safe cell may be missed.
        /// They are estimates too unless [the total is a clue](VisibleBoard::is_total_a_clue).
        is_exact: bool,
    },
}

/// Returns the hint for a position, or `None` if only mines are covered.
pub fn hint(position: &VisibleBoard) -> Job<Result<Option<Hint>, Contradiction>> {
    hint_near(position, Cell::new(0, 0))
}

/// Does the same as [`hint`] for a player who is looking at `focus`. Of equally simple hints it gives the nearest, and on
/// a large board it gives a near one rather than the simplest.
pub fn hint_near(position: &VisibleBoard, focus: Cell) -> Job<Result<Option<Hint>, Contradiction>> {
    let position = position.clone();
    Job::new(|meter| async move {
        let mut deductions = Deductions::read(&position, &meter).await?;
        scope::survey(&mut deductions, focus, &meter).await?;
        if !deductions.has_safe_cell() {
            deductions.focus_on(focus);
            deductions.count_until_safe(meter.spent() + QUICK_BUDGET, &meter).await?;
        }
        if !deductions.has_safe_cell() {
            let analysis = solver::analyse_with(&position, &meter).await?;
            if analysis.safe().is_empty() {
                let guess = solver::best_guess_with(&position, &analysis, &meter).await;
                return Ok(guess.map(|guess| Hint::Guess { guess, is_exact: analysis.is_exact() }));
            }
            deductions.learn_from(&analysis, &meter).await?;
        }
        provable_move(&position, focus, &mut deductions, &meter).await
    })
}

/// Returns the hint for a position in which a safe cell is known.
async fn provable_move(
    position: &VisibleBoard,
    focus: Cell,
    deductions: &mut Deductions,
    meter: &Meter,
) -> Result<Option<Hint>, Contradiction> {
    let is_flagged = |cell: &Cell| position.get(*cell) == Seen::Flag;
    loop {
        let knowledge = Knowledge::with_proved_flags(position, deductions);
        let flags = deductions.safe_cells().filter(is_flagged).collect();
        if let Some(proof) =
            scope::prove_one_of(flags, focus, Preference::Simplest, &knowledge, deductions, meter).await
        {
            let step = walk::step_with_premises(&proof.earlier, proof.last, &knowledge, meter).await;
            let distance = |&flag: &Cell| position.size().distance_squared(flag, focus);
            let flag = step.safe.iter().copied().filter(is_flagged).min_by_key(distance);
            return Ok(flag.map(|flag| Hint::WrongFlag { flag, step }));
        }
        let safe = deductions.safe_cells().collect();
        let proof = scope::prove_one_of(safe, focus, Preference::Simplest, &knowledge, deductions, meter);
        let Some(proof) = proof.await else { return Ok(None) };
        let next = proof.earlier.into_iter().next().unwrap_or(proof.last);
        if !next.mines.iter().any(is_flagged) {
            return Ok(Some(Hint::Step(walk::step(next, &knowledge, meter).await)));
        }
        // The step proves flags that had not been checked. They count as known from now on, and the search starts over.
        deductions.learn_mines(&next.mines, meter).await?;
    }
}
