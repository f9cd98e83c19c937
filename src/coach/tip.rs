//! A hint, and the moves that follow it.

use minefield::{Cell, Cover, FirstClick, Move, Phase, coach::Hint};

use crate::{
    board::{Covers, Session},
    records::Mode,
};

pub(super) enum Tip {
    /// The first click, which the rules make safe and the solver cannot know to be.
    Opening(Cell),
    Hint(Hint),
}

impl Tip {
    /// Absent once the game has begun, and on a known board that promises nothing.
    pub(super) fn opening(session: &Session) -> Option<Self> {
        let game = &session.game;
        if game.phase() != Phase::Ready || session.board.as_ref().is_some_and(|board| board.first.is_none()) {
            return None;
        }
        // A corner wins most often when the click is merely safe, and a few cells in when it opens an area.
        let opens_area = session.mode != Mode::Ordinary || game.rules().first_click == FirstClick::Opening;
        let inset = |side: u16| if opens_area { (side / 4).min(3) } else { 0 };
        Some(Self::Opening(game.start().unwrap_or(Cell::new(inset(game.size().columns()), inset(game.size().rows())))))
    }

    pub(super) fn moves(&self, covers: &Covers) -> Vec<Move> {
        let open = |cell| {
            let unflag = (covers.cover(cell) == Cover::Flag).then_some(Move::Mark(cell));
            unflag.into_iter().chain([Move::Open(cell)])
        };
        let flag = |cell| covers.flagging(cell);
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
