//! `ZiNi`: a greedy estimate of the fewest clicks that clear a board with flags and chords.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::bbbv::BbbvUnits;
use crate::{Cell, Cover, Grid, Job, Layout, Move, PlainGrid, Rules, Size, board::MAX_BLOCK, job::Meter, play::moves};

impl Layout {
    /// Counts the clicks of a player who sees the mines, and always takes the chord that saves the most clicks.
    pub fn zini(&self) -> Job<u32> {
        let layout = self.clone();
        Job::new(|meter| async move { GreedyGame::play(&layout, &meter).await.clicks })
    }
}

/// The game whose clicks `ZiNi` counts.
pub(super) struct GreedyGame {
    clicks: u32,
    /// Whether each cell was chorded, row by row.
    pub chorded: Vec<bool>,
}

impl GreedyGame {
    pub(super) async fn play(layout: &Layout, meter: &Meter) -> Self {
        let size = layout.size();
        let (mut player, mut chorded) = (GreedyPlayer::new(layout), vec![false; size.area()]);
        let mut by_column =
            (0..size.columns()).flat_map(|column| (0..size.rows()).map(move |row| Cell::new(column, row)));
        loop {
            if let Some(cell) = player.best_chord(meter).await {
                player.click(Move::Open(cell));
                size.neighbours(cell)
                    .filter(|&near| layout.is_mine(near))
                    .for_each(|mine| player.click(Move::Mark(mine)));
                player.click(Move::Chord(cell));
                chorded[size.index(cell)] = true;
            } else if let Some(cell) = by_column.find(|&cell| player.units.at(cell).is_some() && player.is_blank(cell))
            {
                player.click(Move::Open(cell));
            } else {
                return Self { clicks: player.clicks, chorded };
            }
        }
    }
}

/// The simulated player whose clicks are counted.
struct GreedyPlayer {
    size: Size,
    grid: PlainGrid,
    units: BbbvUnits,
    /// For each number, the 3BV that opening and chording it would clear, minus the clicks that this takes.
    premiums: Vec<i8>,
    /// Every premium of 0 or more that a number has had, including outdated ones. Ties go column by column.
    premium_queue: BinaryHeap<(i8, Reverse<Cell>)>,
    /// The numbers whose premiums are out of date, because a cell near them has changed.
    stale: Vec<Cell>,
    is_stale: Vec<bool>,
    clicks: u32,
}

impl GreedyPlayer {
    fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let mut grid = PlainGrid::new(size);
        layout.write_to(&mut grid);
        let (units, premiums) = (BbbvUnits::of(layout), vec![-1; size.area()]);
        let (stale, is_stale) = (Vec::new(), vec![false; size.area()]);
        let mut player =
            Self { size, grid, units, premiums, premium_queue: BinaryHeap::new(), stale, is_stale, clicks: 0 };
        size.cells().for_each(|cell| player.mark_stale(cell));
        player
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.grid.cover(cell) == Cover::Blank
    }

    async fn best_chord(&mut self, meter: &Meter) -> Option<Cell> {
        while let Some(cell) = self.stale.pop() {
            self.is_stale[self.size.index(cell)] = false;
            self.update_premium(cell);
            meter.spend(2).await;
        }
        let mut premium_queue = std::iter::from_fn(|| self.premium_queue.pop());
        premium_queue
            .find_map(|(premium, Reverse(cell))| (self.premiums[self.size.index(cell)] == premium).then_some(cell))
    }

    /// Makes a move and counts its click. Opening or flagging a cell that is already open or flagged is skipped.
    fn click(&mut self, player_move: Move) {
        if matches!(player_move, Move::Chord(_)) || self.is_blank(player_move.cell()) {
            self.clicks += 1;
            for change in moves::apply(player_move, self.size, Rules::RANKED, &mut self.grid) {
                self.size.block(change.cell).for_each(|near| self.mark_stale(near));
            }
        }
    }

    fn mark_stale(&mut self, cell: Cell) {
        let is_number = !self.grid.is_mine(cell) && self.grid.adjacent(cell) > 0;
        if is_number && !std::mem::replace(&mut self.is_stale[self.size.index(cell)], true) {
            self.stale.push(cell);
        }
    }

    fn update_premium(&mut self, cell: Cell) {
        let (mut cleared, mut count, mut flags) = ([0; MAX_BLOCK], 0, 0);
        self.size.block(cell).filter(|&near| self.is_blank(near)).for_each(|near| match self.units.at(near) {
            Some(unit) if !cleared[..count].contains(&unit) => (cleared[count], count) = (unit, count + 1),
            _ => flags += i8::from(self.grid.is_mine(near)),
        });
        let premium = count as i8 - flags - 1 - i8::from(self.is_blank(cell));
        if std::mem::replace(&mut self.premiums[self.size.index(cell)], premium) != premium && premium >= 0 {
            self.premium_queue.push((premium, Reverse(cell)));
        }
    }
}
