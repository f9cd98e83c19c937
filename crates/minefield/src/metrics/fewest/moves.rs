//! Turns a set of chords into clicks, in an order that is easy to follow.

use crate::{Cell, Cover, Grid, Layout, Move, PlainGrid, Rules, Size, board::count_in_blocks, job::Meter, play::moves};

/// The next click is the nearest of this many that have most lately become possible.
const CHOICES: usize = 32;

/// Clears the board with these chords. A chord that would open nothing is left out, with its flags.
pub(super) async fn play(layout: &Layout, chorded: &[bool], meter: &Meter) -> Vec<Move> {
    let size = layout.size();
    let mut player = Player::new(layout, chorded);
    meter.spend(size.area() as u64 / 4).await;
    for column in 0..size.columns() {
        for start in (0..size.rows()).map(|row| Cell::new(column, row)) {
            if !player.can_start_at(start) {
                continue;
            }
            // All that follows from this click is done before the next start, so no group is started twice.
            let (mut last, mut opened) = (start, player.click(Move::Open(start)));
            loop {
                for cell in opened {
                    player.notice(cell);
                    meter.spend(2).await;
                }
                let Some(next) = player.take_nearest(last) else { break };
                (last, opened) = (next, player.play_pending(next));
                meter.spend(8).await;
            }
        }
        meter.spend(u64::from(size.rows()) / 4).await;
    }
    player.moves
}

struct Player<'a> {
    size: Size,
    grid: PlainGrid,
    chorded: &'a [bool],
    /// Whether each cell is a number that no zero or chord opens, and that is not yet in `pending`.
    needs_own_click: Vec<bool>,
    /// The open numbers that wait for their chord, and the numbers beside open cells that need their own click.
    pending: Vec<Cell>,
    moves: Vec<Move>,
}

impl<'a> Player<'a> {
    fn new(layout: &Layout, chorded: &'a [bool]) -> Self {
        let size = layout.size();
        let (mut grid, mut openers) = (PlainGrid::new(size), layout.zeros());
        layout.write_to(&mut grid);
        openers.iter_mut().zip(chorded).for_each(|(opens, is_chorded)| *opens |= is_chorded);
        let openers_near = count_in_blocks(size, &openers).into_iter().zip(layout.mined());
        let needs_own_click = openers_near.map(|(openers, is_mine)| openers == 0 && !is_mine).collect();
        Self { size, grid, chorded, needs_own_click, pending: Vec::new(), moves: Vec::new() }
    }

    fn can_start_at(&self, cell: Cell) -> bool {
        let index = self.size.index(cell);
        self.is_left_to_open(cell)
            && (self.chorded[index] || self.needs_own_click[index] || self.grid.adjacent(cell) == 0)
    }

    fn is_left_to_open(&self, cell: Cell) -> bool {
        self.grid.cover(cell) == Cover::Blank && !self.grid.is_mine(cell)
    }

    /// Notes the clicks that a newly opened cell leads to.
    fn notice(&mut self, cell: Cell) {
        self.needs_own_click[self.size.index(cell)] = false;
        if self.chorded[self.size.index(cell)] {
            self.pending.push(cell);
        }
        for near in self.size.block(cell) {
            if std::mem::take(&mut self.needs_own_click[self.size.index(near)]) {
                self.pending.push(near);
            }
        }
    }

    fn take_nearest(&mut self, last: Cell) -> Option<Cell> {
        let latest = self.pending.len().saturating_sub(CHOICES)..self.pending.len();
        let nearest = latest.min_by_key(|&index| self.size.distance_squared(self.pending[index], last))?;
        Some(self.pending.remove(nearest))
    }

    /// Makes the clicks for a pending cell, and returns the cells that they open.
    fn play_pending(&mut self, cell: Cell) -> Vec<Cell> {
        if !self.chorded[self.size.index(cell)] {
            return self.click(Move::Open(cell));
        }
        if !self.size.block(cell).any(|near| self.is_left_to_open(near)) {
            return Vec::new();
        }
        for near in self.size.block(cell) {
            if self.grid.is_mine(near) && self.grid.cover(near) == Cover::Blank {
                self.click(Move::Mark(near));
            }
        }
        self.click(Move::Chord(cell))
    }

    fn click(&mut self, player_move: Move) -> Vec<Cell> {
        self.moves.push(player_move);
        moves::apply(player_move, self.size, Rules::RANKED, &mut self.grid).iter().map(|change| change.cell).collect()
    }
}
