//! The chances of all unknown cells: the parts of the frontier and the interior, tied by the mine total.

use super::{
    Contradiction,
    chance::{Chance, Split},
    clues::{Clues, Spot},
    estimate::{Estimate, estimate},
    frontier::Frontier,
    route::Route,
    sweep::{Stop, Sweep},
    tally::{Tally, dot},
    weight::Weight,
};
use crate::job::Meter;

/// The units of work that counting may take before it gives way to an estimate.
pub(super) const BUDGET: u64 = 20_000_000;

#[derive(Clone, Debug)]
pub(super) struct Odds {
    pub(super) frontier: Frontier,
    /// For a cell of each group.
    pub(super) groups: Vec<Chance>,
    /// For a cell that touches no number.
    pub(super) interior: Chance,
    /// How many layouts fit, or `None` if the chances are estimates.
    pub(super) layouts: Option<Weight>,
}

impl Odds {
    /// The clues must be settled.
    pub(super) async fn of(clues: &Clues, budget: u64, meter: &Meter) -> Result<Self, Contradiction> {
        let frontier = Frontier::of(clues, meter).await;
        let parts = frontier.parts(meter).await;
        let limit = meter.spent() + budget;
        let mut route = Route::new(&frontier);
        let mut sweeps = Vec::with_capacity(parts.len());
        for part in parts.iter().take_while(|_| meter.spent() <= limit) {
            route.start_at(part[part.len() - 1]);
            meter.spend(50).await;
            match Sweep::run(&mut route, limit, meter).await {
                Ok(sweep) => sweeps.push(sweep),
                Err(Stop::TooHard) => {}
                Err(Stop::Conflict { group }) => {
                    let number = frontier.groups[group as usize].numbers[0];
                    return Err(Contradiction::Conflict(clues.cell(frontier.numbers[number as usize].spot)));
                }
            }
        }
        if sweeps.len() == parts.len()
            && let Some(chain) = Chain::link(&sweeps, limit, meter).await
        {
            return chain.resolve(frontier, sweeps, clues.mines_left(), meter).await;
        }
        let Estimate { groups, interior } = estimate(&frontier, sweeps, clues.mines_left(), meter).await;
        Ok(Self { frontier, groups, interior, layouts: None })
    }

    /// The cell must be unknown.
    pub(super) fn chance(&self, spot: Spot) -> Chance {
        self.frontier.group_of[spot as usize].map_or(self.interior, |group| self.groups[group as usize])
    }
}

/// The parts, joined one after another.
struct Chain {
    links: Vec<Link>,
    /// The layouts of the whole frontier.
    whole: Tally,
}

struct Link {
    own: Tally,
    /// The layouts of all earlier parts together.
    earlier: Tally,
}

impl Chain {
    async fn link(sweeps: &[Sweep], limit: u64, meter: &Meter) -> Option<Self> {
        let mut links = Vec::with_capacity(sweeps.len());
        let mut whole = Tally { least: 0, weights: vec![Weight::ONE] };
        for sweep in sweeps {
            let own = sweep.tally();
            meter.spend((whole.weights.len() * own.weights.len()) as u64).await;
            if meter.spent() > limit {
                return None;
            }
            let joined = whole.join(&own);
            links.push(Link { own, earlier: std::mem::replace(&mut whole, joined) });
        }
        Some(Self { links, whole })
    }

    async fn resolve(
        self,
        frontier: Frontier,
        sweeps: Vec<Sweep>,
        mines: usize,
        meter: &Meter,
    ) -> Result<Odds, Contradiction> {
        let mut worth = self.interior_layouts(frontier.interior, mines);
        let layouts = dot(&self.whole.weights, &worth);
        if layouts.is_zero() {
            return Err(Contradiction::Total);
        }
        let mut interior = Split::EMPTY;
        for ((used, &ways), &worth) in self.whole.mines().zip(&self.whole.weights).zip(&worth) {
            if !worth.is_zero() {
                interior.add(ways * worth, mines - used, frontier.interior);
            }
        }
        let mut groups = vec![Chance::Safe; frontier.groups.len()];
        for (sweep, Link { own, earlier }) in sweeps.into_iter().zip(self.links).rev() {
            sweep.share_out(earlier.discount(&worth), &mut groups, meter).await;
            worth = own.discount(&worth);
            meter.spend((earlier.weights.len() * own.weights.len()) as u64).await;
        }
        Ok(Odds { frontier, groups, interior: interior.chance(), layouts: Some(layouts) })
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
