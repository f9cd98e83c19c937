//! Deals a board and lets the solver play it.

use super::{Contradiction, player::AutoPlayer};
use crate::{Cell, FirstClick, Job, Layout, Size, job::Meter};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every safe cell was opened.
    Won,
    /// A guess hit a mine.
    Lost,
}

/// Plays the board that [`Layout::deal`] gives for the seed, seeing only what a player sees.
///
/// A safe first click goes to the top left corner. An opening one goes to (2, 2), or to (3, 3) on a board larger than
/// Intermediate, and never past the middle.
pub fn autoplay(size: Size, first_click: FirstClick, seed: u64) -> Job<Outcome> {
    Job::new(|meter| async move {
        let first = first_cell(size, first_click);
        let layout = Layout::deal(size, first_click, first, seed);
        play_game(&layout, first, &meter).await.expect("the numbers of a real board agree")
    })
}

fn first_cell(size: Size, first_click: FirstClick) -> Cell {
    let inset = match first_click {
        FirstClick::Safe => 0,
        FirstClick::Opening if size.area() <= Size::INTERMEDIATE.area() => 2,
        FirstClick::Opening => 3,
    };
    Cell::new(inset.min((size.columns() - 1) / 2), inset.min((size.rows() - 1) / 2))
}

async fn play_game(layout: &Layout, first: Cell, meter: &Meter) -> Result<Outcome, Contradiction> {
    let size = layout.size();
    let mut player = AutoPlayer::new(size, meter).await?;
    let mut next = Some(first);
    let mut covered = size.area();
    while let Some(cell) = next.filter(|&cell| !layout.is_mine(cell)) {
        player.see(cell, size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8);
        covered -= 1;
        next = player.choose(meter).await?;
    }
    Ok(if covered == size.mines() as usize { Outcome::Won } else { Outcome::Lost })
}
