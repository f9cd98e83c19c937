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
use crate::work::Meter;

/// A layer is sorted in one go, so this bounds a slice of work.
const MOST_NODES_IN_A_LAYER: usize = 50_000;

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
    layers: Vec<Layer>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The ways to reach each node with each number of mines.
    ways: Vec<Weight>,
}

struct Layer {
    group: u32,
    cells: usize,
    /// The edges into the layer.
    edges: Range<usize>,
    /// The part of [`Sweep::ways`] that belongs to the layer before.
    sources: Range<usize>,
}

#[derive(Clone, Copy)]
struct Node {
    /// The fewest mines that it is reached with.
    least: u32,
    start: u32,
    len: u32,
}

impl Node {
    /// Its place in [`Sweep::ways`].
    fn span(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// A number of mines in a layer's group.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    /// Where in [`Sweep::ways`] the first weight of `from` leads.
    onto: u32,
    mines: u8,
}

/// An edge whose end has no node yet.
struct Arrival {
    needs: Needs,
    from: u32,
    mines: u8,
}

impl Sweep {
    /// Follows the route to the end of its part, unless the meter passes `limit` first.
    pub(super) async fn run(route: &mut Route<'_>, limit: u64, meter: &Meter) -> Result<Self, Stop> {
        let mut sweep = Self {
            layers: Vec::with_capacity(16),
            nodes: Vec::with_capacity(64),
            edges: Vec::with_capacity(64),
            ways: Vec::with_capacity(64),
        };
        sweep.nodes.push(Node { least: 0, start: 0, len: 1 });
        sweep.ways.push(Weight::ONE);
        let mut front: Vec<Needs> = vec![0];
        let mut arrivals = Vec::new();
        while let Some(step) = route.step()? {
            let first_node = sweep.nodes.len() - front.len();
            let first_edge = sweep.edges.len();
            let sources = sweep.nodes[first_node].span().start..sweep.ways.len();
            for (from, needs) in (first_node as u32..).zip(front.drain(..)) {
                arrivals.extend(step.choices(needs).map(|mines| Arrival {
                    needs: step.after(needs, mines),
                    from,
                    mines,
                }));
                meter.spend(2).await;
            }
            arrivals.sort_by_key(|arrival| arrival.needs);
            for alike in arrivals.chunk_by(|a, b| a.needs == b.needs) {
                front.push(alike[0].needs);
                let width = sweep.merge(alike, &step);
                meter.spend((alike.len() * (1 + width)) as u64).await;
                if meter.spent() > limit || front.len() > MOST_NODES_IN_A_LAYER {
                    return Err(Stop::TooHard);
                }
            }
            if front.is_empty() {
                return Err(Stop::Conflict { group: step.group });
            }
            arrivals.clear();
            let edges = first_edge..sweep.edges.len();
            sweep.layers.push(Layer { group: step.group, cells: step.cells, edges, sources });
        }
        Ok(sweep)
    }

    /// Adds the node that the arrivals share, and returns how many mine counts it spans.
    fn merge(&mut self, arrivals: &[Arrival], step: &Step) -> usize {
        let (mut least, mut end) = (u32::MAX, 0);
        for arrival in arrivals {
            let source = self.nodes[arrival.from as usize];
            least = least.min(source.least + u32::from(arrival.mines));
            end = end.max(source.least + u32::from(arrival.mines) + source.len);
        }
        let node = Node { least, start: self.ways.len() as u32, len: end - least };
        self.nodes.push(node);
        self.ways.resize(node.span().end, Weight::ZERO);
        for &Arrival { from, mines, .. } in arrivals {
            let source = self.nodes[from as usize];
            let onto = node.start + source.least + u32::from(mines) - least;
            let (earlier, sums) = self.ways.split_at_mut(onto as usize);
            add_scaled(sums, &earlier[source.span()], arrangements(step.cells, mines));
            self.edges.push(Edge { from, onto, mines });
        }
        node.len as usize
    }

    /// The part's layouts by their mines.
    pub(super) fn tally(&self) -> Tally {
        // Every number is met at the end, so the last layer is one node.
        let last = self.nodes[self.nodes.len() - 1];
        Tally { least: last.least as usize, weights: self.ways[last.span()].to_vec() }
    }

    /// Sets the chances of the part's groups, given what each mine count of its tally is `worth`.
    pub(super) async fn share_out(&self, mut worth: Vec<Weight>, chances: &mut [Chance], meter: &Meter) {
        let mut earlier_worth = Vec::new();
        for layer in self.layers.iter().rev() {
            earlier_worth.clear();
            earlier_worth.resize(layer.sources.len(), Weight::ZERO);
            let mut split = Split::EMPTY;
            for edge in &self.edges[layer.edges.clone()] {
                let source = self.nodes[edge.from as usize].span();
                let onwards = &worth[edge.onto as usize - layer.sources.end..][..source.len()];
                let factor = arrangements(layer.cells, edge.mines);
                add_scaled(&mut earlier_worth[source.start - layer.sources.start..], onwards, factor);
                split.add(dot(&self.ways[source], onwards) * factor, edge.mines.into(), layer.cells);
                meter.spend(1 + onwards.len() as u64 / 2).await;
            }
            chances[layer.group as usize] = split.chance();
            std::mem::swap(&mut worth, &mut earlier_worth);
        }
    }
}

/// [`Weight::choose`] for the cells of one group.
fn arrangements(cells: usize, mines: u8) -> Weight {
    const FACTORIALS: [u32; 9] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];
    let mines = usize::from(mines);
    Weight::ONE * f64::from(FACTORIALS[cells] / (FACTORIALS[mines] * FACTORIALS[cells - mines]))
}
