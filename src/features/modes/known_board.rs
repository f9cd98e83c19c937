//! Games on a board that was shared, opened from a file or is tried again. They are practice, and say so.

use bevy::prelude::*;
use minefield::{Grade, Phase, formats::code::SharedBoard, generator};

use super::{
    mode::Mode,
    starting::{GameMode, NewGame, NextGame},
};
use crate::{
    app::{Action, Alarm, AppSystems, Msg, Screen, SlicedJob},
    board::{AddGameResource, Deal, Session},
    ui::{Card, Cards, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<Grading>()
        .add_game_resource::<StartCard>()
        .add_systems(Update, find_mode.run_if(in_state(Screen::Play)).in_set(AppSystems::React))
        .add_systems(Update, show_start_card.in_set(AppSystems::Describe));
}

/// The search for whether logic alone clears the board from its first cell.
#[derive(Resource, Default)]
struct Grading {
    has_begun: bool,
    job: Option<SlicedJob<Option<Grade>>>,
}

/// The card that introduces a board, until the game begins.
#[derive(Resource, Default)]
pub(crate) struct StartCard {
    is_closed: bool,
}

impl StartCard {
    pub(crate) fn show(&self, card: Card, session: &Session, cards: &mut Cards) {
        self.offer(Urgency::Remark, card, session, cards);
    }

    /// Shows a card that takes the place of the one about a known board.
    pub(crate) fn show_first(&self, card: Card, session: &Session, cards: &mut Cards) {
        self.offer(Urgency::Advice, card, session, cards);
    }

    fn offer(&self, urgency: Urgency, card: Card, session: &Session, cards: &mut Cards) {
        if !self.is_closed && session.is_players() && session.game.phase() == Phase::Ready {
            cards.add(urgency, card.closed_by(Action::run(|mut card: ResMut<Self>| card.is_closed = true)));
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

/// A board's code tells where the game starts, but not whether it needs a guess. The solver finds that out.
fn find_mode(
    session: Res<Session>,
    mut grading: ResMut<Grading>,
    mut mode: ResMut<GameMode>,
    mut alarm: ResMut<Alarm>,
) {
    if let Deal::Known(SharedBoard { layout, first: Some(first) }) = &session.deal
        && !std::mem::replace(&mut grading.has_begun, true)
    {
        grading.job = Some(SlicedJob::new(generator::grade(layout, *first)));
    }
    match grading.job.as_mut().map(SlicedJob::advance) {
        None => {}
        Some(None) => alarm.wake_at_once(),
        Some(Some(grade)) => {
            grading.job = None;
            mode.0 = match (grade, mode.0) {
                (Some(_), Mode::Ordinary) => Mode::NoGuess(None),
                (Some(_), Mode::Strict) => Mode::StrictNoGuess(None),
                (_, unchanged) => unchanged,
            };
        }
    }
}

fn show_start_card(session: Res<Session>, start_card: Res<StartCard>, mut cards: ResMut<Cards>) {
    if let Deal::Known(board) = &session.deal {
        let start = match (board.first, session.fairness) {
            (Some(_), _) => Msg::KnownStart,
            (None, None) => Msg::KnownNoStart,
            (None, Some(_)) => Msg::KnownMinesMayMove,
        };
        start_card.show(
            Card::new(Msg::KnownTitle).says(vec![start.into(), Msg::KnownPractice.into()]),
            &session,
            &mut cards,
        );
    }
}
