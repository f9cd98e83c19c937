//! Games on a board that was shared, opened from a file or is tried again. They are practice, and say so.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Phase, formats::code::SharedBoard};

use super::{
    mode::Mode,
    starting::{NewGame, NextGame},
};
use crate::{
    app::{Action, AppSystems, Msg},
    board::{Board, Deal, Live, Shown},
    ui::{Card, Cards, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Live, StartCard>()
        .add_systems(Update, show_start_card.in_set(AppSystems::Describe));
}

#[derive(Component, Default)]
struct StartCard {
    is_closed: bool,
}

/// Offers the card that introduces a live board, until its game begins.
#[derive(SystemParam)]
pub(crate) struct Introduction<'w, 's> {
    board: Shown<'w, 's, (&'static Board, &'static StartCard)>,
    cards: ResMut<'w, Cards>,
}

impl Introduction<'_, '_> {
    pub(crate) fn offer(&mut self, urgency: Urgency, card: Card) {
        let (board, start_card) = *self.board;
        if !start_card.is_closed && board.phase() == Phase::Ready {
            let close = Action::run(|mut card: Shown<&mut StartCard>| card.is_closed = true);
            self.cards.add(urgency, card.closed_by(close));
        }
    }
}

/// The action that plays a pasted or dropped board, and makes its size that of the games after it.
pub(crate) fn start_imported_board(board: SharedBoard) -> Action {
    let start = |In(board): In<SharedBoard>, mut next: ResMut<NextGame>, mut commands: Commands| {
        next.size = board.layout.size();
        commands.trigger(NewGame::of_known_board(board, next.mode));
    };
    Action::run_with(start, board)
}

fn show_start_card(deal: Shown<&Deal>, mode: Shown<&Mode>, mut introduction: Introduction) {
    if let Deal::Known(board) = *deal {
        let start = match (board.first, mode.fairness()) {
            (Some(_), _) => Msg::KnownStart,
            (None, None) => Msg::KnownNoStart,
            (None, Some(_)) => Msg::KnownMinesMayMove,
        };
        introduction
            .offer(Urgency::Remark, Card::new(Msg::KnownTitle).says(vec![start.into(), Msg::KnownPractice.into()]));
    }
}
