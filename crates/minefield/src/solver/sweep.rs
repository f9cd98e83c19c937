//! Counts the layouts of one part of the frontier, a group at a time.
//!
//! Partial layouts that leave the same needs have the same futures, so they merge into one node of a layered graph.
//! A pass forwards counts the ways to each node, and a pass backwards the ways on from it.

use std::ops::Range;

use super::{
    chance::{Chance, Split},
    route::{Needs, Route, Step, TooWide},
    tally::{Tally, add_scaled, dot},
    weight::Weight,
};
use crate::job::Meter;

// A layer is sorted and allocated in one go, so its size bounds a slice of work.
const MOST_NODES: usize = 50_000;
const MOST_WEIGHTS: usize = 500_000;

/// Why a part was not counted.
pub(super) enum Stop {
    TooHard,
    /// No layout meets the numbers of this group and those before it.
    Conflict {
        group: u32,
    },
}

impl From<TooWide> for Stop {
    fn from(_: TooWide) -> Self {
        Self::TooHard
    }
}

pub(super) struct Sweep {
    /// The layer before the first step, and one after each.
    layers: Vec<Layer>,
    /// The fewest mines of any layout.
    least: usize,
}

#[derive(Default)]
struct Layer {
    group: u32,
    cells: usize,
    /// From the layer before.
    edges: Vec<Edge>,
    /// The ways to reach each node with each number of mines.
    ways: Vec<Weight>,
}

#[derive(Clone, Copy)]
struct Node {
    needs: Needs,
    /// The fewest mines that it is reached with.
    least: u32,
    span: Span,
}

/// A node's place in [`Layer::ways`].
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    len: u32,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// A number of mines in a layer's group.
struct Edge {
    from: Span,
    /// Where in [`Layer::ways`] the first weight of `from` leads.
    onto: u32,
    mines: u8,
}

/// An edge whose end has no node yet.
struct Arrival {
    needs: Needs,
    least: u32,
    from: Span,
    mines: u8,
}

impl Sweep {
    /// Follows the route to the end of its part, unless the meter passes `limit` first.
    pub(super) async fn run(route: &mut Route<'_>, limit: u64, meter: &Meter) -> Result<Self, Stop> {
        let mut layers = vec![Layer { ways: vec![Weight::ONE], ..Layer::default() }];
        let least = Self::extend(&mut layers, route, limit, meter).await;
        // Freeing a great deal of memory is work too.
        while least.is_err()
            && let Some(layer) = layers.pop()
        {
            meter.spend(layer.ways.len() as u64 / 8).await;
        }
        Ok(Self { layers, least: least? })
    }

    /// Adds a layer for each step, and returns the fewest mines that reach the end.
    async fn extend(layers: &mut Vec<Layer>, route: &mut Route<'_>, limit: u64, meter: &Meter) -> Result<usize, Stop> {
        let mut nodes = vec![Node { needs: 0, least: 0, span: Span { start: 0, len: 1 } }];
        let mut arrivals = Vec::new();
        while let Some(step) = route.step()? {
            arrivals.clear();
            for node in nodes.drain(..) {
                arrivals.extend(step.choices(node.needs).map(|mines| node.leave(&step, mines)));
                meter.spend(2).await;
            }
            if arrivals.is_empty() {
                return Err(Stop::Conflict { group: step.group });
            }
            arrivals.sort_by_key(|arrival| arrival.needs);
            let mut layer = Layer::new(&step, arrivals.len());
            for alike in arrivals.chunk_by(|a, b| a.needs == b.needs) {
                let node = layer.merge(alike, &layers[layers.len() - 1]);
                nodes.push(node);
                meter.spend(alike.len() as u64 * u64::from(2 + node.span.len / 2)).await;
                if meter.spent() > limit || nodes.len() > MOST_NODES || layer.ways.len() > MOST_WEIGHTS {
                    return Err(Stop::TooHard);
                }
            }
            layers.push(layer);
        }
        // Every number is met at the end, so the last layer is one node.
        Ok(nodes[0].least as usize)
    }

    /// The part's layouts by their mines.
    pub(super) fn tally(&self) -> Tally {
        Tally { least: self.least, weights: self.layers[self.layers.len() - 1].ways.clone() }
    }

    /// Sets the chances of the part's groups, given what each mine count of its tally is `worth`.
    pub(super) async fn share_out(mut self, mut worth: Vec<Weight>, chances: &mut [Chance], meter: &Meter) {
        let mut earlier_worth = Vec::new();
        while let Some(layer) = self.layers.pop()
            && let Some(earlier) = self.layers.last()
        {
            earlier_worth.clear();
            earlier_worth.resize(earlier.ways.len(), Weight::ZERO);
            let mut split = Split::EMPTY;
            for &Edge { from, onto, mines } in &layer.edges {
                let onwards = &worth[onto as usize..];
                let factor = arrangements(layer.cells, mines);
                add_scaled(&mut earlier_worth[from.range()], onwards, factor);
                split.add(dot(&earlier.ways[from.range()], onwards) * factor, mines.into(), layer.cells);
                meter.spend(u64::from(1 + from.len / 2)).await;
            }
            chances[layer.group as usize] = split.chance();
            std::mem::swap(&mut worth, &mut earlier_worth);
        }
    }
}

impl Node {
    fn leave(&self, step: &Step, mines: u8) -> Arrival {
        Arrival { needs: step.after(self.needs, mines), least: self.least + u32::from(mines), from: self.span, mines }
    }
}

impl Layer {
    fn new(step: &Step, edges: usize) -> Self {
        Self { group: step.group, cells: step.cells, edges: Vec::with_capacity(edges), ways: Vec::with_capacity(edges) }
    }

    /// Adds the node that the arrivals share.
    fn merge(&mut self, arrivals: &[Arrival], earlier: &Self) -> Node {
        let least = arrivals.iter().map(|arrival| arrival.least).fold(u32::MAX, u32::min);
        let end = arrivals.iter().map(|arrival| arrival.least + arrival.from.len).fold(0, u32::max);
        let span = Span { start: self.ways.len() as u32, len: end - least };
        self.ways.resize(span.range().end, Weight::ZERO);
        for arrival in arrivals {
            let edge = Edge { from: arrival.from, onto: span.start + arrival.least - least, mines: arrival.mines };
            let factor = arrangements(self.cells, edge.mines);
            add_scaled(&mut self.ways[edge.onto as usize..], &earlier.ways[edge.from.range()], factor);
            self.edges.push(edge);
        }
        Node { needs: arrivals[0].needs, least, span }
    }
}

/// [`Weight::choose`] for the cells of one group.
fn arrangements(cells: usize, mines: u8) -> Weight {
    const FACTORIALS: [u32; 9] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];
    let mines = usize::from(mines);
    Weight::ONE * f64::from(FACTORIALS[cells] / (FACTORIALS[mines] * FACTORIALS[cells - mines]))
}
