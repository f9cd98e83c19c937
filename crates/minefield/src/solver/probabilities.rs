//! Computes the chances of all unknown cells, by joining the frontier's parts and the interior under the mine total.

use rand::rngs::ChaCha8Rng;

use super::{
    Contradiction,
    chance::{Chance, MineShare},
    clues::{CellId, Clues},
    distribution::{Distribution, dot},
    estimate::{Estimate, estimate},
    frontier::Frontier,
    layout_graph::{CountError, LayoutGraph},
    sway::{Flows, Shift, Stirrer},
    visit_order::VisitOrder,
    weight::Weight,
};
use crate::job::Meter;

/// The units of work that counting may take before it gives way to an estimate.
pub(crate) const COUNTING_BUDGET: u64 = 20_000_000;

#[derive(Clone, Debug)]
pub(super) struct Probabilities {
    pub(super) frontier: Frontier,
    /// The chance of a cell in each group.
    pub(super) groups: Vec<Chance>,
    /// The chance of a cell that touches no number.
    pub(super) interior: Chance,
    /// How many layouts fit, or `None` if the chances are estimates.
    pub(super) layouts: Option<Weight>,
}

impl Probabilities {
    /// Counts the layouts, or estimates if that takes more than `budget` or the total is no clue. The clues must have
    /// been propagated.
    pub(super) async fn of(clues: &Clues, budget: u64, meter: &Meter) -> Result<Self, Contradiction> {
        match Self::count(clues, budget, meter).await? {
            Counted::Whole(probabilities) => Ok(probabilities),
            Counted::Partly { frontier, graphs } => {
                let mines = clues.is_total_a_clue().then(|| clues.mines_left());
                let Estimate { groups, interior } = estimate(&frontier, graphs, mines, meter).await;
                Ok(Self { frontier, groups, interior, layouts: None })
            }
        }
    }

    /// Does the same as [`Probabilities::of`], but returns `None` in place of an estimate.
    pub(super) async fn exact(clues: &Clues, budget: u64, meter: &Meter) -> Result<Option<Self>, Contradiction> {
        if !clues.is_total_a_clue() {
            return Ok(None);
        }
        Ok(match Self::count(clues, budget, meter).await? {
            Counted::Whole(probabilities) => Some(probabilities),
            Counted::Partly { .. } => None,
        })
    }

    async fn count(clues: &Clues, budget: u64, meter: &Meter) -> Result<Counted, Contradiction> {
        let frontier = Frontier::of(clues, meter).await;
        let parts = frontier.parts(meter).await;
        let limit = meter.spent() + budget;
        let graphs = count_parts(clues, &frontier, &parts, limit, meter).await?;
        if graphs.len() == parts.len()
            && clues.is_total_a_clue()
            && let Some(joined_parts) = JoinedParts::join(&graphs, limit, meter).await
        {
            return Ok(Counted::Whole(joined_parts.resolve(frontier, graphs, clues.mines_left(), meter).await?));
        }
        Ok(Counted::Partly { frontier, graphs })
    }

    /// The chance of a cell, which must be unknown.
    pub(super) fn chance(&self, cell_id: CellId) -> Chance {
        self.frontier.group_of[cell_id as usize].map_or(self.interior, |group| self.groups[group as usize])
    }
}

/// How far counting came within its budget.
enum Counted {
    Whole(Probabilities),
    Partly { frontier: Frontier, graphs: Vec<LayoutGraph> },
}

/// Builds the graph of each part, until the meter passes `limit`. A part that is too hard is left out.
pub(super) async fn count_parts(
    clues: &Clues,
    frontier: &Frontier,
    parts: &[Vec<u32>],
    limit: u64,
    meter: &Meter,
) -> Result<Vec<LayoutGraph>, Contradiction> {
    let mut order = VisitOrder::new(frontier);
    let mut graphs = Vec::with_capacity(parts.len());
    for part in parts.iter().take_while(|_| meter.spent() <= limit) {
        order.start_at(part[part.len() - 1]);
        meter.spend(50).await;
        match LayoutGraph::build(&mut order, limit, meter).await {
            Ok(graph) => graphs.push(graph),
            Err(CountError::TooHard) => {}
            Err(CountError::Conflict { group }) => {
                let number = frontier.groups[group as usize].numbers[0];
                return Err(Contradiction::Conflict(clues.cell(frontier.numbers[number as usize].cell_id)));
            }
        }
    }
    Ok(graphs)
}

/// The parts of the frontier, joined one after another.
pub(super) struct JoinedParts {
    parts: Vec<JoinedPart>,
    /// The layouts of the whole frontier.
    whole: Distribution,
}

struct JoinedPart {
    own: Distribution,
    /// The layouts of all earlier parts together.
    earlier: Distribution,
}

