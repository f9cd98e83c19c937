//! The clues and cells of one step, with sets of cells as bit masks.

use std::collections::BTreeSet;

use crate::{
    Cell,
    coach::{knowledge::Knowledge, step::sorted, subproblem::ClueSet},
};

/// A set of a diagram's cells.
pub(super) type Mask = u128;

/// The bit that stands for all the cells that only the mine total counts.
const REMOTE: Mask = 1 << (Mask::BITS - 1);
/// The most numbers in a diagram, which keeps a set of clues within a `u64`.
const MAX_NUMBERS: usize = 32;

/// What a covered cell turns out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellValue {
    Safe,
    Mine,
}

/// The cells that are proved or supposed so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Decided {
    pub(super) safe: Mask,
    pub(super) mines: Mask,
}

/// A number or the mine total.
pub(super) struct Clue {
    /// The number's place, or `None` for the total.
    pub(super) number: Option<Cell>,
    pub(super) cells: Mask,
    /// The mines that it counts outside the diagram, which were known before.
    pub(super) known_mines: u32,
    /// The mines among its cells.
    mines: i32,
}

pub(super) struct Diagram {
    /// The numbers, and then the total if it is a clue.
    pub(super) clues: Vec<Clue>,
    /// The cell of each bit.
    cells: Vec<Cell>,
    /// The cells of [`REMOTE`].
    remote: Vec<Cell>,
}

impl Diagram {
    /// Draws the clues without the cells in `known_safe`. The cell `singled_out` gets a bit of its own even if no number
    /// touches it. Returns `None` if there are too many numbers or cells.
    pub(super) fn new(
        clues: &ClueSet,
        knowledge: &Knowledge<'_>,
        known_safe: &BTreeSet<Cell>,
        singled_out: Cell,
    ) -> Option<Self> {
        let touched = clues.numbers.iter().flat_map(|&number| knowledge.unknown_around(number));
        let cells = sorted(touched.chain([singled_out]).filter(|cell| !known_safe.contains(cell)));
        if clues.numbers.len() > MAX_NUMBERS || cells.len() >= Mask::BITS as usize {
            return None;
        }
        let mut diagram = Self { clues: Vec::new(), cells, remote: Vec::new() };
        for &number in &clues.numbers {
            diagram.clues.push(Clue {
                number: Some(number),
                cells: diagram.mask_of(knowledge.unknown_around(number).filter(|cell| !known_safe.contains(cell))),
                known_mines: knowledge.mines_around(number).count() as u32,
                mines: knowledge.still_needed(number) as i32,
            });
        }
        if clues.total {
            let is_remote = |cell: &Cell| {
                knowledge.is_unknown(*cell) && !known_safe.contains(cell) && diagram.cells.binary_search(cell).is_err()
            };
            diagram.remote = knowledge.size().cells().filter(is_remote).collect();
            let left = knowledge.mines_left();
            diagram.clues.push(Clue {
                number: None,
                cells: diagram.mask_of(diagram.cells.iter().chain(diagram.remote.first()).copied()),
                known_mines: knowledge.size().mines() - left,
                mines: left as i32,
            });
        }
        Some(diagram)
    }

    /// The mask of these cells, which must be in the diagram.
    pub(super) fn mask_of(&self, cells: impl Iterator<Item = Cell>) -> Mask {
        cells.fold(0, |mask, cell| mask | self.cells.binary_search(&cell).map_or(REMOTE, |bit| 1 << bit))
    }

    pub(super) fn cells_of(&self, mask: Mask) -> Vec<Cell> {
        let own = bits(mask & !REMOTE).map(|bit| self.cells[bit.trailing_zeros() as usize]);
        let remote = if mask & REMOTE == 0 { &[] } else { &self.remote[..] };
        sorted(own.chain(remote.iter().copied()))
    }

    pub(super) fn count(&self, mask: Mask) -> i32 {
        (mask & !REMOTE).count_ones() as i32 + if mask & REMOTE == 0 { 0 } else { self.remote.len() as i32 }
    }

    /// The cells that some number touches.
    pub(super) fn touched(&self) -> Mask {
        self.clues.iter().filter(|clue| clue.number.is_some()).fold(0, |mask, clue| mask | clue.cells)
    }

    /// How many of a clue's undecided cells have this value. It is negative if the clue cannot be met.
    pub(super) fn needs(&self, clue: &Clue, value: CellValue, decided: Decided) -> i32 {
        let mines = clue.mines - self.count(clue.cells & decided.mines);
        match value {
            CellValue::Mine => mines,
            CellValue::Safe => self.count(clue.cells & !decided.all()) - mines,
        }
    }

    /// Whether the same clues count both cells.
    pub(super) fn are_alike(&self, one: Mask, other: Mask) -> bool {
        self.clues.iter().all(|clue| (clue.cells & one == 0) == (clue.cells & other == 0))
    }
}

impl CellValue {
    pub(super) const BOTH: [Self; 2] = [Self::Mine, Self::Safe];

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Safe => Self::Mine,
            Self::Mine => Self::Safe,
        }
    }
}

impl Decided {
    pub(super) fn new(cells: Mask, value: CellValue) -> Self {
        match value {
            CellValue::Safe => Self { safe: cells, mines: 0 },
            CellValue::Mine => Self { safe: 0, mines: cells },
        }
    }

    /// The cells that have this value.
    pub(super) fn with(self, value: CellValue) -> Mask {
        match value {
            CellValue::Safe => self.safe,
            CellValue::Mine => self.mines,
        }
    }

    pub(super) fn all(self) -> Mask {
        self.safe | self.mines
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self { safe: self.safe | other.safe, mines: self.mines | other.mines }
    }
}

/// Splits a mask into its single bits, lowest first.
pub(super) fn bits(mut mask: Mask) -> impl Iterator<Item = Mask> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
