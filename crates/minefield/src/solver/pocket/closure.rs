//! Starts from a cell's tangle, and takes in the tangle of each cell that could tell about it, until none is left.

use std::{collections::BTreeMap, sync::Arc};

use super::tangle::Tangle;
use crate::{
    job::Meter,
    solver::clues::{CellId, Clues, Fact},
};

/// What a count says about an unknown cell.
#[derive(Clone)]
pub(super) enum CellStatus {
    Safe,
    Mine,
    In(Arc<Tangle>),
    /// The cell touches no number, and the count has left out the mine total.
    Interior,
    /// Counting takes too much work.
    Undecided,
}

/// A way to find the tangles of a position.
pub(super) trait Tangles {
    fn find(&mut self, cell_id: CellId, meter: &Meter) -> impl Future<Output = CellStatus> + Send;
}

/// Where the search from a cell ended.
pub(super) enum Closure {
    /// It closed on these cells, each with its risk.
    Closed(BTreeMap<CellId, f64>),
    /// It came to a safe cell.
    Open,
    /// It came to no safe cell, but to cells whose count of mines the numbers leave open.
    TiedToTotal,
    Undecided,
}

pub(super) async fn close(start: CellId, clues: &Clues, tangles: &mut impl Tangles, meter: &Meter) -> Closure {
    let (mut risks, mut pending) = (BTreeMap::new(), vec![start]);
    let (mut is_tied_to_total, mut is_undecided) = (false, false);
    while let Some(cell_id) = pending.pop() {
        if risks.contains_key(&cell_id) {
            continue;
        }
        match tangles.find(cell_id, meter).await {
            // The caller has not counted far enough to know that this move is no guess.
            CellStatus::Safe | CellStatus::Mine if cell_id == start => return Closure::Undecided,
            CellStatus::Safe => return Closure::Open,
            CellStatus::Mine => {}
            CellStatus::In(tangle) if tangle.is_settled() => {
                for (&own, unsure) in &tangle.cells {
                    risks.insert(own, unsure.risk);
                    for near in clues.neighbours(own) {
                        match clues.fact(near) {
                            Fact::Safe if tangle.is_told_by(near, clues) => return Closure::Open,
                            Fact::Unknown if tangle.is_told_by(near, clues) => pending.push(near),
                            _ => {}
                        }
                    }
                    meter.spend(15).await;
                }
            }
            CellStatus::In(_) | CellStatus::Interior => is_tied_to_total = true,
            CellStatus::Undecided => is_undecided = true,
        }
    }
    match () {
        () if is_undecided => Closure::Undecided,
        () if is_tied_to_total => Closure::TiedToTotal,
        () => Closure::Closed(risks),
    }
}
