//! The board that the generator's logic works on: its mines, and which cells have been decided so far.

use rand::rngs::ChaCha8Rng;

use super::neighbour_set::NeighbourSet;
use crate::{Cell, Layout, Position, Seen, Size, board::random_below, job::Meter};

/// The width of the blank margin around the board, which lets code go two steps from any cell without a bounds test.
const MARGIN: usize = 2;

/// A cell's index in a [`ProofBoard`], including its margin.
#[derive(Clone, Copy)]
pub(super) struct CellId(usize);

/// When a cell must be checked again. That is once its set of undecided mines or safe cells, as a number, falls below
/// this value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(u16)]
enum Recheck {
    /// The cell is not a clue, or is already in the queue of obvious clues.
    #[default]
    Never = 0,
    /// The cell is in the queue of changed clues, and is checked earlier only if it becomes obvious.
    WhenObvious = 1,
    /// The cell has been checked, and can prove nothing more until a neighbour changes.
    WhenChanged = 256,
}

#[derive(Clone, Copy, Default)]
// The alignment makes a cell one machine word, which is quicker to index and to load.
#[repr(align(8))]
pub(super) struct ProofCell {
    pub(super) is_mine: bool,
    /// Whether the cell is open, or known to be a mine.
    pub(super) is_decided: bool,
    recheck: Recheck,
    mines: NeighbourSet,
    /// The undecided neighbours, indexed by whether they are mines.
    undecided: [NeighbourSet; 2],
}

impl ProofCell {
    /// Whether the cell is an open number with undecided neighbours.
    fn is_clue(self) -> bool {
        self.is_decided & !self.is_mine & !self.undecided().is_empty()
    }

    /// Whether the cell is a clue that proves something alone: its undecided neighbours are all safe or all mines.
    fn is_obvious(self) -> bool {
        self.is_clue() & (self.undecided_mines().is_empty() | self.undecided_safe().is_empty())
    }

    /// Whether the cell is a clue that proves nothing alone.
    pub(super) fn is_stuck(self) -> bool {
        self.recheck != Recheck::Never
    }

    pub(super) fn undecided(self) -> NeighbourSet {
        self.undecided_safe() | self.undecided_mines()
    }

    pub(super) fn undecided_safe(self) -> NeighbourSet {
        self.undecided[0]
    }

    pub(super) fn undecided_mines(self) -> NeighbourSet {
        self.undecided[1]
    }

    pub(super) fn known_mines(self) -> NeighbourSet {
        self.mines & !self.undecided_mines()
    }
}

/// The numbers of undecided safe cells and mines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct UndecidedCounts {
    pub(super) safe: u32,
    pub(super) mines: u32,
}

pub(super) struct ProofBoard {
    size: Size,
    stride: usize,
    /// The offset from a cell to its neighbour in each direction of a [`NeighbourSet`].
    offsets: [isize; 8],
    cells: Vec<ProofCell>,
    undecided: UndecidedCounts,
    /// Every clue, mixed with open cells that are no longer clues.
    opened: Vec<CellId>,
    /// The queue of clues that prove something alone.
    obvious: Vec<CellId>,
    /// The queue of other clues that are new, or whose neighbours have changed.
    changed: Vec<CellId>,
}

impl ProofBoard {
    /// Creates the board with only `first` open, which must be a safe cell.
    pub(super) async fn new(layout: &Layout, first: Cell, meter: &Meter) -> Self {
        let size = layout.size();
        // The margin after one row is also the margin before the next.
        let stride = usize::from(size.columns()) + MARGIN;
        let down = stride as isize;
        let mut board = Self {
            size,
            stride,
            offsets: [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1],
            cells: vec![ProofCell::default(); (usize::from(size.rows()) + 2 * MARGIN) * stride + MARGIN],
            undecided: UndecidedCounts { safe: size.area() as u32 - size.mines(), mines: size.mines() },
            opened: Vec::new(),
            obvious: Vec::new(),
            changed: Vec::new(),
        };
        for (row, mined) in (0..).zip(layout.mined().chunks(size.columns().into())) {
            let start = board.cell_id(Cell::new(0, row)).0;
            for (column, &is_mine) in (0..).zip(mined) {
                board.init_cell(
                    CellId(start + usize::from(column)),
                    NeighbourSet::on_board(size, Cell::new(column, row)),
                    is_mine,
                );
            }
            meter.spend(row_cost(size)).await;
        }
        board.decide(board.cell_id(first));
        board
    }

