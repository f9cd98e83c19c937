//! Figures that describe a board, whoever plays it.

use crate::{Cell, Cover, Grid, Layout, PlainGrid, Size};

impl Layout {
    /// The 3BV: the fewest left clicks that clear the board.
    ///
    /// That is one for each opening, and one for each number that touches no 0.
    pub fn bbbv(&self) -> u32 {
        Units::of(self).count
    }

    /// The connected groups of cells that show 0.
    pub fn openings(&self) -> u32 {
        Units::of(self).openings
    }

    /// The connected groups of numbers that touch no 0.
    pub fn islands(&self) -> u32 {
        let units = Units::of(self);
        let is_lone = |cell| units.at(cell).is_some_and(|unit| unit >= units.openings);
        label_groups(self.size(), &mut vec![None; self.size().area()], is_lone)
    }
}

/// The things that each take one click: first the openings, then the lone numbers.
pub(crate) struct Units {
    size: Size,
    /// The unit of each 0 and each lone number.
    labels: Vec<Option<u32>>,
    openings: u32,
    pub count: u32,
}

impl Units {
    pub(crate) fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let mut grid = PlainGrid::new(size);
        layout.lay(&mut grid);
        let is_zero = |cell| !grid.is_mine(cell) && grid.adjacent(cell) == 0;
        let mut labels = vec![None; size.area()];
        let openings = label_groups(size, &mut labels, is_zero);
        let mut count = openings;
        for cell in size.cells().filter(|&cell| !grid.is_mine(cell) && !size.block(cell).any(is_zero)) {
            labels[size.index(cell)] = Some(count);
            count += 1;
        }
        Self { size, labels, openings, count }
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<u32> {
        self.labels[self.size.index(cell)]
    }

    /// The units whose cells are all open.
    pub(crate) fn solved(&self, grid: &impl Grid) -> u32 {
        let mut is_solved = vec![true; self.count as usize];
        for unit in self.size.cells().filter(|&cell| grid.cover(cell) != Cover::Open).filter_map(|cell| self.at(cell)) {
            is_solved[unit as usize] = false;
        }
        is_solved.into_iter().map(u32::from).sum()
    }
}

/// Numbers the connected groups of members from 0, and returns how many there are.
fn label_groups(size: Size, labels: &mut [Option<u32>], is_member: impl Fn(Cell) -> bool) -> u32 {
    let mut groups = 0;
    for start in size.cells().filter(|&cell| is_member(cell)) {
        if labels[size.index(start)].is_some() {
            continue;
        }
        let mut pending = vec![start];
        while let Some(member) = pending.pop() {
            for cell in size.block(member).filter(|&cell| is_member(cell)) {
                if labels[size.index(cell)].replace(groups).is_none() {
                    pending.push(cell);
                }
            }
        }
        groups += 1;
    }
    groups
}