/// A flow through the layouts that have the mine total.
pub(super) struct JoinedFlows {
    /// For each part, the flow through each place in its distribution.
    pub(super) parts: Vec<Flows>,
    /// The flow through each count of mines in the interior, from none up.
    pub(super) interior: Flows,
}

impl JoinedParts {
    pub(super) async fn join(graphs: &[LayoutGraph], limit: u64, meter: &Meter) -> Option<Self> {
        let mut parts = Vec::with_capacity(graphs.len());
        let mut whole = Distribution { least: 0, weights: vec![Weight::ONE] };
        for graph in graphs {
            let own = graph.distribution();
            meter.spend((whole.weights.len() * own.weights.len()) as u64).await;
            if meter.spent() > limit {
                return None;
            }
            let joined = whole.join(&own);
            parts.push(JoinedPart { own, earlier: std::mem::replace(&mut whole, joined) });
        }
        Some(Self { parts, whole })
    }

    /// For each mine count of the frontier, its layouts together with those of the interior's `cells`.
    pub(super) fn layouts_with_interior(&self, cells: usize, mines: usize) -> Vec<Weight> {
        self.whole.weights.iter().zip(self.interior_layouts(cells, mines)).map(|(&ways, rest)| ways * rest).collect()
    }

    /// Draws how the frontier's mines are shared between the parts. Each count is given as its place in a distribution.
    pub(super) fn share_out(&self, mut place: usize, rng: &mut ChaCha8Rng) -> Vec<usize> {
        let take_share = |JoinedPart { own, earlier }: &JoinedPart| {
            let rest = |share: usize| place.checked_sub(share).and_then(|rest| earlier.weights.get(rest).copied());
            let ways = own.weights.iter().enumerate().map(|(share, &ways)| ways * rest(share).unwrap_or(Weight::ZERO));
            let share = Weight::pick(ways, rng);
            place -= share;
            share
        };
        let mut shares: Vec<usize> = self.parts.iter().rev().map(take_share).collect();
        shares.reverse();
        shares
    }

    /// Starts a flow through the layouts that have these `mines`, and hands it back to the parts and the interior.
    pub(super) async fn flows(&self, cells: usize, mines: usize, stirrer: &mut Stirrer, meter: &Meter) -> JoinedFlows {
        let mut flows = stirrer.start(&self.layouts_with_interior(cells, mines));
        let mut joined = JoinedFlows { parts: Vec::new(), interior: vec![None; mines + 1] };
        for (used, &flow) in self.whole.mines().zip(&flows).filter(|(_, flow)| flow.is_some()) {
            joined.interior[mines - used] = flow;
        }
        for JoinedPart { own, earlier } in self.parts.iter().rev() {
            let shares = (0..own.weights.len()).filter(|&share| !own.weights[share].is_zero());
            let shifts: Vec<Shift> =
                shares.map(|share| Shift { from: 0..earlier.weights.len(), onto: share, choice: share }).collect();
            let back = stirrer.hand_back(flows, &shifts, &earlier.weights, meter).await;
            joined.parts.push(back.by_choice);
            flows = back.earlier;
        }
        joined.parts.reverse();
        joined
    }

    async fn resolve(
        self,
        frontier: Frontier,
        graphs: Vec<LayoutGraph>,
        mines: usize,
        meter: &Meter,
    ) -> Result<Probabilities, Contradiction> {
        let mut worth = self.interior_layouts(frontier.interior, mines);
        let layouts = dot(&self.whole.weights, &worth);
        if layouts.is_zero() {
            return Err(Contradiction::Total);
        }
        let mut interior = MineShare::EMPTY;
        for ((used, &ways), &worth) in self.whole.mines().zip(&self.whole.weights).zip(&worth) {
            if !worth.is_zero() {
                interior.add(ways * worth, mines - used, frontier.interior);
            }
        }
        let mut groups = vec![Chance::Safe; frontier.groups.len()];
        for (graph, JoinedPart { own, earlier }) in graphs.into_iter().zip(self.parts).rev() {
            graph.write_chances(earlier.sum_out(&worth), &mut groups, meter).await;
            worth = own.sum_out(&worth);
            meter.spend((earlier.weights.len() * own.weights.len()) as u64).await;
        }
        Ok(Probabilities { frontier, groups, interior: interior.chance(), layouts: Some(layouts) })
    }

    /// For each mine count of the frontier, the ways to put the rest of the `mines` into the interior's `cells`.
    fn interior_layouts(&self, cells: usize, mines: usize) -> Vec<Weight> {
        let mut previous = None;
        let layouts = |used: usize| {
            let Some(rest) = mines.checked_sub(used).filter(|&rest| rest <= cells) else { return Weight::ZERO };
            let ways = match previous {
                Some(with_one_more) => with_one_more * ((rest + 1) as f64 / (cells - rest) as f64),
                None => Weight::choose(cells, rest),
            };
            *previous.insert(ways)
        };
        self.whole.mines().map(layouts).collect()
    }
}
