//! Spawns the cell entities, finds them by column and row, and lets the rules read and write them.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Cover, Grid, Seen, Size, Surroundings};

use super::components::{AdjacentCount, CellState, Content, Position};

const INDEXED: &str = "the index holds only cells";

/// The entity of each cell, row by row.
#[derive(Resource, Default)]
pub(super) struct CellIndex {
    columns: usize,
    entities: Vec<Entity>,
}

impl CellIndex {
    #[inline]
    fn entity(&self, cell: Cell) -> Entity {
        self.entities[usize::from(cell.row) * self.columns + usize::from(cell.column)]
    }
}

/// Makes the cells those of a fresh board. Entities are reused, since despawning is the slowest part.
pub(super) fn reset_cells(world: &mut World, size: Size) {
    let mut entities = std::mem::take(&mut world.resource_mut::<CellIndex>().entities);
    // The last goes first, so that no entity has to move into a gap.
    for spare in entities.drain(size.area().min(entities.len())..).rev() {
        world.despawn(spare);
    }
    let mut positions = size.cells().map(Position);
    let mut cells = world.query::<(&mut Position, &mut Content, &mut CellState, &mut AdjacentCount)>();
    let mut cells = cells.query_mut(world);
    for (&entity, fresh) in entities.iter().zip(&mut positions) {
        let (mut position, mut content, mut state, mut adjacent) = cells.get_mut(entity).expect(INDEXED);
        (*position, *content, *state, *adjacent) = (fresh, default(), default(), default());
    }
    let components = |position| (position, Content::default(), CellState::default(), AdjacentCount::default());
    entities.extend(world.spawn_batch(positions.map(components).collect::<Vec<_>>()));
    world.insert_resource(CellIndex { columns: size.columns().into(), entities });
}

/// Reads the cells.
#[derive(SystemParam)]
pub(crate) struct CellQuery<'w, 's> {
    index: Res<'w, CellIndex>,
    cells: Query<'w, 's, (&'static Position, &'static CellState, &'static Content, &'static AdjacentCount)>,
}

impl CellQuery<'_, '_> {
    /// The cell's other three components, including the hidden mine.
    pub(crate) fn components(&self, cell: Cell) -> (&CellState, &Content, &AdjacentCount) {
        let (_, state, content, adjacent) = self.cells.get(self.index.entity(cell)).expect(INDEXED);
        (state, content, adjacent)
    }

    pub(crate) fn cover(&self, cell: Cell) -> Cover {
        self.components(cell).0.0
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.cover(cell) == Cover::Open
    }

    /// What lies around the cell, if it shows a number.
    pub(crate) fn surroundings(&self, cell: Cell, size: Size) -> Option<Surroundings> {
        Some(Surroundings::new(self.number(cell)?, size.neighbours(cell).map(|near| self.cover(near))))
    }

    /// The number that the cell shows, if it is open and safe.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        match self.components(cell) {
            (CellState(Cover::Open), Content::Safe, count) => Some(count.0),
            _ => None,
        }
    }

    /// The numbers and flags that the player sees, for the solver. A mine that was hit counts as covered.
    pub(crate) fn as_seen(&self, size: Size) -> minefield::VisibleBoard {
        let mut seen = minefield::VisibleBoard::new(size);
        for (&Position(cell), state, content, count) in &self.cells {
            seen.set(cell, seen_of(state, content, count));
        }
        seen
    }

    pub(crate) fn seen(&self, cell: Cell) -> Seen {
        let (state, content, count) = self.components(cell);
        seen_of(state, content, count)
    }
}

fn seen_of(state: &CellState, content: &Content, count: &AdjacentCount) -> Seen {
    match (state.0, content) {
        (Cover::Open, Content::Safe) => Seen::Number(count.0),
        (Cover::Flag, _) => Seen::Flag,
        _ => Seen::Covered,
    }
}

/// The cell entities as a [`Grid`], which is all that the rules and the flood fill know of them.
#[derive(SystemParam)]
pub(crate) struct CellGrid<'w, 's> {
    index: Res<'w, CellIndex>,
    contents: Query<'w, 's, &'static mut Content>,
    states: Query<'w, 's, &'static mut CellState>,
    counts: Query<'w, 's, &'static mut AdjacentCount>,
}

// The methods are inlined because a flood fill calls them millions of times.
impl Grid for CellGrid<'_, '_> {
    #[inline]
    fn cover(&self, cell: Cell) -> Cover {
        self.states.get(self.index.entity(cell)).expect(INDEXED).0
    }

    #[inline]
    fn is_mine(&self, cell: Cell) -> bool {
        *self.contents.get(self.index.entity(cell)).expect(INDEXED) == Content::Mine
    }

    #[inline]
    fn adjacent(&self, cell: Cell) -> u8 {
        self.counts.get(self.index.entity(cell)).expect(INDEXED).0
    }

    #[inline]
    fn set_cover(&mut self, cell: Cell, cover: Cover) {
        self.states.get_mut(self.index.entity(cell)).expect(INDEXED).0 = cover;
    }

    #[inline]
    fn set_mine(&mut self, cell: Cell) {
        *self.contents.get_mut(self.index.entity(cell)).expect(INDEXED) = Content::Mine;
    }

    #[inline]
    fn set_adjacent(&mut self, cell: Cell, mines: u8) {
        self.counts.get_mut(self.index.entity(cell)).expect(INDEXED).0 = mines;
    }

    fn remove_mine(&mut self, cell: Cell) {
        *self.contents.get_mut(self.index.entity(cell)).expect(INDEXED) = Content::Safe;
    }
}
