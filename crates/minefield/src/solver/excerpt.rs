//! Counts the layouts of some numbers apart from the rest of the board and the mine total.
//!
//! Leaving clues out only allows more layouts, so whatever an excerpt proves is true of the whole position.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    Contradiction,
    chance::{Chance, bounded},
    clues::{CellId, Clues},
    estimate::USUAL_ODDS,
    frontier::Frontier,
    layout_graph::LayoutGraph,
    probabilities::{COUNTING_BUDGET, count_parts},
    sway::{Stirrer, Sway},
    weight::Weight,
};
use crate::{VisibleBoard, job::Meter};

pub(super) struct Excerpt {
    /// Each unknown cell of the numbers, with its chance. The rest of the board is taken to be evenly mined.
    pub(super) chances: Vec<(CellId, Chance)>,
    /// The fewest and the most mines among those cells.
    mines: RangeInclusive<usize>,
}

impl Excerpt {
    /// Counts the layouts of these numbers. Returns `None` if that takes more than `budget`.
    pub(super) async fn count(
        clues: &Clues,
        numbers: &[CellId],
        budget: u64,
        meter: &Meter,
    ) -> Result<Option<Self>, Contradiction> {
        let Some((frontier, graphs)) = graphs_of(clues, numbers, budget, meter).await? else { return Ok(None) };
        Ok(Some(Self::of(clues, &frontier, graphs, meter).await))
    }

    /// Also gives the sway of each cell, in the order of the chances. Returns `None` if no layout fits, too.
    pub(super) async fn count_with_sways(
        clues: &Clues,
        numbers: &[CellId],
        budget: u64,
        meter: &Meter,
    ) -> Option<(Self, Vec<Sway>)> {
        let (frontier, graphs) = graphs_of(clues, numbers, budget, meter).await.ok()??;
        let (mut by_group, mut stirrer) = (vec![Vec::new(); frontier.groups.len()], Stirrer::new());
        for graph in &graphs {
            let flows = stirrer.start(&graph.distribution().weights);
            graph.write_sways(flows, &mut by_group, &mut stirrer, meter).await;
        }
        Some((Self::of(clues, &frontier, graphs, meter).await, by_group.concat()))
    }

    async fn of(clues: &Clues, frontier: &Frontier, graphs: Vec<LayoutGraph>, meter: &Meter) -> Self {
        let (odds, mut least, mut most) = (odds_of_a_mine(clues), 0, 0);
        let mut chances = vec![Chance::Safe; frontier.groups.len()];
        for graph in graphs {
            let mines = graph.distribution().mines();
            (least, most) = (least + mines.start, most + mines.end - 1);
            graph.write_chances(Weight::powers(odds, mines.len()), &mut chances, meter).await;
        }
        let groups = frontier.groups.iter().zip(chances);
        let cells = groups.flat_map(|(group, chance)| group.cell_ids.iter().map(move |&cell_id| (cell_id, chance)));
        Self { chances: cells.collect(), mines: least..=most }
    }

    pub(super) fn chance(&self, cell_id: CellId) -> Option<Chance> {
        self.chances.iter().find(|(own, _)| *own == cell_id).map(|&(_, chance)| chance)
    }

    /// The fewest and the most mines among some `cells`, which include all of the excerpt's and touch no other number.
    fn mines_among(&self, cells: usize) -> RangeInclusive<usize> {
        *self.mines.start()..=self.mines.end() + cells - self.chances.len()
    }
}

/// Groups the cells of these numbers, and builds the graph of each part. Returns `None` past the `budget`.
async fn graphs_of(
    clues: &Clues,
    numbers: &[CellId],
    budget: u64,
    meter: &Meter,
) -> Result<Option<(Frontier, Vec<LayoutGraph>)>, Contradiction> {
    let frontier = Frontier::excerpt(clues, numbers, meter).await;
    let parts = frontier.parts(meter).await;
    let graphs = count_parts(clues, &frontier, &parts, meter.spent() + budget, meter).await?;
    Ok((graphs.len() == parts.len()).then_some((frontier, graphs)))
}

/// The odds of a mine in an unknown cell, judging by the mine total alone.
pub(super) fn odds_of_a_mine(clues: &Clues) -> f64 {
    if !clues.is_total_a_clue() {
        return USUAL_ODDS;
    }
    let mines = clues.mines_left();
    bounded(mines as f64 / clues.unknown_cells().saturating_sub(mines).max(1) as f64)
}

/// Lists the `starts` and the numbers that shared cells link to them, nearest first, up to `most` in all.
pub(super) fn linked_numbers(clues: &Clues, starts: &[CellId], most: usize) -> Vec<CellId> {
    let mut numbers = starts.to_vec();
    let mut seen: BTreeSet<CellId> = starts.iter().copied().collect();
    let mut visited = 0;
    while numbers.len() < most
        && let Some(&number) = numbers.get(visited)
    {
        let linked = clues.unknown_around(number).flat_map(|cell_id| clues.clues_around(cell_id));
        numbers.extend(linked.filter(|&linked| seen.insert(linked)));
        visited += 1;
    }
    numbers.truncate(most);
    numbers
}

/// Finds the least and the greatest mine total that fit a position's numbers, or `None` if counting is too hard.
pub(crate) async fn fitting_totals(
    position: &VisibleBoard,
    meter: &Meter,
) -> Result<Option<RangeInclusive<u32>>, Contradiction> {
    let mut clues = Clues::read_unpropagated(position, meter).await?;
    clues.propagate_numbers(|_| {}, meter).await?;
    let numbers: Vec<CellId> = clues.cell_ids().filter(|&cell_id| clues.is_clue(cell_id)).collect();
    let excerpt = Excerpt::count(&clues, &numbers, COUNTING_BUDGET, meter).await?;
    let total = |unproved: &usize| (unproved + clues.proved_mines()) as u32;
    let unproved = excerpt.map(|excerpt| excerpt.mines_among(clues.unknown_cells()));
    Ok(unproved.map(|mines| total(mines.start())..=total(mines.end())))
}