    /// Sets up a cell. Some of its neighbours may not be set up yet.
    fn init_cell(&mut self, cell_id: CellId, on_board: NeighbourSet, is_mine: bool) {
        let proof_cell = &mut self.cells[cell_id.0];
        proof_cell.undecided[0] = on_board & !proof_cell.mines;
        if is_mine {
            self.toggle_mine(cell_id);
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn undecided(&self) -> UndecidedCounts {
        self.undecided
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.undecided.safe == 0
    }

    pub(super) fn cell_id(&self, cell: Cell) -> CellId {
        CellId((usize::from(cell.row) + MARGIN) * self.stride + usize::from(cell.column) + MARGIN)
    }

    pub(super) fn at(&self, cell_id: CellId) -> ProofCell {
        self.cells[cell_id.0]
    }

    /// The cell at an offset of at most two columns and two rows, in either direction.
    pub(super) fn beside(&self, cell_id: CellId, right: isize, down: isize) -> CellId {
        CellId(cell_id.0.wrapping_add_signed(down * self.stride as isize + right))
    }

    pub(super) fn neighbour(&self, cell_id: CellId, direction: usize) -> CellId {
        CellId(cell_id.0.wrapping_add_signed(self.offsets[direction]))
    }

    /// Opens a safe cell, or marks a mine as known.
    pub(super) fn decide(&mut self, cell_id: CellId) {
        let proof_cell = &mut self.cells[cell_id.0];
        if std::mem::replace(&mut proof_cell.is_decided, true) {
            return;
        }
        let is_mine = proof_cell.is_mine;
        if is_mine {
            self.undecided.mines -= 1;
        } else {
            self.undecided.safe -= 1;
            self.opened.push(cell_id);
            self.queue_for_check(cell_id);
        }
        // Few neighbours need a check, and a branch for each would be mispredicted too often.
        let mut to_recheck = NeighbourSet::default();
        for direction in 0..8 {
            let neighbour = self.neighbour(cell_id, direction);
            let proof_cell = &mut self.cells[neighbour.0];
            let alike = &mut proof_cell.undecided[usize::from(is_mine)];
            alike.toggle(7 - direction);
            to_recheck.add_if(direction, u16::from(alike.bits()) < proof_cell.recheck as u16);
        }
        to_recheck.directions().for_each(|direction| self.queue_for_check(self.neighbour(cell_id, direction)));
    }

    pub(super) fn decide_around(&mut self, cell_id: CellId, neighbours: NeighbourSet) {
        neighbours.directions().for_each(|direction| self.decide(self.neighbour(cell_id, direction)));
    }

    /// Exchanges a mine and a safe cell. The proof so far holds only if both are undecided.
    pub(super) fn exchange(&mut self, one: CellId, other: CellId) {
        for cell_id in [one, other] {
            self.toggle_mine(cell_id);
            (0..8).for_each(|direction| self.queue_for_check(self.neighbour(cell_id, direction)));
        }
    }

    pub(super) fn next_obvious(&mut self) -> Option<CellId> {
        // An exchange or another step may have changed a clue while it was in the queue.
        std::iter::from_fn(|| self.obvious.pop()).find(|cell_id| self.cells[cell_id.0].is_obvious())
    }

    pub(super) fn next_changed(&mut self) -> Option<CellId> {
        let cell_id = std::iter::from_fn(|| self.changed.pop()).find(|cell_id| self.cells[cell_id.0].is_stuck())?;
        self.cells[cell_id.0].recheck = Recheck::WhenChanged;
        Some(cell_id)
    }

    /// Picks a clue at random, if there is one.
    pub(super) async fn any_clue(&mut self, rng: &mut ChaCha8Rng, meter: &Meter) -> Option<CellId> {
        while !self.opened.is_empty() {
            let pick = random_below(rng, self.opened.len());
            if self.at(self.opened[pick]).is_clue() {
                return Some(self.opened[pick]);
            }
            self.opened.swap_remove(pick);
            meter.spend(1).await;
        }
        None
    }

    /// Returns the cells that pass a test, row by row.
    pub(super) async fn cells_where(&self, test: impl Fn(ProofCell) -> bool, meter: &Meter) -> Vec<Cell> {
        let mut cells = Vec::new();
        for row in 0..self.size.rows() {
            cells.extend(row_of(self.size, row).filter(|&cell| test(self.at(self.cell_id(cell)))));
            meter.spend(row_cost(self.size)).await;
        }
        cells
    }

    pub(super) async fn layout(&self, meter: &Meter) -> Layout {
        let mines = self.cells_where(|proof_cell| proof_cell.is_mine, meter).await;
        Layout::new(self.size, mines).expect("an exchange keeps the number of mines")
    }

    /// Returns the position that a player would see by now.
    pub(super) async fn position(&self, meter: &Meter) -> Position {
        let mut position = Position::new(self.size);
        for row in 0..self.size.rows() {
            for cell in row_of(self.size, row) {
                let proof_cell = self.at(self.cell_id(cell));
                if proof_cell.is_decided && !proof_cell.is_mine {
                    position.set(cell, Seen::Number(proof_cell.mines.count()));
                }
            }
            meter.spend(row_cost(self.size)).await;
        }
        position
    }

    fn toggle_mine(&mut self, cell_id: CellId) {
        self.cells[cell_id.0].is_mine ^= true;
        let is_undecided = !self.at(cell_id).is_decided;
        for direction in 0..8 {
            let neighbour = self.neighbour(cell_id, direction);
            let proof_cell = &mut self.cells[neighbour.0];
            proof_cell.mines.toggle(7 - direction);
            if is_undecided {
                proof_cell.undecided.iter_mut().for_each(|neighbours| neighbours.toggle(7 - direction));
            }
        }
    }

    /// Puts a cell into the queue where it belongs, if it is a clue.
    fn queue_for_check(&mut self, cell_id: CellId) {
        let proof_cell = &mut self.cells[cell_id.0];
        if !proof_cell.is_clue() {
            proof_cell.recheck = Recheck::Never;
        } else if proof_cell.is_obvious() {
            proof_cell.recheck = Recheck::Never;
            self.obvious.push(cell_id);
        } else if std::mem::replace(&mut proof_cell.recheck, Recheck::WhenObvious) != Recheck::WhenObvious {
            self.changed.push(cell_id);
        }
    }
}

pub(super) fn row_of(size: Size, row: u16) -> impl Iterator<Item = Cell> {
    (0..size.columns()).map(move |column| Cell::new(column, row))
}

/// The units of work of a plain pass along one row.
pub(super) fn row_cost(size: Size) -> u64 {
    u64::from(size.columns()).div_ceil(8)
}
