//! Counts the layouts of one part of the frontier, a group at a time.
//!
//! Partial layouts that leave the same needs can be completed in the same ways, so they merge into one node of a
//! layered graph. A forward pass counts the ways to reach each node, and a backward pass the ways to go on from it.

use std::ops::Range;

use rand::rngs::ChaCha8Rng;

use super::{
    chance::{Chance, MineShare},
    distribution::{Distribution, add_scaled, dot},
    sway::{Flows, Shift, Stirrer, Sway},
    visit_order::{Needs, TooWide, Visit, VisitOrder},
    weight::Weight,
};
use crate::{board::MAX_NEIGHBOURS, job::Meter};

// A layer is sorted and allocated in one go, so its size bounds a slice of work.
const MAX_NODES: usize = 50_000;
const MAX_WEIGHTS: usize = 500_000;

/// Why a part was not counted.
pub(super) enum CountError {
    /// Counting would take too much work or memory.
    TooHard,
    /// No layout meets the numbers of this group and those before it.
    Conflict { group: u32 },
}

impl From<TooWide> for CountError {
    fn from(_: TooWide) -> Self {
        Self::TooHard
    }
}

pub(super) struct LayoutGraph {
    /// The layer before the first visit, and one after each visit.
    layers: Vec<Layer>,
    /// The fewest mines of any layout.
    least: usize,
}

/// How many mines one group has in a drawn layout.
pub(super) struct GroupMines {
    pub(super) group: u32,
    pub(super) mines: u8,
}

#[derive(Default)]
struct Layer {
    group: u32,
    cells: usize,
    /// The edges that lead here from the previous layer.
    edges: Vec<Edge>,
    /// The ways to reach each node with each number of mines.
    ways: Vec<Weight>,
}

#[derive(Clone, Copy)]
struct Node {
    needs: Needs,
    /// The fewest mines that the node is reached with.
    least: u32,
    span: WeightRange,
}

/// The range of [`Layer::ways`] that belongs to one node.
#[derive(Clone, Copy)]
struct WeightRange {
    start: u32,
    len: u32,
}

impl WeightRange {
    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// One choice of how many mines a layer's group holds.
struct Edge {
    from: WeightRange,
    /// The index in [`Layer::ways`] that the first weight of `from` is added to.
    onto: u32,
    mines: u8,
}

/// An edge whose end node does not exist yet.
struct PendingEdge {
    needs: Needs,
    least: u32,
    from: WeightRange,
    mines: u8,
}

impl LayoutGraph {
    /// Builds the graph of the part that `order` has started on, unless the meter passes `limit` first.
    pub(super) async fn build(order: &mut VisitOrder<'_>, limit: u64, meter: &Meter) -> Result<Self, CountError> {
        let mut layers = vec![Layer { ways: vec![Weight::ONE], ..Layer::default() }];
        let least = Self::extend(&mut layers, order, limit, meter).await;
        // Freeing a great deal of memory takes time too, so it is done in slices.
        while least.is_err()
            && let Some(layer) = layers.pop()
        {
            meter.spend(layer.ways.len() as u64 / 8).await;
        }
        Ok(Self { layers, least: least? })
    }

    /// Adds a layer for each visit, and returns the fewest mines that reach the end.
    async fn extend(
        layers: &mut Vec<Layer>,
        order: &mut VisitOrder<'_>,
        limit: u64,
        meter: &Meter,
    ) -> Result<usize, CountError> {
        let mut nodes = vec![Node { needs: 0, least: 0, span: WeightRange { start: 0, len: 1 } }];
        let mut pending_edges = Vec::new();
        while let Some(visit) = order.next_visit()? {
            pending_edges.clear();
            for node in nodes.drain(..) {
                pending_edges.extend(visit.choices(node.needs).map(|mines| node.take_edge(&visit, mines)));
                meter.spend(2).await;
            }
            if pending_edges.is_empty() {
                return Err(CountError::Conflict { group: visit.group });
            }
            pending_edges.sort_by_key(|pending| pending.needs);
            let mut layer = Layer::new(&visit, pending_edges.len());
            for alike in pending_edges.chunk_by(|a, b| a.needs == b.needs) {
                let node = layer.merge(alike, &layers[layers.len() - 1]);
                nodes.push(node);
                meter.spend(alike.len() as u64 * u64::from(2 + node.span.len / 2)).await;
                if meter.spent() > limit || nodes.len() > MAX_NODES || layer.ways.len() > MAX_WEIGHTS {
                    return Err(CountError::TooHard);
                }
            }
            layers.push(layer);
        }
        // Every number is met at the end, so the last layer is one node.
        Ok(nodes[0].least as usize)
    }

    /// The number of the part's layouts for each mine count.
    pub(super) fn distribution(&self) -> Distribution {
        Distribution { least: self.least, weights: self.layers[self.layers.len() - 1].ways.clone() }
    }

