//! The last resort: suppose that a cell were otherwise, and name the clue that could then not be met.

use super::{
    Bound, Reason,
    finding::{Certain, Finding},
    layouts::Layouts,
    puzzle::{Clues, Puzzle, Span},
};
use crate::job::Meter;

/// Argues for one certain group.
pub(super) async fn refute(puzzle: &Puzzle, clues: &Clues, certain: Certain, meter: &Meter) -> Finding {
    let mut supposed = puzzle.clone();
    let holds = &mut supposed.groups[certain.group].holds;
    if certain.is_mined {
        holds.most -= 1;
    } else {
        holds.least += 1;
    }

    // The total comes last, and makes the plainest ending if it is a clue at all.
    let last = puzzle.needs.len() - 1;
    let (mut broken, mut bound) = (last, miss(&supposed, last, meter).await);
    if bound == Bound::NeverExact && !clues.total {
        for clue in 0..last {
            (broken, bound) = (clue, miss(&supposed, clue, meter).await);
            if bound != Bound::NeverExact {
                break;
            }
        }
    }

    let needed = puzzle.needs[broken].most;
    let reason = match clues.numbers.get(broken) {
        Some(&number) => Reason::BreaksNumber { number, needed, would_get: bound },
        None => Reason::BreaksTotal { left: needed, would_hold: bound },
    };
    Finding { proved: vec![certain], reason }
}

/// How one clue of an impossible puzzle is missed when all the others are met.
async fn miss(puzzle: &Puzzle, clue: usize, meter: &Meter) -> Bound {
    let mut relaxed = puzzle.clone();
    let needed = std::mem::replace(&mut relaxed.needs[clue], Span::up_to(u32::MAX)).most;
    match Layouts::of(&relaxed, meter).await.and_then(|layouts| layouts.counted_by(clue)) {
        Some(Span { least, .. }) if least > needed => Bound::AtLeast(least),
        Some(Span { most, .. }) if most < needed => Bound::AtMost(most),
        _ => Bound::NeverExact,
    }
}
