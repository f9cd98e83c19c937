//! Finds every tangle of a position, and joins those that the mine total ties together.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    closure::{CellStatus, Tangles},
    tangle::{Tangle, Unsure, counterweights},
};
use crate::{
    job::Meter,
    solver::{
        COUNTING_BUDGET, WholeCount,
        clues::{CellId, Clues, Fact},
        frontier::Frontier,
        probabilities::{JoinedParts, count_parts},
        sway::{Stirrer, Sway},
    },
};

/// The most tangles with an open count of mines of which every subset is tried for a settled count. Any more are taken
/// to be all tied together, which they are unless two or more can change their counts only by several mines at once.
const MOST_TO_SPLIT: usize = 16;

/// What the numbers and the mine total say together.
pub(super) struct Whole {
    /// For each [`CellId`] that is unknown, its tangle.
    tangle_of: Vec<Option<Arc<Tangle>>>,
}

impl Whole {
    /// The `clues` must have learnt all that the `count` proves. Returns `None` if counting them again is too hard.
    pub(super) async fn of(clues: &Clues, count: &WholeCount, meter: &Meter) -> Option<Self> {
        let Counted { mut frontier, interior } = Counted::of(clues, count, meter).await?;
        let mut tangles = vec![interior];
        while let Some(&cell_id) = frontier.keys().next() {
            let tangle = Tangle::around(cell_id, clues, &frontier, |_| true, meter).await?;
            // The total can make cells of two tangles cancel each other, so a later one could take these again.
            for own in tangle.cells.keys() {
                frontier.remove(own);
            }
            tangles.push(tangle);
        }
        let mut tangle_of = vec![None; clues.cell_ids().len()];
        meter.spend(tangle_of.len() as u64 / 16).await;
        for tangle in join_by_total(tangles, meter).await? {
            let tangle = Arc::new(tangle);
            for &own in tangle.cells.keys() {
                tangle_of[own as usize] = Some(tangle.clone());
                meter.spend(1).await;
            }
        }
        Some(Self { tangle_of })
    }
}

impl Tangles for Whole {
    async fn find(&mut self, cell_id: CellId, _: &Meter) -> CellStatus {
        self.tangle_of[cell_id as usize].clone().map_or(CellStatus::Undecided, CellStatus::In)
    }
}

/// The unknown cells, with their sways among the layouts that have the mine total.
struct Counted {
    frontier: BTreeMap<CellId, Unsure>,
    /// The cells that touch no number can trade places, so they lie in one tangle.
    interior: Tangle,
}

impl Counted {
    async fn of(clues: &Clues, count: &WholeCount, meter: &Meter) -> Option<Self> {
        let frontier = Frontier::of(clues, meter).await;
        let (parts, limit) = (frontier.parts(meter).await, meter.spent() + COUNTING_BUDGET);
        let graphs = count_parts(clues, &frontier, &parts, limit, meter).await.ok()?;
        if graphs.len() < parts.len() {
            return None;
        }
        let (joined, mut stirrer) = (JoinedParts::join(&graphs, limit, meter).await?, Stirrer::new());
        let flows = joined.flows(frontier.interior, clues.mines_left(), &mut stirrer, meter).await;

        let unsure = |cell_id, sway| Unsure { risk: count.risk(cell_id), sway };
        let mut by_group = vec![Vec::new(); frontier.groups.len()];
        for (graph, flows) in graphs.iter().zip(flows.parts) {
            graph.write_sways(flows, &mut by_group, &mut stirrer, meter).await;
        }
        let mut counted = Self { frontier: BTreeMap::new(), interior: Tangle::default() };
        for (group, sways) in frontier.groups.iter().zip(by_group) {
            counted.frontier.extend(group.cell_ids.iter().zip(sways).map(|(&own, sway)| (own, unsure(own, sway))));
            meter.spend(5).await;
        }
        let mut sways = stirrer.spread(&flows.interior, frontier.interior);
        for cell_id in clues.cell_ids() {
            if clues.fact(cell_id) == Fact::Unknown && frontier.group_of[cell_id as usize].is_none() {
                counted.interior.add(cell_id, unsure(cell_id, sways.pop()?));
                meter.spend(3).await;
            }
        }
        Some(counted)
    }
}

/// Joins the tangles into the smallest sets whose counts of mines are settled.
async fn join_by_total(tangles: Vec<Tangle>, meter: &Meter) -> Option<Vec<Tangle>> {
    let (mut settled, mut open): (Vec<Tangle>, Vec<Tangle>) = tangles.into_iter().partition(Tangle::is_settled);
    while !open.is_empty() {
        // The interior comes first and is the largest, so the others are moved into it.
        let mut joined = open.remove(0);
        let sways: Vec<Sway> = open.iter().map(|tangle| tangle.sway).collect();
        let partners = if open.len() < MOST_TO_SPLIT {
            meter.spend((1 << open.len()) / 16).await;
            counterweights(joined.sway, &sways)?
        } else {
            (0..open.len()).collect()
        };
        for place in partners.into_iter().rev() {
            for (cell_id, unsure) in open.remove(place).cells {
                joined.add(cell_id, unsure);
                meter.spend(3).await;
            }
        }
        settled.push(joined);
    }
    Some(settled)
}
