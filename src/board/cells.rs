//! Spawns a board's cell entities, finds them by column and row, and lets the rules read and write them.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Cell, Cover, Grid, Layout, Phase, Seen, Surroundings, VisibleBoard, formats::code::SharedBoard};

use super::{
    components::{AdjacentCount, CellState, Content, Position},
    editing::Editing,
    entity::{Board, Deal},
    roles::Live,
    showing::Shown,
};

const INDEXED: &str = "the index holds only cells";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_cells).add_observer(despawn_cells);
}

/// The entity of each of a board's cells, row by row.
///
/// The cells are not the board's `Children`, which would cost each of a million cells a fifth component.
#[derive(Component, Default, Deref)]
pub struct CellIndex {
    columns: usize,
    #[deref]
    entities: Vec<Entity>,
}

impl CellIndex {
    #[inline]
    fn entity(&self, cell: Cell) -> Entity {
        self.entities[usize::from(cell.row) * self.columns + usize::from(cell.column)]
    }
}

/// Gives a new board its cells. Entities that it has inherited are reused, since despawning is the slowest part.
fn spawn_cells(new: On<Add, Board>, mut boards: Query<(&Board, &mut CellIndex)>, mut commands: Commands) -> Result {
    let (board, mut index) = boards.get_mut(new.entity)?;
    let (owner, size, mut entities) = (new.entity, board.size(), std::mem::take(&mut index.entities));
    commands.queue(move |world: &mut World| {
        despawn_all(world, entities.split_off(size.area().min(entities.len())));
        let mut positions = size.cells().map(Position);
        let mut cells = world.query::<(&mut Position, &mut Content, &mut CellState, &mut AdjacentCount)>();
        let mut cells = cells.query_mut(world);
        for (&entity, fresh) in entities.iter().zip(&mut positions) {
            let (mut position, mut content, mut state, mut adjacent) = cells.get_mut(entity).expect(INDEXED);
            (*position, *content, *state, *adjacent) = (fresh, default(), default(), default());
        }
        let components = |position| (position, Content::default(), CellState::default(), AdjacentCount::default());
        entities.extend(world.spawn_batch(positions.map(components).collect::<Vec<_>>()));
        world.entity_mut(owner).insert(CellIndex { columns: size.columns().into(), entities });
    });
    Ok(())
}

fn despawn_cells(gone: On<Despawn, CellIndex>, mut boards: Query<&mut CellIndex>, mut commands: Commands) -> Result {
    let cells = std::mem::take(&mut boards.get_mut(gone.entity)?.entities);
    commands.queue(|world: &mut World| despawn_all(world, cells));
    Ok(())
}

/// The last goes first, so that no entity has to move into a gap.
fn despawn_all(world: &mut World, cells: Vec<Entity>) {
    cells.into_iter().rev().for_each(|cell| _ = world.despawn(cell));
}

/// Reads the cells of the board on screen.
#[derive(SystemParam)]
pub(crate) struct ShownCells<'w, 's> {
    board: Shown<'w, 's, &'static Board>,
    index: Shown<'w, 's, &'static CellIndex>,
    deal: Shown<'w, 's, &'static Deal>,
    is_live: Shown<'w, 's, Has<Live>>,
    editing: Shown<'w, 's, Option<&'static Editing>>,
    cells: Query<'w, 's, (&'static CellState, &'static Content, &'static AdjacentCount)>,
}

impl ShownCells<'_, '_> {
    /// The cell's other three components, including the hidden mine.
    pub(crate) fn components(&self, cell: Cell) -> (&CellState, &Content, &AdjacentCount) {
        self.cells.get(self.index.entity(cell)).expect(INDEXED)
    }

    pub(crate) fn cover(&self, cell: Cell) -> Cover {
        self.components(cell).0.0
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.cover(cell) == Cover::Open
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        *self.components(cell).1 == Content::Mine
    }

    /// What lies around the cell, if it shows a number.
    pub(crate) fn surroundings(&self, cell: Cell) -> Option<Surroundings> {
        Some(Surroundings::new(self.number(cell)?, self.board.size().neighbours(cell).map(|near| self.cover(near))))
    }

    /// The number that the cell shows, if it is open and safe.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        if let Seen::Number(number) = self.seen(cell) { Some(number) } else { None }
    }

    /// A mine that was hit counts as covered.
    pub(crate) fn seen(&self, cell: Cell) -> Seen {
        match self.components(cell) {
            (CellState(Cover::Open), Content::Safe, count) => Seen::Number(count.0),
            (CellState(Cover::Flag), ..) => Seen::Flag,
            _ => Seen::Covered,
        }
    }

    /// The numbers and flags that the player sees, for the solver.
    pub(crate) fn as_seen(&self) -> VisibleBoard {
        let mut seen = VisibleBoard::new(self.board.size());
        self.board.size().cells().for_each(|cell| seen.set(cell, self.seen(cell)));
        self.editing.iter().fold(seen, |seen, editing| editing.complete(seen))
    }

    /// Whether this is a position whose total is unknown, or whose board may go on.
    pub(crate) fn is_partial(&self) -> bool {
        self.editing.is_some_and(Editing::is_partial)
    }

    /// Whether the mines are laid, or are given in advance.
    pub(crate) fn has_mines(&self) -> bool {
        self.deal.given().is_some() || !matches!(self.board.phase(), Phase::Ready | Phase::Dealing(_))
    }

    /// The mines, with the safe cell where the game began. A replay has its last mines from the start.
    pub(crate) fn shared_board(&self) -> Option<SharedBoard> {
        let (size, given) = (self.board.size(), self.deal.given());
        let laid = self.is_live.then(|| Layout::new(size, size.cells().filter(|&cell| self.is_mine(cell))).ok());
        let layout = laid.flatten().or_else(|| Some(given?.layout.clone()))?;
        let first = self.board.first_open().or(self.board.start()).or(given.and_then(|given| given.first));
        Some(SharedBoard { first: first.filter(|&cell| !layout.is_mine(cell)), layout })
    }
}

/// Reads and writes the cells of every board.
#[derive(SystemParam)]
pub(crate) struct AllCells<'w, 's> {
    indices: Query<'w, 's, &'static CellIndex>,
    contents: Query<'w, 's, &'static mut Content>,
    states: Query<'w, 's, &'static mut CellState>,
    counts: Query<'w, 's, &'static mut AdjacentCount>,
}

impl<'s> AllCells<'_, 's> {
    pub(crate) fn of(&mut self, board: Entity) -> CellGrid<'_, 's> {
        CellGrid {
            index: self.indices.get(board).expect("every board has cells"),
            contents: self.contents.reborrow(),
            states: self.states.reborrow(),
            counts: self.counts.reborrow(),
        }
    }
}

/// One board's cell entities as a [`Grid`], which is all that the rules and the flood fill know of them.
pub(crate) struct CellGrid<'w, 's> {
    index: &'w CellIndex,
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
