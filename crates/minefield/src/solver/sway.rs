//! Tells whether a set of cells holds as many mines in every layout, without listing the layouts.
//!
//! Each layout is given a random factor, and the factors add up to zero. A cell's sway is the sum of the factors of
//! the layouts in which it is a mine. The sways of a set of cells cancel if its count of mines never changes. If the
//! count does change, they cancel by chance about once in 2⁶⁴ tries, or 2⁶¹ for a count that moves in steps of eight.
//!
//! Layouts are the paths through a layered graph, so the factors are a flow that one backward pass hands along it.

use std::{num::Wrapping, ops::Range};

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::weight::Weight;
use crate::job::Meter;

pub(super) type Sway = Wrapping<u64>;

/// The sway of cells whose count of mines is settled.
pub(super) const SETTLED: Sway = Wrapping(0);

/// The flow through each state of a layer. It is `None` for a state that no layout passes through.
pub(super) type Flows = Vec<Option<Sway>>;

/// One choice of a count of mines, which leads from a run of states to as many states of the next layer.
pub(super) struct Shift {
    pub(super) from: Range<usize>,
    /// The state that the first of `from` leads to.
    pub(super) onto: usize,
    pub(super) choice: usize,
}

/// The flows of a layer, handed back by one step.
pub(super) struct HandedBack {
    /// The flow through each state of the layer before.
    pub(super) earlier: Flows,
    /// The flow through each [`Shift::choice`].
    pub(super) by_choice: Flows,
}

/// The source of the random factors. Its seed is fixed, so that a position always gets the same answer.
pub(super) struct Stirrer(ChaCha8Rng);

impl Stirrer {
    pub(super) fn new() -> Self {
        Self(ChaCha8Rng::seed_from_u64(0))
    }

    /// Starts a flow at the last layer, whose states have these counts of layouts.
    pub(super) fn start(&mut self, layouts: &[Weight]) -> Flows {
        let mut flows: Flows = layouts.iter().map(|ways| (!ways.is_zero()).then(|| self.random())).collect();
        let excess: Sway = flows.iter().flatten().sum();
        if let Some(first) = flows.iter_mut().flatten().next() {
            *first -= excess;
        }
        flows
    }

    /// Splits the flow of each state at random among the ways into it. The layer before has the counts `earlier`.
    pub(super) async fn hand_back(
        &mut self,
        mut flows: Flows,
        shifts: &[Shift],
        earlier: &[Weight],
        meter: &Meter,
    ) -> HandedBack {
        let choices = shifts.iter().map(|shift| shift.choice + 1).max().unwrap_or(0);
        let mut back = HandedBack { earlier: vec![None; earlier.len()], by_choice: vec![None; choices] };
        // Every way in takes a random share, and then the first one takes what is left.
        for takes_the_rest in [false, true] {
            for shift in shifts {
                for (from, flow) in shift.from.clone().zip(&mut flows[shift.onto..]) {
                    let Some(left) = flow.filter(|_| !earlier[from].is_zero()) else { continue };
                    let share = if takes_the_rest { left } else { self.random() };
                    *flow = (!takes_the_rest).then_some(left - share);
                    *back.earlier[from].get_or_insert(SETTLED) += share;
                    *back.by_choice[shift.choice].get_or_insert(SETTLED) += share;
                }
                meter.spend(1 + shift.from.len() as u64 / 4).await;
            }
        }
        back
    }

    /// The sways of some interchangeable `cells`, given the flow through each count of mines among them.
    pub(super) fn spread(&mut self, by_mines: &[Option<Sway>], cells: usize) -> Vec<Sway> {
        let is_ever_mixed = by_mines.iter().take(cells).skip(1).any(Option::is_some);
        if !is_ever_mixed {
            return vec![by_mines.get(cells).copied().flatten().unwrap_or(SETTLED); cells];
        }
        let total: Sway = by_mines.iter().zip(0..).filter_map(|(&flow, mines)| Some(flow? * Wrapping(mines))).sum();
        let mut sways: Vec<Sway> = (1..cells).map(|_| self.random()).collect();
        sways.push(total - sways.iter().sum::<Sway>());
        sways
    }

    fn random(&mut self) -> Sway {
        Wrapping(self.0.next_u64())
    }
}
