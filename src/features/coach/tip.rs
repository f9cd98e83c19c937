//! A hint, and the moves that carry it out.

use minefield::{
    Cell, Cover, FirstClick, Move, Phase,
    coach::{Hint, Walk},
};

use crate::{
    board::{LiveGameItem, ShownCells},
    game::modes::Mode,
};

#[allow(clippy::large_enum_variant, reason = "there is only ever one tip")]
pub(crate) enum Tip {
    /// The cell to click first. The rules make it safe, which the solver cannot know.
    Opening(Cell),
    Hint(Hint),
}

impl Tip {
    /// Suggests a first click. Returns `None` once the game has begun, or on a known board that has no safe start.
    pub(super) fn opening(game: &LiveGameItem, mode: Mode) -> Option<Self> {
        if game.phase() != Phase::Ready || game.deal.given().is_some_and(|board| board.first.is_none()) {
            return None;
        }
        // If the first click is merely safe, a corner wins most often. If it opens an area, a cell further in does.
        let opens_area = mode.first_click(game.rules()) == FirstClick::Opening;
        let inset = |side: u16| if opens_area { (side / 4).min(3) } else { 0 };
        Some(Self::Opening(game.start().unwrap_or(Cell::new(inset(game.size().columns()), inset(game.size().rows())))))
    }

    pub(super) fn walk(&self) -> Option<&Walk> {
        match self {
            Self::Hint(Hint::Step(step) | Hint::WrongFlag { step, .. }) => Some(&step.walk),
            Self::Opening(_) | Self::Hint(Hint::Guess { .. }) => None,
        }
    }

    /// The moves for all that the hint has shown.
    pub(super) fn moves(&self, cells: &ShownCells) -> Vec<Move> {
        let open = |cell| {
            let unflag = (cells.cover(cell) == Cover::Flag).then_some(Move::Mark(cell));
            unflag.into_iter().chain([Move::Open(cell)])
        };
        let flag = |cell| Move::to_flag(cell, cells.cover(cell));
        match self {
            Self::Opening(cell) => open(*cell).collect(),
            Self::Hint(Hint::Guess { guess, .. }) => open(guess.cell).collect(),
            Self::Hint(Hint::Step(step) | Hint::WrongFlag { step, .. }) => {
                let (mines, safe) = (step.walk.mines(), step.walk.safe());
                mines.into_iter().flat_map(flag).chain(safe.into_iter().flat_map(open)).collect()
            }
        }
    }
}
