//! What is known about every cell, and the propagation of what single numbers prove.

use std::ops::{Range, RangeInclusive};

use super::{Contradiction, SingleNumber};
pub(super) use crate::board::CellId;
use crate::{
    Cell, Seen, Size, VisibleBoard,
    board::{CellGraph, NeighbourSet},
    job::Meter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Unknown,
    /// The cell is covered and proved safe.
    Safe,
    Mine,
    Number(u8),
    /// The cell is on the border that a [`CellGraph`] may have around the board, or is open on a cut edge. Either way
    /// it has no mine and says nothing.
    Border,
}

#[derive(Clone, Copy, Debug)]
struct CellInfo {
    fact: Fact,
    /// The neighbours that are unknown.
    unknown_around: NeighbourSet,
    /// The number of neighbours that are proved mines.
    mines_around: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Clues {
    graph: CellGraph,
    cells: Vec<CellInfo>,
    /// The numbers whose neighbours have changed since they were last checked.
    pending_numbers: Vec<CellId>,
    /// The covered cells that are proved safe and that [`Clues::take_safe`] has not returned yet.
    proved_safe: Vec<CellId>,
    unknown_cells: usize,
    proved_mines: usize,
    is_total_a_clue: bool,
}

impl Clues {
    /// Reads a position and propagates its numbers.
    pub(super) async fn read(position: &VisibleBoard, meter: &Meter) -> Result<Self, Contradiction> {
        let mut clues = Self::read_unpropagated(position, meter).await?;
        clues.propagate(meter).await?;
        Ok(clues)
    }

    /// Reads a position, and checks only that each number has enough covered cells.
    pub(super) async fn read_unpropagated(position: &VisibleBoard, meter: &Meter) -> Result<Self, Contradiction> {
        let size = position.size();
        let graph = CellGraph::of(size);
        let border = CellInfo { fact: Fact::Border, unknown_around: NeighbourSet::default(), mines_around: 0 };
        let mut clues = Self {
            cells: vec![border; graph.cell_ids().len()],
            graph,
            pending_numbers: Vec::new(),
            proved_safe: Vec::new(),
            unknown_cells: 0,
            proved_mines: 0,
            is_total_a_clue: position.is_total_a_clue(),
        };
        for row in 0..size.rows() {
            for cell in (0..size.columns()).map(|column| Cell::new(column, row)) {
                if position.clue(cell).is_some() || position.is_covered(cell) {
                    clues.init_cell(clues.cell_id(cell), position.get(cell));
                }
            }
            meter.spend(size.columns().into()).await;
        }
        // Most of a flooded board is zeros that have nothing left to prove.
        let is_idle = |info: CellInfo| info.unknown_around.is_empty() && info.fact == Fact::Number(0);
        clues.pending_numbers.retain(|&cell_id| !is_idle(clues.cells[cell_id as usize]));
        let is_too_great = |&&cell_id: &&CellId| clues.need(cell_id) > clues.unknown_count(cell_id) as i32;
        if let Some(&cell_id) = clues.pending_numbers.iter().find(is_too_great) {
            return Err(Contradiction::Number(clues.cell(cell_id)));
        }
        Ok(clues)
    }

    fn init_cell(&mut self, cell_id: CellId, seen: Seen) {
        if let Seen::Number(number) = seen {
            self.cells[cell_id as usize].fact = Fact::Number(number);
            self.pending_numbers.push(cell_id);
        } else {
            self.cells[cell_id as usize].fact = Fact::Unknown;
            self.unknown_cells += 1;
            let cells = &mut self.cells[..];
            self.graph.for_each_link(cell_id, |link| cells[link.neighbour as usize].unknown_around ^= link.back);
        }
    }

    /// Records a fact about an unknown cell. [`Clues::propagate`] draws the consequences.
    pub(super) fn learn(&mut self, cell_id: CellId, fact: Fact) {
        let is_mine = fact == Fact::Mine;
        self.cells[cell_id as usize].fact = fact;
        self.unknown_cells -= 1;
        self.proved_mines += usize::from(is_mine);
        if fact == Fact::Safe {
            self.proved_safe.push(cell_id);
        }
        let (cells, pending_numbers) = (&mut self.cells[..], &mut self.pending_numbers);
        self.graph.for_each_link(
            cell_id,
            #[inline(always)]
            |link| {
                let info = &mut cells[link.neighbour as usize];
                info.unknown_around = info.unknown_around & !link.back;
                info.mines_around += u8::from(is_mine);
                if let Fact::Number(_) = info.fact {
                    pending_numbers.push(link.neighbour);
                }
            },
        );
    }

    /// Records the number that an unknown or a safe cell shows. [`Clues::propagate`] draws the consequences.
    pub(super) fn open(&mut self, cell_id: CellId, number: u8) {
        match self.fact(cell_id) {
            Fact::Unknown => self.learn(cell_id, Fact::Number(number)),
            _ => self.cells[cell_id as usize].fact = Fact::Number(number),
        }
        self.pending_numbers.push(cell_id);
    }

    /// Returns a cell that is proved safe. Each such cell is returned once.
    pub(super) fn take_safe(&mut self) -> Option<CellId> {
        self.proved_safe.pop()
    }

    /// The covered cells that are proved safe, apart from those that [`Clues::take_safe`] has returned.
    pub(super) fn safe_cells(&self) -> impl DoubleEndedIterator<Item = CellId> {
        self.proved_safe.iter().copied().filter(|&cell_id| self.fact(cell_id) == Fact::Safe)
    }

