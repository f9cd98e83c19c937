//! The 3BV of a board, and the openings and islands that it consists of.

use super::connected_groups::ConnectedGroups;
use crate::{Cell, Cover, Grid, Layout, Size, board::count_in_blocks};

impl Layout {
    /// The 3BV: the fewest left clicks that clear the board.
    ///
    /// That is one for each opening, and one for each number that touches no 0.
    pub fn bbbv(&self) -> u32 {
        let zeros = self.zeros();
        ConnectedGroups::of(self.size(), &zeros).count()
            + self.lone_numbers(&zeros).into_iter().map(u32::from).sum::<u32>()
    }

    /// The part of the 3BV that is cleared on a grid with these mines.
    pub fn solved_bbbv(&self, grid: &impl Grid) -> u32 {
        BbbvUnits::of(self).solved(grid)
    }

    /// The number of openings, which are connected groups of cells that show 0.
    pub fn openings(&self) -> u32 {
        ConnectedGroups::of(self.size(), &self.zeros()).count()
    }

    /// The number of islands, which are connected groups of numbers that touch no 0.
    pub fn islands(&self) -> u32 {
        ConnectedGroups::of(self.size(), &self.lone_numbers(&self.zeros())).count()
    }

    pub(super) fn zeros(&self) -> Vec<bool> {
        count_in_blocks(self.size(), self.mined()).into_iter().map(|mines| mines == 0).collect()
    }

    fn lone_numbers(&self, zeros: &[bool]) -> Vec<bool> {
        let zeros_near = count_in_blocks(self.size(), zeros);
        zeros_near.into_iter().zip(self.mined()).map(|(zeros, is_mine)| (zeros == 0) & !is_mine).collect()
    }
}

/// The parts of a board that each add 1 to its 3BV. The openings are numbered first, then the numbers that touch no 0.
pub(crate) struct BbbvUnits {
    size: Size,
    /// The unit that each cell belongs to, row by row. Mines and the numbers around an opening have none.
    labels: Vec<Option<u32>>,
    pub count: u32,
}

impl BbbvUnits {
    pub(crate) fn of(layout: &Layout) -> Self {
        let (size, zeros) = (layout.size(), layout.zeros());
        let lone_numbers = layout.lone_numbers(&zeros);
        let openings = ConnectedGroups::of(size, &zeros);
        let (mut labels, mut count) = (openings.labels(), openings.count());
        for (label, _) in labels.iter_mut().zip(lone_numbers).filter(|&(_, is_lone)| is_lone) {
            *label = Some(count);
            count += 1;
        }
        Self { size, labels, count }
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<u32> {
        self.labels[self.size.index(cell)]
    }

    /// Counts the units whose cells are all open.
    pub(crate) fn solved(&self, grid: &impl Grid) -> u32 {
        let mut is_solved = vec![true; self.count as usize];
        let covered = self.size.cells().filter(|&cell| grid.cover(cell) != Cover::Open);
        covered.filter_map(|cell| self.at(cell)).for_each(|unit| is_solved[unit as usize] = false);
        is_solved.into_iter().map(u32::from).sum()
    }
}
