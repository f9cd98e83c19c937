//! The search nearby against the count of the whole board, which the coach's tests check by brute force.

use super::Help;
use crate::{
    Cell, FirstClick, Job, Layout, Seen, Size, VisibleBoard,
    solver::{COUNTING_BUDGET, Deductions, analyse},
};

/// Plays a game with luck where logic is stuck, and collects the positions that have just one safe cell.
fn positions(seed: u64) -> Vec<VisibleBoard> {
    let (size, first) = (Size::new(14, 12, 44).unwrap(), Cell::new(2, 2));
    let layout = Layout::deal(size, FirstClick::Opening, first, seed);
    let (mut position, mut positions, mut next) = (VisibleBoard::new(size), Vec::new(), Some(first));
    while let Some(cell) = next {
        position.set(cell, Seen::Number(size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8));
        let analysis = analyse(&position).finish().unwrap();
        let lucky = size.cells().find(|&cell| position.is_covered(cell) && !layout.is_mine(cell));
        next = analysis.safe().last().copied().or(lucky);
        if analysis.safe().len() == 1 {
            positions.push(position.clone());
        }
    }
    positions
}

#[test]
fn whatever_the_search_nearby_decides_is_true_of_the_whole_board() {
    let (mut possible, mut sealed, mut out_of_reach) = (0, 0, 0);
    for position in (0..120).flat_map(positions) {
        let job = Job::new(|meter| async move {
            let mut counted = Deductions::read(&position, &meter).await.unwrap();
            let whole = counted.count_whole(COUNTING_BUDGET, &meter).await.unwrap().unwrap();
            let is_guess = |&cell: &Cell| position.is_covered(cell) && !counted.is_safe(cell) && !counted.is_mine(cell);
            let cells: Vec<Cell> = position.size().cells().filter(is_guess).step_by(3).collect();
            let mut pairs = Vec::new();
            for (&cell, truth) in cells.iter().zip(counted.help_anywhere(&cells, &whole, &meter).await) {
                let mut fresh = Deductions::read(&position, &meter).await.unwrap();
                pairs.push((fresh.help_nearby(cell, &meter).await.unwrap(), truth));
            }
            pairs
        });
        for pair in job.finish() {
            match pair {
                (Help::Possible, Help::Possible) => possible += 1,
                (Help::OutOfReach, Help::SealedIn(_)) => out_of_reach += 1,
                (Help::SealedIn(found), Help::SealedIn(truth)) => {
                    assert!(found.cells().eq(truth.cells()));
                    assert!(found.risks.iter().zip(&truth.risks).all(|(one, other)| (one.1 - other.1).abs() < 1e-9));
                    sealed += 1;
                }
                (Help::Undecided, Help::Possible | Help::SealedIn(_)) => {}
                _ => panic!("the two searches disagree"),
            }
        }
    }
    assert!(possible > 100 && sealed > 100 && out_of_reach > 100, "{possible} {sealed} {out_of_reach}");
}
