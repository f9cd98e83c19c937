//! Starts and stops the aids, each of which makes the game practice.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Millis, Phase};

use super::lesson::{self, Lesson, Stage, Topic};
use crate::{
    actions::{Action, Aid},
    board::{Covers, NewGame, Play, Session},
    clock::{Alarm, Clock},
    notices::Toast,
    settings::Settings,
    texts::Msg,
};

/// The aids that last. A new game starts without them, so that it counts.
#[derive(Resource, Default)]
pub(crate) struct Aids {
    pub odds: bool,
    /// The panel stays between hints, or the window would jump with each.
    pub(super) hints: bool,
    /// How long the solver shows each move, while it plays.
    pub pace: Option<Millis>,
    game: u64,
    due: Millis,
    /// The turns that the solver has taken without getting a board.
    turns_in_ready: u8,
}

impl Aids {
    fn follow(&mut self, session: &Session) {
        if self.game != session.id {
            *self = Self { game: session.id, ..default() };
        }
    }
}

pub(super) fn take_action(
    action: On<Action>,
    session: Res<Session>,
    covers: Covers,
    mut aids: ResMut<Aids>,
    mut lesson: ResMut<Lesson>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    aids.follow(&session);
    let aid = match *action {
        Action::Aid(aid) => aid,
        Action::Dismiss => {
            (aids.pace, aids.hints, lesson.topic) = (None, false, Topic::None);
            return;
        }
        _ => return,
    };
    settings.knows_practice = true;
    // First, for a retry replaces the game, and must use up a daily board's try.
    commands.trigger(Play(GameEvent::Aid));
    match aid {
        Aid::Hint => {
            (aids.pace, aids.hints) = (None, true);
            commands.run_system_cached_with(lesson::advance, Stage::Look);
        }
        // A hint would hide them.
        Aid::ToggleOdds => (aids.odds, lesson.topic) = (!aids.odds, Topic::None),
        Aid::Autoplay(pace) => (aids.pace, aids.due, aids.turns_in_ready) = (Some(pace), 0, 0),
        Aid::Undo => {
            aids.pace = None;
            commands.trigger(Play(GameEvent::Undo));
        }
        Aid::Region(region, wanted) => match region.moves(wanted, &session.game, &covers) {
            moves if moves.is_empty() => _ = commands.write_message(Toast(Msg::ToastRegionIdle.into())),
            moves => commands.trigger(Play(GameEvent::Moves(moves))),
        },
        Aid::Retry => {
            if let Some(board) = session.board.clone() {
                commands.trigger(NewGame::known(board, &session));
            }
        }
    }
}

/// The solver plays by taking each hint as it falls due.
pub(super) fn play_by_itself(
    session: Res<Session>,
    clock: Res<Clock>,
    mut aids: ResMut<Aids>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    aids.follow(&session);
    aids.pace = aids.pace.filter(|_| !session.game.phase().is_over());
    let Some(pace) = aids.pace.filter(|_| !session.game.is_paused()) else { return };
    if clock.now() >= aids.due {
        aids.turns_in_ready += u8::from(session.game.phase() == Phase::Ready);
        // One turn shows the first click and one makes it. A third means that no board could be dealt.
        if aids.turns_in_ready > 2 {
            aids.pace = None;
            return;
        }
        aids.due = clock.now() + pace;
        // The move that was shown, and then the reason for the next.
        commands.run_system_cached(lesson::make_move);
        commands.run_system_cached_with(lesson::advance, Stage::Reason);
    }
    alarm.wake_at(aids.due);
}
