//! A hint, and the moves that follow it.

use minefield::{Cell, Cover, FirstClick, Move, Phase, coach::Hint};

use crate::{
    board::{CellQuery, Session},
    features::modes::Mode,
};

pub(crate) enum Tip {
    /// The first click, which the rules make safe and the solver cannot know to be.
    Opening(Cell),
    Hint(Hint),
}

impl Tip {
    /// There is no such tip once the game has begun, or on a known board that promises nothing.
    pub(super) fn opening(session: &Session, mode: Mode) -> Option<Self> {
        let game = &session.game;
        if game.phase() != Phase::Ready || session.deal.board().is_some_and(|board| board.first.is_none()) {
            return None;
        }
        // A corner wins most often when the click is merely safe, and a few cells in when it opens an area.
        let opens_area = mode.first_click(game.rules()) == FirstClick::Opening;
        let inset = |side: u16| if opens_area { (side / 4).min(3) } else { 0 };
        Some(Self::Opening(game.start().unwrap_or(Cell::new(inset(game.size().columns()), inset(game.size().rows())))))
    }

    pub(super) fn moves(&self, cells: &CellQuery) -> Vec<Move> {
        let open = |cell| {
            let unflag = (cells.cover(cell) == Cover::Flag).then_some(Move::Mark(cell));
            unflag.into_iter().chain([Move::Open(cell)])
        };
        let flag = |cell| cells.moves_to_flag(cell);
        match self {
            Self::Opening(cell) => open(*cell).collect(),
            Self::Hint(Hint::Guess { guess, .. }) => open(guess.cell).collect(),
            Self::Hint(Hint::WrongFlag { flag, .. }) => open(*flag).collect(),
            Self::Hint(Hint::Step(step)) => {
                step.mines.iter().copied().flat_map(flag).chain(step.safe.iter().copied().flat_map(open)).collect()
            }
        }
    }
}