    /// Whether [`Clues::safe_cells`] has any. It forgets opened cells as it goes, so that asking often stays cheap.
    pub(super) fn has_safe_cell(&mut self) -> bool {
        while self.proved_safe.last().is_some_and(|&cell_id| self.fact(cell_id) != Fact::Safe) {
            self.proved_safe.pop();
        }
        !self.proved_safe.is_empty()
    }

    pub(super) fn safe_count(&self) -> usize {
        self.proved_safe.len()
    }

    /// Decides every cell that a single number proves, until none proves more.
    pub(super) async fn propagate(&mut self, meter: &Meter) -> Result<(), Contradiction> {
        self.propagate_numbers(|_| {}, meter).await?;
        self.check_total()
    }

    /// Propagates without regard to the mine total, and reports each number that it looks at and cannot finish.
    pub(super) async fn propagate_numbers(
        &mut self,
        mut report_stuck: impl FnMut(CellId),
        meter: &Meter,
    ) -> Result<(), Contradiction> {
        while !self.pending_numbers.is_empty() {
            let mut looked_at = 0;
            while looked_at < 1000
                && let Some(number) = self.pending_numbers.pop()
            {
                self.deduce_from(number)?;
                if !self.unknown_set(number).is_empty() {
                    report_stuck(number);
                }
                looked_at += 1;
            }
            meter.spend(looked_at).await;
        }
        Ok(())
    }

    /// Checks that the mine total is at least the proved mines, and that the unknown cells have room for the rest.
    pub(super) fn check_total(&self) -> Result<(), Contradiction> {
        let is_unmet = self.proved_mines > self.size().mines() as usize || self.mines_left() > self.unknown_cells;
        if self.is_total_a_clue && is_unmet {
            return Err(Contradiction::Total);
        }
        Ok(())
    }

    fn deduce_from(&mut self, number: CellId) -> Result<(), Contradiction> {
        let (need, unknown) = (self.need(number), self.unknown_set(number));
        let fact = match SingleNumber::of(need, i32::from(unknown.count()) - need) {
            SingleNumber::AllSafe => Fact::Safe,
            SingleNumber::AllMines => Fact::Mine,
            SingleNumber::Nothing => return Ok(()),
            SingleNumber::Conflict => return Err(Contradiction::Conflict(self.cell(number))),
        };
        unknown.directions().for_each(|direction| self.learn(self.graph.neighbour(number, direction), fact));
        Ok(())
    }

    pub(super) fn graph(&self) -> &CellGraph {
        &self.graph
    }

    pub(super) fn size(&self) -> Size {
        self.graph.size()
    }

    pub(super) fn cell_id(&self, cell: Cell) -> CellId {
        self.graph.cell_id(cell)
    }

    pub(super) fn cell(&self, cell_id: CellId) -> Cell {
        self.graph.cell(cell_id)
    }

    /// Every cell, row by row, including the border.
    pub(super) fn cell_ids(&self) -> Range<CellId> {
        0..self.cells.len() as CellId
    }

    pub(super) fn fact(&self, cell_id: CellId) -> Fact {
        self.cells[cell_id as usize].fact
    }

    #[inline]
    pub(super) fn neighbours(&self, cell_id: CellId) -> impl Iterator<Item = CellId> {
        self.graph.neighbours(cell_id)
    }

    /// The unknown neighbours, row by row.
    #[inline]
    pub(super) fn unknown_around(&self, cell_id: CellId) -> impl Iterator<Item = CellId> {
        self.graph.neighbours_in(cell_id, self.unknown_set(cell_id))
    }

    pub(super) fn unknown_set(&self, cell_id: CellId) -> NeighbourSet {
        self.cells[cell_id as usize].unknown_around
    }

    pub(super) fn unknown_count(&self, cell_id: CellId) -> usize {
        self.unknown_set(cell_id).count().into()
    }

    /// Whether this is a number that still has unknown neighbours.
    pub(super) fn is_clue(&self, cell_id: CellId) -> bool {
        let info = self.cells[cell_id as usize];
        !info.unknown_around.is_empty() && matches!(info.fact, Fact::Number(_))
    }

    /// The mines that a number needs besides the proved ones.
    pub(super) fn need(&self, number: CellId) -> i32 {
        let info = self.cells[number as usize];
        let Fact::Number(shown) = info.fact else { unreachable!("only a number needs mines") };
        i32::from(shown) - i32::from(info.mines_around)
    }

    /// The numbers that a covered cell might show, judging by its neighbours alone.
    pub(super) fn numbers_for(&self, cell_id: CellId) -> RangeInclusive<u8> {
        let least = self.cells[cell_id as usize].mines_around;
        least..=least + self.unknown_count(cell_id) as u8
    }

    pub(super) fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    /// The numbers beside a cell that still have unknown neighbours.
    pub(super) fn clues_around(&self, cell_id: CellId) -> impl Iterator<Item = CellId> {
        self.neighbours(cell_id).filter(|&near| self.is_clue(near))
    }

    /// Whether the cell is unknown and touches no number.
    pub(super) fn is_interior(&self, cell_id: CellId) -> bool {
        self.fact(cell_id) == Fact::Unknown && self.clues_around(cell_id).next().is_none()
    }

    pub(super) fn proved_mines(&self) -> usize {
        self.proved_mines
    }

    pub(super) fn is_total_a_clue(&self) -> bool {
        self.is_total_a_clue
    }

    /// The mines among the unknown cells. It means nothing unless the total is a clue.
    pub(super) fn mines_left(&self) -> usize {
        (self.size().mines() as usize).saturating_sub(self.proved_mines)
    }
}
