//! `ZiNi`: a greedy estimate of the fewest clicks that clear a board with flags and chords.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::bbbv::Units;
use crate::{Cell, Cover, Grid, Job, Layout, Move, PlainGrid, Rules, Size, job::Meter, play::moves};

impl Layout {
    /// The clicks of a player who sees the mines, and always takes the chord that saves most.
    pub fn zini(&self) -> Job<u32> {
        let layout = self.clone();
        Job::new(|meter| async move {
            let size = layout.size();
            let mut player = Player::new(&layout);
            let mut by_column =
                (0..size.columns()).flat_map(|column| (0..size.rows()).map(move |row| Cell::new(column, row)));
            loop {
                if let Some(cell) = player.best_chord(&meter).await {
                    player.click(Move::Open(cell));
                    size.neighbours(cell)
                        .filter(|&near| layout.is_mine(near))
                        .for_each(|mine| player.click(Move::Mark(mine)));
                    player.click(Move::Chord(cell));
                } else if let Some(cell) =
                    by_column.find(|&cell| player.units.at(cell).is_some() && player.is_blank(cell))
                {
                    player.click(Move::Open(cell));
                } else {
                    return player.clicks;
                }
            }
        })
    }
}

struct Player {
    size: Size,
    grid: PlainGrid,
    units: Units,
    /// For each number, the 3BV that opening and chording it would clear, less the clicks that this takes.
    premiums: Vec<i8>,
    /// Each premium of at least 0 that a number has had, the best first and then column by column.
    offers: BinaryHeap<(i8, Reverse<Cell>)>,
    /// The numbers beside cells that have changed since they were priced.
    stale: Vec<Cell>,
    is_stale: Vec<bool>,
    clicks: u32,
}

impl Player {
    fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let mut grid = PlainGrid::new(size);
        layout.lay(&mut grid);
        let (units, premiums) = (Units::of(layout), vec![-1; size.area()]);
        let (stale, is_stale) = (Vec::new(), vec![false; size.area()]);
        let mut player = Self { size, grid, units, premiums, offers: BinaryHeap::new(), stale, is_stale, clicks: 0 };
        size.cells().for_each(|cell| player.outdate(cell));
        player
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.grid.cover(cell) == Cover::Blank
    }

    async fn best_chord(&mut self, meter: &Meter) -> Option<Cell> {
        while let Some(cell) = self.stale.pop() {
            self.is_stale[self.size.index(cell)] = false;
            self.reprice(cell);
            meter.spend(2).await;
        }
        let mut offers = std::iter::from_fn(|| self.offers.pop());
        offers.find_map(|(premium, Reverse(cell))| (self.premiums[self.size.index(cell)] == premium).then_some(cell))
    }

    /// A cell that is open or flagged already costs nothing.
    fn click(&mut self, step: Move) {
        if matches!(step, Move::Chord(_)) || self.is_blank(step.cell()) {
            self.clicks += 1;
            for change in moves::make(step, self.size, Rules::RANKED, &mut self.grid) {
                self.size.block(change.cell).for_each(|near| self.outdate(near));
            }
        }
    }

    fn outdate(&mut self, cell: Cell) {
        let is_number = !self.grid.is_mine(cell) && self.grid.adjacent(cell) > 0;
        if is_number && !std::mem::replace(&mut self.is_stale[self.size.index(cell)], true) {
            self.stale.push(cell);
        }
    }

    fn reprice(&mut self, cell: Cell) {
        let (mut cleared, mut count, mut flags) = ([0; 9], 0, 0);
        self.size.block(cell).filter(|&near| self.is_blank(near)).for_each(|near| match self.units.at(near) {
            Some(unit) if !cleared[..count].contains(&unit) => (cleared[count], count) = (unit, count + 1),
            _ => flags += i8::from(self.grid.is_mine(near)),
        });
        let premium = count as i8 - flags - 1 - i8::from(self.is_blank(cell));
        if std::mem::replace(&mut self.premiums[self.size.index(cell)], premium) != premium && premium >= 0 {
            self.offers.push((premium, Reverse(cell)));
        }
    }
}
