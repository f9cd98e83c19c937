//! The statistics that the competitive community judges a game by.

use std::collections::BTreeSet;

use super::model::Replay;
use crate::{Clicks, Cover, Event, Grid, Millis, Phase, Point, Pointer, Size, geometry::Spot, metrics::BbbvUnits};

/// The statistics of one game. A derived figure is `None` where it would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statistics {
    /// The phase that the game ended in.
    pub phase: Phase,
    /// The time from the first open to the end, without pauses.
    pub time: Millis,
    /// Whether the game was ever paused.
    pub was_paused: bool,
    /// The board's 3BV.
    pub bbbv: u32,
    /// The part of the 3BV that was cleared.
    pub solved_bbbv: u32,
    /// The share of the safe cells that were opened, from 0 to 1.
    pub cleared: f64,
    /// All clicks, by kind.
    pub clicks: Clicks,
    /// The number of left clicks and chords that opened a safe cell, and first flags on mines.
    pub effective_clicks: u32,
    /// How far the pointer travelled over the board, at 16 units to a cell.
    pub path: f64,
    size: Size,
}

impl Replay {
    /// Plays the game back and computes its statistics.
    pub fn statistics(&self) -> Statistics {
        let size = self.layout.size();
        let (mut opening_clicks, mut flagged_mines, mut path) = (0, BTreeSet::new(), 0.0);
        let mut pointer = None::<Point>;
        let end = self.play(|entry, changes, now| {
            if let Event::Pointer(kind, to) = entry.event {
                let on_board = size.cell_at(to).map(|_| to);
                let is_timed = !matches!(now.game.phase(), Phase::Ready | Phase::Dealing(_));
                if let (Some(from), Some(to), true) = (std::mem::replace(&mut pointer, on_board), on_board, is_timed) {
                    path += Spot::new((to.x - from.x).into(), (to.y - from.y).into()).length();
                }
                if kind == Pointer::Move {
                    return;
                }
            }
            if now.game.clicks() == Clicks::default() {
                flagged_mines.clear();
            }
            if matches!(entry.event, Event::SetUp(_)) {
                return;
            }
            let cells_now =
                |cover| changes.iter().map(|change| change.cell).filter(move |&cell| now.grid.cover(cell) == cover);
            opening_clicks += u32::from(cells_now(Cover::Open).any(|cell| !self.layout.is_mine(cell)));
            flagged_mines.extend(cells_now(Cover::Flag).filter(|&cell| self.layout.is_mine(cell)));
        });
        let units = BbbvUnits::of(&self.layout);
        Statistics {
            phase: end.game.phase(),
            time: end.time(),
            was_paused: end.game.was_paused(),
            bbbv: units.count,
            solved_bbbv: units.solved(&end.grid),
            cleared: end.game.cleared(),
            clicks: end.game.clicks(),
            effective_clicks: opening_clicks + flagged_mines.len() as u32,
            path,
            size,
        }
    }
}

impl Statistics {
    /// The solved 3BV per second.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.seconds())
    }

    /// The index of efficiency, which is the solved 3BV per click.
    pub fn ioe(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.clicks.total())
    }

    /// The share of the clicks that were effective.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective_clicks, self.clicks.total())
    }

    /// The solved 3BV per effective click.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.effective_clicks)
    }

    /// The seconds that the whole board would take at this pace.
    pub fn estimated_seconds(&self) -> Option<f64> {
        ratio(self.seconds() * f64::from(self.bbbv), self.solved_bbbv)
    }

    /// The square of the seconds, divided by the solved 3BV. A lower value is better.
    pub fn rqp(&self) -> Option<f64> {
        ratio(self.seconds() * self.seconds(), self.solved_bbbv)
    }

    /// A score that compares across the three ranked levels of plain squares. Other boards have none.
    pub fn stnb(&self) -> Option<f64> {
        let weights = [(Size::RANKED_BEGINNER, 36.0), (Size::INTERMEDIATE, 162.0), (Size::EXPERT, 435.0)];
        let (_, weight) = weights.into_iter().find(|&(size, _)| size == self.size)?;
        Some(weight * ratio(self.solved_bbbv, self.seconds().powf(1.7))? * ratio(self.solved_bbbv, self.bbbv)?.sqrt())
    }

    fn seconds(&self) -> f64 {
        self.time as f64 / 1000.0
    }
}

fn ratio(numerator: impl Into<f64>, denominator: impl Into<f64>) -> Option<f64> {
    Some(numerator.into() / denominator.into()).filter(|ratio| ratio.is_finite())
}
