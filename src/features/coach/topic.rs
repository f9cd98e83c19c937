//! What the coach is working on or showing. A topic belongs to one state of the board, and goes when that does.

use bevy::prelude::*;
use minefield::{
    Cell, Cover, Event as GameEvent, Phase, Position, Seen,
    coach::{self, Hint, Verdict},
    solver::Contradiction,
};

use super::tip::Tip;
use crate::{
    app::{AddSetting, Alarm, AppSystems, SlicedJob, switch},
    board::{AddGameResource, CellQuery, GameState, Play, Revision, Session, has_just_ended},
    features::modes::GameMode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ExplainLosses>()
        .add_game_resource::<Coach>()
        .add_systems(
            OnEnter(GameState::Lost),
            judge_loss.run_if(has_just_ended).run_if(resource_equals(ExplainLosses(true))),
        )
        .add_systems(Update, think.in_set(AppSystems::React));
}

switch! {
    /// Each loss gets a verdict.
    pub(super) struct ExplainLosses, stored as "explain-losses", default true
}

#[derive(Resource, Default)]
pub(crate) struct Coach {
    pub topic: Topic,
    /// The player has asked for a hint, so the card stays between hints, with its button under the pointer.
    pub(super) is_hinting: bool,
    revision: Revision,
}

#[derive(Default)]
pub(crate) enum Topic {
    #[default]
    None,
    Seeking(SlicedJob<Result<Option<Hint>, Contradiction>>, Stage),
    Tip(Tip, Stage),
    Judging(SlicedJob<Result<Verdict, Contradiction>>),
    Verdict(Verdict),
}

/// How much of a hint has been given. After these comes the move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Look,
    Reason,
}

impl Coach {
    /// Starts to judge opening these cells in this position.
    pub(crate) fn judge(&mut self, session: &Session, position: &Position, opened: &[Cell]) {
        (self.topic, self.revision) =
            (Topic::Judging(SlicedJob::new(coach::verdict(position, opened))), session.revision());
    }

    /// Starts to look for the reason of the next move, which is a wrong flag if the numbers disprove one.
    pub(crate) fn seek_reason(&mut self, session: &Session, position: &Position) {
        (self.topic, self.revision) =
            (Topic::Seeking(SlicedJob::new(coach::hint(position)), Stage::Reason), session.revision());
    }

    pub(crate) fn is_thinking(&self) -> bool {
        matches!(self.topic, Topic::Seeking(..) | Topic::Judging(_))
    }

    fn drop_outdated_topic(&mut self, session: &Session) {
        if std::mem::replace(&mut self.revision, session.revision()) != session.revision() {
            self.topic = Topic::None;
        }
    }

    /// A live board never contradicts itself, so an error needs no more than an end to the topic.
    fn advance_job(&mut self) {
        let next = match &mut self.topic {
            Topic::Seeking(job, stage) => job.advance().map(|found| match found {
                Ok(Some(hint @ Hint::Guess { .. })) => Topic::Tip(Tip::Hint(hint), Stage::Reason),
                Ok(Some(hint)) => Topic::Tip(Tip::Hint(hint), *stage),
                _ => Topic::None,
            }),
            Topic::Judging(job) => job.advance().map(|found| found.map_or(Topic::None, Topic::Verdict)),
            _ => None,
        };
        if let Some(next) = next {
            self.topic = next;
        }
    }
}

pub(super) fn ask_for_hint(mut coach: ResMut<Coach>, mut commands: Commands) {
    coach.is_hinting = true;
    commands.run_system_cached_with(advance_hint, Stage::Look);
}

/// Gives the next stage of a hint. A new hint starts at `first`.
pub(super) fn advance_hint(
    In(first): In<Stage>,
    (session, mode): (Res<Session>, Res<GameMode>),
    cells: CellQuery,
    mut coach: ResMut<Coach>,
    mut commands: Commands,
) {
    if !matches!(session.game.phase(), Phase::Ready | Phase::Playing) {
        return;
    }
    coach.drop_outdated_topic(&session);
    match &mut coach.topic {
        Topic::Tip(_, Stage::Reason) => commands.run_system_cached(play_tip),
        Topic::Tip(_, stage) => *stage = Stage::Reason,
        Topic::Seeking(..) => {}
        topic => {
            *topic = match Tip::opening(&session, mode.0) {
                Some(tip) => Topic::Tip(tip, Stage::Reason),
                None => Topic::Seeking(SlicedJob::new(coach::hint(&cells.as_seen(session.game.size()))), first),
            };
            coach.advance_job();
        }
    }
}

pub(super) fn play_tip(session: Res<Session>, cells: CellQuery, mut coach: ResMut<Coach>, mut commands: Commands) {
    coach.drop_outdated_topic(&session);
    if let Topic::Tip(tip, _) = &coach.topic {
        commands.trigger(Play(GameEvent::Moves(tip.moves(&cells))));
        coach.topic = Topic::None;
    }
}

fn judge_loss(session: Res<Session>, cells: CellQuery, mut coach: ResMut<Coach>) {
    let game = &session.game;
    let mut before = cells.as_seen(game.size());
    let opened = game.last_move().iter().filter(|change| cells.is_open(change.cell));
    let hit: Vec<_> = opened.map(|change| change.cell).filter(|&cell| before.get(cell) == Seen::Covered).collect();
    // A fatal chord may have opened safe cells too, which the player had not seen.
    for change in game.last_move().iter().rev() {
        before.set(change.cell, if change.before == Cover::Flag { Seen::Flag } else { Seen::Covered });
    }
    coach.judge(&session, &before, &hit);
}

fn think(session: Res<Session>, mut coach: ResMut<Coach>, mut alarm: ResMut<Alarm>) {
    coach.drop_outdated_topic(&session);
    coach.advance_job();
    if coach.is_thinking() {
        alarm.wake_at_once();
    }
}
