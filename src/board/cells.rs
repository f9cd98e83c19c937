//! Cells are entities. Their components are the only state of the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Cover, Grid, Seen, Size};

/// Where the cell is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Content, CellState, AdjacentCount)]
pub struct Position(pub Cell);

/// What the cell holds.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    /// No mine, or none yet.
    #[default]
    Safe,
    /// A mine.
    Mine,
}

/// Whether the cell is covered, marked or open.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellState(pub Cover);

/// The mines around the cell, counted once when they are laid.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AdjacentCount(pub u8);

/// Finds a cell's entity.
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
pub(super) fn reset(In(size): In<Size>, world: &mut World) {
    let mut entities = std::mem::take(&mut world.resource_mut::<CellIndex>().entities);
    // From the last, so that no entity has to move into a gap.
    for spare in entities.drain(size.area().min(entities.len())..).rev() {
        world.despawn(spare);
    }
    let mut places = size.cells().map(Position);
    let mut cells = world.query::<(&mut Position, &mut Content, &mut CellState, &mut AdjacentCount)>();
    let mut cells = cells.query_mut(world);
    for (&entity, place) in entities.iter().zip(&mut places) {
        let (mut position, mut content, mut state, mut adjacent) = cells.get_mut(entity).expect(INDEXED);
        (*position, *content, *state, *adjacent) = (place, default(), default(), default());
    }
    let fresh = |place| (place, Content::default(), CellState::default(), AdjacentCount::default());
    entities.extend(world.spawn_batch(places.map(fresh).collect::<Vec<_>>()));
    world.insert_resource(CellIndex { columns: size.columns().into(), entities });
}

/// What the player can see of the cells.
#[derive(SystemParam)]
pub(crate) struct Covers<'w, 's> {
    index: Res<'w, CellIndex>,
    cells: Query<'w, 's, (&'static CellState, &'static Content, &'static AdjacentCount)>,
}

impl Covers<'_, '_> {
    /// They tell what the player cannot see, too.
    pub(crate) fn components(&self, cell: Cell) -> (&CellState, &Content, &AdjacentCount) {
        self.cells.get(self.index.entity(cell)).expect(INDEXED)
    }

    pub(crate) fn cover(&self, cell: Cell) -> Cover {
        self.components(cell).0.0
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.cover(cell) == Cover::Open
    }

    /// Absent unless the cell is open and safe.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        match self.components(cell) {
            (CellState(Cover::Open), Content::Safe, count) => Some(count.0),
            _ => None,
        }
    }

    /// A mine that was hit counts as covered.
    pub(crate) fn position(&self, size: Size) -> minefield::Position {
        let mut position = minefield::Position::new(size);
        for cell in size.cells() {
            match self.components(cell) {
                (CellState(Cover::Open), Content::Safe, count) => position.set(cell, Seen::Number(count.0)),
                (CellState(Cover::Flag), ..) => position.set(cell, Seen::Flag),
                _ => {}
            }
        }
        position
    }
}

/// The cell entities, as the rules see them.
#[derive(SystemParam)]
pub(super) struct Cells<'w, 's> {
    index: Res<'w, CellIndex>,
    contents: Query<'w, 's, &'static mut Content>,
    states: Query<'w, 's, &'static mut CellState>,
    counts: Query<'w, 's, &'static mut AdjacentCount>,
}

const INDEXED: &str = "the index holds only cells";

// A flood calls these millions of times.
impl Grid for Cells<'_, '_> {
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
}
