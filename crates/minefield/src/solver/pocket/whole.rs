//! Finds every tangle of a position, and joins those that the mine total ties together.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    closure::{CellStatus, Tangles},
    tangle::{Tangle, Unsure},
    ties::{Varying, join_by_total, smallest_change},
};
use crate::{
    job::Meter,
    solver::{
        COUNTING_BUDGET, WholeCount,
        clues::{CellId, Clues, Fact},
        frontier::Frontier,
        probabilities::{JoinedParts, count_parts},
        sway::Stirrer,
    },
};

/// What the numbers and the mine total say together.
pub(super) struct Whole {
    /// For each [`CellId`] that is unknown, its tangle.
    tangle_of: Vec<Option<Arc<Tangle>>>,
}

impl Whole {
    /// The `clues` must have learnt all that the `count` proves. Returns `None` if counting them again is too hard.
    pub(super) async fn of(clues: &Clues, count: &WholeCount, meter: &Meter) -> Option<Self> {
        let (mut tangles, mut varying) = (Vec::new(), Vec::new());
        for region in Region::all(clues, count, meter).await? {
            let (settled, open): (Vec<_>, Vec<_>) = region.tangles.into_iter().partition(Tangle::is_settled);
            // If only one tangle of a region varies, every change in the region's count is that tangle's.
            let change = region.smallest_change.filter(|_| open.len() == 1);
            tangles.extend(settled);
            varying.extend(open.into_iter().map(|tangle| Varying { tangle, change }));
        }
        tangles.extend(join_by_total(varying, meter).await?);
        let mut tangle_of = vec![None; clues.cell_ids().len()];
        meter.spend(tangle_of.len() as u64 / 16).await;
        for tangle in tangles {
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

/// The interior, or one part of the frontier. Only the mine total ties it to the other regions.
struct Region {
    tangles: Vec<Tangle>,
    /// The least by which its count of mines differs between two layouts, if it ever differs.
    smallest_change: Option<usize>,
}

impl Region {
    /// Finds the regions, with the interior first. Their sways are among the layouts that have the mine total.
    async fn all(clues: &Clues, count: &WholeCount, meter: &Meter) -> Option<Vec<Self>> {
        let frontier = Frontier::of(clues, meter).await;
        let (parts, limit) = (frontier.parts(meter).await, meter.spent() + COUNTING_BUDGET);
        let graphs = count_parts(clues, &frontier, &parts, limit, meter).await.ok()?;
        if graphs.len() < parts.len() {
            return None;
        }
        let (joined, mut stirrer) = (JoinedParts::join(&graphs, limit, meter).await?, Stirrer::new());
        let flows = joined.flows(frontier.interior, clues.mines_left(), &mut stirrer, meter).await;
        let unsure = |cell_id, sway| Unsure { risk: count.risk(cell_id), sway };

        // The cells that touch no number can trade places, so they lie in one tangle.
        let (mut interior, mut sways) = (Tangle::default(), stirrer.spread(&flows.interior, frontier.interior));
        for cell_id in clues.cell_ids() {
            if clues.fact(cell_id) == Fact::Unknown && frontier.group_of[cell_id as usize].is_none() {
                interior.add(cell_id, unsure(cell_id, sways.pop()?));
                meter.spend(3).await;
            }
        }
        let mut regions = vec![Self { tangles: vec![interior], smallest_change: smallest_change(&flows.interior) }];

        let mut by_group = vec![Vec::new(); frontier.groups.len()];
        for ((graph, flows), part) in graphs.iter().zip(flows.parts).zip(&parts) {
            let smallest_change = smallest_change(&flows);
            graph.write_sways(flows, &mut by_group, &mut stirrer, meter).await;
            let mut cells = BTreeMap::new();
            for &group in part.iter().flat_map(|&number| &frontier.numbers[number as usize].groups) {
                let (cell_ids, sways) = (&frontier.groups[group as usize].cell_ids, &mut by_group[group as usize]);
                cells.extend(cell_ids.iter().zip(sways.drain(..)).map(|(&own, sway)| (own, unsure(own, sway))));
                meter.spend(3).await;
            }
            regions.push(Self { tangles: split_into_tangles(cells, clues, meter).await?, smallest_change });
        }
        Some(regions)
    }
}

async fn split_into_tangles(mut cells: BTreeMap<CellId, Unsure>, clues: &Clues, meter: &Meter) -> Option<Vec<Tangle>> {
    let mut tangles = Vec::new();
    while let Some(&cell_id) = cells.keys().next() {
        let tangle = Tangle::around(cell_id, clues, &cells, |_| true, meter).await?;
        // The total can make cells of two tangles cancel each other, so a later one could take these again.
        for own in tangle.cells.keys() {
            cells.remove(own);
        }
        tangles.push(tangle);
    }
    Some(tangles)
}
