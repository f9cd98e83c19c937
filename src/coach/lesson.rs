//! What the coach is working on or showing. It belongs to one state of the board, and goes when that does.

use bevy::prelude::*;
use minefield::{
    Cover, Event as GameEvent, Phase, Seen,
    coach::{self, Hint, Verdict},
    replay::{Mark, MarkKind},
    solver::Contradiction,
};

use super::tip::Tip;
use crate::{
    board::{Covers, Play, Revision, Session},
    clock::Alarm,
    jobs::Working,
    settings::Settings,
    viewer::Viewer,
};

#[derive(Resource, Default)]
pub(super) struct Lesson {
    pub topic: Topic,
    revision: Revision,
    /// In a replay, the move that the topic is about.
    mark: Option<Mark>,
}

#[derive(Default)]
pub(super) enum Topic {
    #[default]
    None,
    Seeking(Working<Result<Option<Hint>, Contradiction>>, Stage),
    Tip(Tip, Stage),
    Judging(Working<Result<Verdict, Contradiction>>),
    Verdict(Verdict),
}

/// How much of a hint has been given. After these comes the move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Look,
    Reason,
}

impl Lesson {
    /// Drops a topic that the board has outdated, and tells whether it has changed.
    fn follow(&mut self, session: &Session) -> bool {
        let has_changed = std::mem::replace(&mut self.revision, session.revision()) != session.revision();
        if has_changed {
            self.topic = Topic::None;
        }
        has_changed
    }

    /// A live board never contradicts itself, so an error needs no more than an end to the topic.
    fn take_turn(&mut self) {
        let next = match &mut self.topic {
            Topic::Seeking(working, stage) => working.take_turn().map(|found| match found {
                Ok(Some(hint @ Hint::Guess { .. })) => Topic::Tip(Tip::Hint(hint), Stage::Reason),
                Ok(Some(hint)) => Topic::Tip(Tip::Hint(hint), *stage),
                _ => Topic::None,
            }),
            Topic::Judging(working) => working.take_turn().map(|found| found.map_or(Topic::None, Topic::Verdict)),
            _ => None,
        };
        if let Some(next) = next {
            self.topic = next;
        }
    }
}

/// Gives the next stage of a hint. A new hint starts at `first`.
pub(super) fn advance(
    In(first): In<Stage>,
    session: Res<Session>,
    covers: Covers,
    mut lesson: ResMut<Lesson>,
    mut commands: Commands,
) {
    if !matches!(session.game.phase(), Phase::Ready | Phase::Playing) {
        return;
    }
    lesson.follow(&session);
    match &mut lesson.topic {
        Topic::Tip(_, Stage::Reason) => commands.run_system_cached(make_move),
        Topic::Tip(_, stage) => *stage = Stage::Reason,
        Topic::Seeking(..) => {}
        topic => {
            *topic = match Tip::opening(&session) {
                Some(tip) => Topic::Tip(tip, Stage::Reason),
                None => Topic::Seeking(Working::new(coach::hint(&covers.position(session.game.size()))), first),
            };
            lesson.take_turn();
        }
    }
}

pub(super) fn make_move(session: Res<Session>, covers: Covers, mut lesson: ResMut<Lesson>, mut commands: Commands) {
    if lesson.revision == session.revision()
        && let Topic::Tip(tip, _) = &lesson.topic
    {
        commands.trigger(Play(GameEvent::Moves(tip.moves(&covers))));
        lesson.topic = Topic::None;
    }
}

/// Judges a game that has just been lost, or a mark in a replay, and goes on with any work.
pub(super) fn think(
    session: Res<Session>,
    settings: Res<Settings>,
    viewer: Res<Viewer>,
    covers: Covers,
    mut lesson: ResMut<Lesson>,
    mut alarm: ResMut<Alarm>,
) {
    let game = &session.game;
    let has_changed = lesson.follow(&session);
    if let Some(showing) = &viewer.0 {
        let mark = showing.mark();
        if std::mem::replace(&mut lesson.mark, mark.cloned()).as_ref() != mark || has_changed {
            let position = || covers.position(game.size());
            lesson.topic = match mark {
                None => Topic::None,
                Some(Mark { kind: MarkKind::WrongFlag, .. }) => {
                    Topic::Seeking(Working::new(coach::hint(&position())), Stage::Reason)
                }
                Some(guess) => Topic::Judging(Working::new(coach::verdict(&position(), &guess.cells))),
            };
        }
    } else if has_changed && game.phase() == Phase::Lost && settings.explain_losses {
        let mut before = covers.position(game.size());
        let opened = game.last_move().iter().filter(|change| covers.is_open(change.cell));
        let hit: Vec<_> = opened.map(|change| change.cell).filter(|&cell| before.get(cell) == Seen::Covered).collect();
        // A fatal chord may have opened safe cells too, which the player had not seen.
        for change in game.last_move().iter().rev() {
            before.set(change.cell, if change.before == Cover::Flag { Seen::Flag } else { Seen::Covered });
        }
        lesson.topic = Topic::Judging(Working::new(coach::verdict(&before, &hit)));
    }
    lesson.take_turn();
    if matches!(lesson.topic, Topic::Seeking(..) | Topic::Judging(_)) {
        alarm.wake_at_once();
    }
}
