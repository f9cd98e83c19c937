//! A position, and the mines proved in it so far.

use std::collections::BTreeSet;

use crate::{Cell, Seen, Size, VisibleBoard, solver::Deductions};

/// What a proof may build on. It holds no safe cells, because a step uses only numbers and mines, which a player can
/// see and flag.
#[derive(Clone)]
pub(super) struct Knowledge<'a> {
    position: &'a VisibleBoard,
    /// What decides whether a flag counts as a known mine. Without it, none does.
    deductions: Option<&'a Deductions>,
    /// The mines that steps have proved.
    learnt: BTreeSet<Cell>,
}

impl<'a> Knowledge<'a> {
    pub(super) fn new(position: &'a VisibleBoard) -> Self {
        Self { position, deductions: None, learnt: BTreeSet::new() }
    }

    /// Starts from the proved mines that the player has flagged, so that no step proves them again.
    pub(super) fn with_proved_flags(position: &'a VisibleBoard, deductions: &'a Deductions) -> Self {
        Self { deductions: Some(deductions), ..Self::new(position) }
    }

    pub(super) fn learn(&mut self, mines: &[Cell]) {
        self.learnt.extend(mines);
    }

    pub(super) fn size(&self) -> Size {
        self.position.size()
    }

    /// Every known mine. Listing them reads the whole board.
    pub(super) fn mines(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }

    pub(super) fn is_total_a_clue(&self) -> bool {
        self.position.is_total_a_clue()
    }

    pub(super) fn mines_left(&self) -> u32 {
        self.size().mines() - self.mines().count() as u32
    }

    fn is_mine(&self, cell: Cell) -> bool {
        match self.position.get(cell) {
            Seen::Number(_) => false,
            Seen::Flag if self.deductions.is_some_and(|deductions| deductions.is_mine(cell)) => true,
            Seen::Flag | Seen::Covered => self.learnt.contains(&cell),
        }
    }

    /// The number that a cell shows, or `None` if it is covered or on a cut edge.
    pub(super) fn number(&self, cell: Cell) -> Option<u8> {
        self.position.clue(cell)
    }

    pub(super) fn is_flagged(&self, cell: Cell) -> bool {
        self.position.get(cell) == Seen::Flag
    }

    pub(super) fn is_unknown(&self, cell: Cell) -> bool {
        self.position.is_covered(cell) && !self.is_mine(cell)
    }

    pub(super) fn unknown_around(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(number).filter(|&cell| self.is_unknown(cell))
    }

    pub(super) fn mines_around(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(number).filter(|&cell| self.is_mine(cell))
    }

    pub(super) fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(|&cell| self.number(cell).is_some())
    }

    /// The numbers that share an unknown cell with this one. They include this one, and may repeat.
    pub(super) fn numbers_linked_to(&self, number: Cell) -> impl Iterator<Item = Cell> {
        self.unknown_around(number).flat_map(|cell| self.numbers_around(cell))
    }

    /// The mines that a number needs besides the known ones.
    pub(super) fn still_needed(&self, number: Cell) -> u32 {
        self.number(number).map_or(0, u32::from) - self.mines_around(number).count() as u32
    }
}
