//! Opens and closes a replay, and keeps the board in step with it.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Rules, formats::code::SharedBoard, replay::Replay};

use super::playback::{Playback, Transport};
use crate::{
    app::{Alarm, AppSystems, Clock, FRAME, Screen, ShowScreen, SlicedJob},
    board::{Deal, Driver, Play, Session, ShowSession, play_back},
    features::{
        modes::NextGame,
        resume::{SavedGame, resume_game},
        rules::ChosenRules,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Replay), |mut commands: Commands| commands.remove_resource::<Playback>())
        .add_systems(PreUpdate, advance_replay.run_if(in_state(Screen::Replay)).in_set(AppSystems::Think));
}

pub(crate) fn watch_replay(In(replay): In<Replay>, clock: Res<Clock>, mut commands: Commands) {
    commands.queue(ShowScreen(Screen::Replay));
    commands.insert_resource(Playback::new(replay, clock.now()));
    commands.run_system_cached(update_board);
}

/// A button may be pressed in the very frame in which the replay closed, and then does nothing.
pub(super) fn steer_replay(
    In(transport): In<Transport>,
    clock: Res<Clock>,
    playback: Option<ResMut<Playback>>,
    mut commands: Commands,
) {
    if let Some(mut playback) = playback {
        playback.steer(transport, clock.now());
        commands.run_system_cached(update_board);
    }
}

fn advance_replay(clock: Res<Clock>, mut playback: ResMut<Playback>, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    if let Some(marks) = playback.review.as_mut().and_then(SlicedJob::advance) {
        (playback.marks, playback.review) = (marks, None);
    }
    if playback.is_playing {
        commands.run_system_cached(update_board);
    }
    playback.advance(clock.now());
    if playback.is_playing || playback.review.is_some() {
        alarm.wake_at(clock.now() + FRAME);
    }
}

/// Applies the entries that the board has not had. To go back, it starts again from a fresh board.
pub(super) fn update_board(mut playback: ResMut<Playback>, mut commands: Commands) {
    let (entries, time) = (playback.entries, playback.log_time());
    let applied = playback.applied.replace(entries).filter(|&applied| applied <= entries);
    if applied.is_none() {
        let board = SharedBoard { layout: playback.replay.layout.clone(), first: None };
        let mut session = Session::new(board.layout.size(), Deal::Known(board), Rules::RANKED);
        session.first_open = playback.times.first_open;
        commands.queue(ShowSession(session));
    }
    commands.queue(move |world: &mut World| world.resource_mut::<Session>().driver = Driver::Recording(time));
    commands.run_system_cached_with(play_back, playback.replay.log[applied.unwrap_or(0)..entries].to_vec());
}

/// Gives up the game that was waiting, and lets the player go on from this moment of the replay, as practice.
pub(super) fn play_from_here(
    (session, next): (Res<Session>, Res<NextGame>),
    playback: Option<Res<Playback>>,
    rules: ChosenRules,
    mut commands: Commands,
) {
    let Some(playback) = playback else { return };
    commands
        .run_system_cached_with(resume_game, SavedGame::of(&session, next.mode.on_known_board(), playback.log_time()));
    for event in [GameEvent::Aid, GameEvent::Rules(rules.get()), GameEvent::Resume] {
        commands.trigger(Play(event));
    }
}
