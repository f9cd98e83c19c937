//! Proofs by cases, for when counting fails. They assume the opposite of a proved cell, and name the clue that breaks.

use super::{
    Bound, Reason,
    finding::{Finding, ProvedGroup},
    mine_ranges::MineRanges,
    subproblem::{ClueSet, MineRange, Subproblem},
};
use crate::job::Meter;

/// Explains one proved group by refuting the opposite.
pub(super) async fn refute(subproblem: &Subproblem, clues: &ClueSet, certain: ProvedGroup, meter: &Meter) -> Finding {
    let mut assumed = subproblem.clone();
    let holds = &mut assumed.groups[certain.group].holds;
    if certain.is_mined {
        holds.most -= 1;
    } else {
        holds.least += 1;
    }

    // The last clue is tried first. If the mine total is a clue, it is that one, and it makes the plainest ending.
    let last = subproblem.needs.len() - 1;
    let (mut broken, mut bound) = (last, bound_of_broken_clue(&assumed, last, meter).await);
    if bound == Bound::NeverExact && !clues.total {
        for clue in 0..last {
            (broken, bound) = (clue, bound_of_broken_clue(&assumed, clue, meter).await);
            if bound != Bound::NeverExact {
                break;
            }
        }
    }

    let needed = subproblem.needs[broken].most;
    let reason = match clues.numbers.get(broken) {
        Some(&number) => Reason::BreaksNumber { number, needed, would_get: bound },
        None => Reason::BreaksTotal { left: needed, would_hold: bound },
    };
    Finding { proved: vec![certain], reason }
}

/// Finds by how much one clue of an impossible subproblem is missed when all the others are met.
async fn bound_of_broken_clue(subproblem: &Subproblem, clue: usize, meter: &Meter) -> Bound {
    let mut relaxed = subproblem.clone();
    let needed = std::mem::replace(&mut relaxed.needs[clue], MineRange::up_to(u32::MAX)).most;
    match MineRanges::of(&relaxed, meter).await.and_then(|mine_ranges| mine_ranges.counted_by(clue)) {
        Some(MineRange { least, .. }) if least > needed => Bound::AtLeast(least),
        Some(MineRange { most, .. }) if most < needed => Bound::AtMost(most),
        _ => Bound::NeverExact,
    }
}
