//! The proof of one cell that the player asks about.

use super::{
    Walk,
    knowledge::Knowledge,
    scope::{self, Preference},
    walk,
};
use crate::{
    Cell, Job, Seen, VisibleBoard,
    solver::{self, Contradiction, Deductions},
};

/// Walks the proof that a covered or flagged cell is safe, or is a mine. Returns `None` if neither can be proved.
///
/// The walk begins by proving the unflagged mines that it counts.
///
/// ```
/// use minefield::{Cell, coach, formats::mine};
///
/// let position = mine::read(b"3x2x2\nHHH\n121")?;
/// let walk = coach::prove(&position, Cell::new(1, 0)).finish()?.expect("the middle cell is provable");
/// assert!(walk.safe().contains(&Cell::new(1, 0)));
/// assert_eq!(coach::prove(&mine::read(b"2x2x1\nHH\n11")?, Cell::new(1, 0)).finish()?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(position: &VisibleBoard, cell: Cell) -> Job<Result<Option<Walk>, Contradiction>> {
    let mut position = position.clone();
    Job::new(|meter| async move {
        if !position.is_covered(cell) {
            return Ok(None);
        }
        // A flag would make its mine known, and leave nothing to prove.
        position.set(cell, Seen::Covered);
        let is_decided = |deductions: &Deductions| deductions.is_safe(cell) || deductions.is_mine(cell);
        let mut deductions = Deductions::read(&position, &meter).await?;
        scope::survey(&mut deductions, cell, &meter).await?;
        if !is_decided(&deductions) {
            deductions.learn_from(&solver::analyse_with(&position, &meter).await?, &meter).await?;
        }
        let knowledge = Knowledge::with_proved_flags(&position, &deductions);
        let goal = is_decided(&deductions).then_some(cell).into_iter().collect();
        Ok(match scope::prove_one_of(goal, cell, Preference::Nearest, &knowledge, &deductions, &meter).await {
            Some(proof) => Some(walk::step_with_premises(&proof.earlier, proof.last, &knowledge, &meter).await.walk),
            None => None,
        })
    })
}