    /// Draws the mines of each group, for a layout whose count of mines has this place in the part's distribution.
    pub(super) fn draw(&self, mut place: usize, rng: &mut ChaCha8Rng) -> Vec<GroupMines> {
        let step_back = |layers: &[Layer]| {
            let (earlier, layer) = (&layers[0], &layers[1]);
            let source = |edge: &Edge| edge.from.range().nth(place.checked_sub(edge.onto as usize)?);
            let ways = |edge: &Edge| {
                source(edge).map_or(Weight::ZERO, |source| earlier.ways[source] * arrangements(layer.cells, edge.mines))
            };
            let edge = &layer.edges[Weight::pick(layer.edges.iter().map(ways), rng)];
            place = source(edge).expect("an edge with a weight leads to this place");
            GroupMines { group: layer.group, mines: edge.mines }
        };
        self.layers.windows(2).rev().map(step_back).collect()
    }

    /// Sets the chances of the part's groups, given the weight (`worth`) that the rest of the board gives each mine
    /// count.
    pub(super) async fn write_chances(mut self, mut worth: Vec<Weight>, chances: &mut [Chance], meter: &Meter) {
        let mut earlier_worth = Vec::new();
        while let Some(layer) = self.layers.pop()
            && let Some(earlier) = self.layers.last()
        {
            earlier_worth.clear();
            earlier_worth.resize(earlier.ways.len(), Weight::ZERO);
            let mut share = MineShare::EMPTY;
            for &Edge { from, onto, mines } in &layer.edges {
                let onwards = &worth[onto as usize..];
                let factor = arrangements(layer.cells, mines);
                add_scaled(&mut earlier_worth[from.range()], onwards, factor);
                share.add(dot(&earlier.ways[from.range()], onwards) * factor, mines.into(), layer.cells);
                meter.spend(u64::from(1 + from.len / 2)).await;
            }
            chances[layer.group as usize] = share.chance();
            std::mem::swap(&mut worth, &mut earlier_worth);
        }
    }

    /// Sets the sways of each group's cells, given the `flows` through the part's mine counts.
    pub(super) async fn write_sways(
        &self,
        mut flows: Flows,
        by_group: &mut [Vec<Sway>],
        stirrer: &mut Stirrer,
        meter: &Meter,
    ) {
        for layers in self.layers.windows(2).rev() {
            let (earlier, layer) = (&layers[0], &layers[1]);
            let shifts: Vec<Shift> = layer.edges.iter().map(Edge::shift).collect();
            let back = stirrer.hand_back(flows, &shifts, &earlier.ways, meter).await;
            by_group[layer.group as usize] = stirrer.spread(&back.by_choice, layer.cells);
            flows = back.earlier;
            meter.spend(5).await;
        }
    }
}

impl Edge {
    fn shift(&self) -> Shift {
        Shift { from: self.from.range(), onto: self.onto as usize, choice: self.mines.into() }
    }
}

impl Node {
    fn take_edge(&self, visit: &Visit, mines: u8) -> PendingEdge {
        PendingEdge {
            needs: visit.after(self.needs, mines),
            least: self.least + u32::from(mines),
            from: self.span,
            mines,
        }
    }
}

impl Layer {
    fn new(visit: &Visit, edges: usize) -> Self {
        Self {
            group: visit.group,
            cells: visit.cells,
            edges: Vec::with_capacity(edges),
            ways: Vec::with_capacity(edges),
        }
    }

    /// Adds the node that the pending edges all lead to.
    fn merge(&mut self, pending_edges: &[PendingEdge], earlier: &Self) -> Node {
        let least = pending_edges.iter().map(|pending| pending.least).fold(u32::MAX, u32::min);
        let end = pending_edges.iter().map(|pending| pending.least + pending.from.len).fold(0, u32::max);
        let span = WeightRange { start: self.ways.len() as u32, len: end - least };
        self.ways.resize(span.range().end, Weight::ZERO);
        for pending in pending_edges {
            let edge = Edge { from: pending.from, onto: span.start + pending.least - least, mines: pending.mines };
            let factor = arrangements(self.cells, edge.mines);
            add_scaled(&mut self.ways[edge.onto as usize..], &earlier.ways[edge.from.range()], factor);
            self.edges.push(edge);
        }
        Node { needs: pending_edges[0].needs, least, span }
    }
}

/// Does the same as [`Weight::choose`], but faster, for the few cells of one group.
fn arrangements(cells: usize, mines: u8) -> Weight {
    const FACTORIALS: [u32; MAX_NEIGHBOURS + 1] =
        [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880, 3_628_800, 39_916_800, 479_001_600];
    let mines = usize::from(mines);
    Weight::ONE * f64::from(FACTORIALS[cells] / (FACTORIALS[mines] * FACTORIALS[cells - mines]))
}
