//! Starts and stops the aids, each of which makes the game practice.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Millis, Phase};

use super::lesson::{self, Lesson, Stage, Topic};
use crate::{
    actions::{Action, Aid},
    board::{Covers, Deal, Level, NewGame, Play, Session},
    clock::{Alarm, Clock},
    settings::Settings,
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

pub(super) fn take_action(
    action: On<Action>,
    session: Res<Session>,
    covers: Covers,
    mut aids: ResMut<Aids>,
    mut lesson: ResMut<Lesson>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if aids.game != session.id {
        *aids = Aids { game: session.id, ..default() };
    }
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
        Aid::ToggleOdds => aids.odds = !aids.odds,
        Aid::Autoplay(pace) => (aids.pace, aids.due, aids.turns_in_ready) = (Some(pace), 0, 0),
        Aid::Undo => {
            aids.pace = None;
            commands.trigger(Play(GameEvent::Undo));
        }
        Aid::Region(region, wanted) => {
            commands.trigger(Play(GameEvent::Moves(region.moves(wanted, &session.game, &covers))));
        }
        Aid::Retry => {
            if let Some(board) = session.board.clone() {
                commands.trigger(NewGame {
                    level: Level { size: session.game.size(), ..session.next },
                    deal: Deal::Known(board),
                });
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
    if aids.game != session.id {
        *aids = Aids { game: session.id, ..default() };
    }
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
