//! `ZiNi`: a greedy estimate of the fewest clicks that clear a board with flags and chords.

use std::{cmp::Reverse, collections::BTreeSet};

use crate::{Cell, Cover, Grid, Layout, Move, PlainGrid, Rules, Size, figures::Units, moves};

impl Layout {
    /// The clicks of a player who sees the mines, and always takes the chord that saves most.
    pub fn zini(&self) -> u32 {
        let size = self.size();
        let mut player = Player::new(self);
        let by_column = (0..size.columns()).flat_map(|column| (0..size.rows()).map(move |row| Cell::new(column, row)));
        let mut units = by_column.filter(|&cell| player.units.at(cell).is_some()).collect::<Vec<_>>().into_iter();
        loop {
            if let Some(&(_, cell)) = player.worthwhile.first() {
                player.click(Move::Open(cell));
                size.neighbours(cell)
                    .filter(|&near| self.is_mine(near))
                    .for_each(|mine| player.click(Move::Mark(mine)));
                player.click(Move::Chord(cell));
            } else if let Some(cell) = units.find(|&cell| player.is_blank(cell)) {
                player.click(Move::Open(cell));
            } else {
                return player.clicks;
            }
        }
    }
}

struct Player {
    size: Size,
    grid: PlainGrid,
    units: Units,
    premiums: Vec<i32>,
    /// The cells whose premium is at least 0, the best first and then column by column.
    worthwhile: BTreeSet<(Reverse<i32>, Cell)>,
    clicks: u32,
}

impl Player {
    fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let mut grid = PlainGrid::new(size);
        layout.lay(&mut grid);
        let (units, premiums) = (Units::of(layout), vec![-1; size.area()]);
        let mut player = Self { size, grid, units, premiums, worthwhile: BTreeSet::new(), clicks: 0 };
        size.cells().for_each(|cell| player.reprice(cell));
        player
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.grid.cover(cell) == Cover::Blank
    }

    /// A cell that is open or flagged already costs nothing.
    fn click(&mut self, step: Move) {
        if matches!(step, Move::Chord(_)) || self.is_blank(step.cell()) {
            self.clicks += 1;
            for change in moves::make(step, self.size, Rules::RANKED, &mut self.grid) {
                self.size.block(change.cell).for_each(|near| self.reprice(near));
            }
        }
    }

    /// The premium is the 3BV that opening and chording the cell would clear, less the clicks that this takes.
    fn reprice(&mut self, cell: Cell) {
        if self.grid.is_mine(cell) || self.grid.adjacent(cell) == 0 {
            return;
        }
        let blanks = || self.size.block(cell).filter(|&near| self.is_blank(near));
        let cleared = blanks().filter_map(|near| self.units.at(near)).collect::<BTreeSet<_>>().len() as i32;
        let flags = blanks().filter(|&near| self.grid.is_mine(near)).count() as i32;
        let premium = cleared - flags - 1 - i32::from(self.is_blank(cell));
        let old = std::mem::replace(&mut self.premiums[self.size.index(cell)], premium);
        self.worthwhile.remove(&(Reverse(old), cell));
        if premium >= 0 {
            self.worthwhile.insert((Reverse(premium), cell));
        }
    }
}
