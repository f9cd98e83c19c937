//! States the choice of chords without its geometry, as candidates and the items that their chords touch.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::{
    Cell, Layout, Size,
    board::{MAX_BLOCK, count_in_blocks},
    job::Meter,
    metrics::connected_groups::ConnectedGroups,
};

/// The whole rows of a board in which chords are chosen.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub size: Size,
    pub top: u16,
    /// The first row below the area.
    pub bottom: u16,
}

impl Area {
    pub(super) fn whole(size: Size) -> Self {
        Self { size, top: 0, bottom: size.rows() }
    }

    pub(super) fn indices(self) -> Range<usize> {
        self.size.index(Cell::new(0, self.top))..self.size.index(Cell::new(0, self.bottom))
    }
}

/// What it means for a chord to touch an item. Lone numbers and hubs are together called units.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ItemRole {
    /// The item is a mine, and the first chord beside it pays for its flag.
    Mine,
    /// The item is a number that nothing else opens, and the first chord on or beside it saves its click.
    Lone,
    /// The item is a connected group of zeros and settled chords. The first chord beside it saves its click, and all
    /// chords beside it are connected.
    Hub,
    /// The item is a number that a hub opens, or a mine that has its flag. Touching it changes no count.
    Settled,
}

/// What each cell of a board is, given the chords that are settled.
pub(super) struct CellKinds<'a> {
    layout: &'a Layout,
    hubs: Vec<Option<u32>>,
    hub_count: usize,
    /// For each cell, how many cells of hubs are in its block.
    hub_cells_near: Vec<u8>,
}

impl<'a> CellKinds<'a> {
    pub(super) async fn of(layout: &'a Layout, chorded: &[bool], meter: &Meter) -> Self {
        let (size, mut members) = (layout.size(), layout.zeros());
        members.iter_mut().zip(chorded).for_each(|(is_member, is_chorded)| *is_member |= is_chorded);
        let groups = ConnectedGroups::of(size, &members);
        meter.spend(size.area() as u64 / 4).await;
        let (hubs, hub_cells_near) = (groups.labels(), count_in_blocks(size, &members));
        meter.spend(size.area() as u64 / 4).await;
        Self { layout, hubs, hub_count: groups.count() as usize, hub_cells_near }
    }

    fn kind(&self, index: usize) -> ItemRole {
        match (self.hubs[index], self.hub_cells_near[index], self.layout.mined()[index]) {
            (Some(_), ..) => ItemRole::Hub,
            (None, 0, true) => ItemRole::Mine,
            (None, 0, false) => ItemRole::Lone,
            _ => ItemRole::Settled,
        }
    }
}

/// A cell or a hub that a chord can touch.
pub(super) struct Item {
    pub kind: ItemRole,
    /// The candidate on this cell, unless there is none or it has been removed.
    pub candidate: Option<usize>,
    /// How many kept candidates touch the item.
    pub toucher_count: u32,
    /// Those candidates. A hub, which can have thousands, lists none.
    pub touchers: ArrayVec<usize, MAX_BLOCK>,
}

/// A number that may be chorded.
pub(super) struct CandidateChord {
    pub cell: Cell,
    /// The item on its cell.
    pub own: usize,
    /// The items in its block, each once.
    pub items: ArrayVec<usize, MAX_BLOCK>,
    /// Those of its items that are hubs.
    pub hubs: ArrayVec<usize, MAX_BLOCK>,
}

impl CandidateChord {
    pub(super) fn shares_hub(&self, other: &Self) -> bool {
        self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }
}

/// The candidates of an area and their items, which refer to each other by index.
pub(super) struct Problem {
    size: Size,
    pub candidates: Vec<CandidateChord>,
    pub items: Vec<Item>,
}

impl Problem {
    pub(super) async fn of(cell_kinds: &CellKinds<'_>, area: Area, meter: &Meter) -> Self {
        let size = area.size;
        let (mut candidates, mut items) = (Vec::new(), Vec::new());
        // This holds 1 more than the item of each cell and then of each hub, or 0 while it has none.
        let mut known = vec![0_u32; size.area() + cell_kinds.hub_count];
        for row in area.top..area.bottom {
            for cell in (0..size.columns()).map(|column| Cell::new(column, row)) {
                if cell_kinds.layout.is_mine(cell) || cell_kinds.hubs[size.index(cell)].is_some() {
                    continue;
                }
                let mut candidate = CandidateChord { cell, own: 0, items: ArrayVec::new(), hubs: ArrayVec::new() };
                for near in size.block(cell) {
                    let index = size.index(near);
                    let entry = &mut known[cell_kinds.hubs[index].map_or(index, |hub| size.area() + hub as usize)];
                    if *entry == 0 {
                        let kind = cell_kinds.kind(index);
                        items.push(Item { kind, candidate: None, toucher_count: 0, touchers: ArrayVec::new() });
                        *entry = items.len() as u32;
                    }
                    let item = *entry as usize - 1;
                    if near == cell {
                        (candidate.own, items[item].candidate) = (item, Some(candidates.len()));
                    }
                    if !candidate.items.contains(&item) {
                        candidate.items.push(item);
                        items[item].toucher_count += 1;
                        match items[item].kind {
                            ItemRole::Hub => candidate.hubs.push(item),
                            _ => items[item].touchers.push(candidates.len()),
                        }
                    }
                }
                candidates.push(candidate);
                meter.spend(8).await;
            }
            meter.spend(u64::from(size.columns()) / 8).await;
        }
        Self { size, candidates, items }
    }

    /// Whether two candidates are connected whenever both are chorded.
    pub(super) fn are_joined(&self, one: &CandidateChord, other: &CandidateChord) -> bool {
        self.size.touches(one.cell, other.cell) || one.shares_hub(other)
    }

    /// Rules out the candidate's chord.
    pub(super) fn remove(&mut self, index: usize) {
        let candidate = &self.candidates[index];
        self.items[candidate.own].candidate = None;
        for &item in &candidate.items {
            self.items[item].toucher_count -= 1;
            self.items[item].touchers.retain(|other| *other != index);
        }
    }

    /// Whether the candidate has not been removed.
    pub(super) fn is_kept(&self, candidate: usize) -> bool {
        self.items[self.candidates[candidate].own].candidate.is_some()
    }

    /// The kept candidate on the item, if touching it is all that connects it to `from`.
    pub(super) fn link(&self, from: &CandidateChord, item: usize) -> Option<usize> {
        self.items[item].candidate.filter(|&other| item != from.own && !self.candidates[other].shares_hub(from))
    }
}
