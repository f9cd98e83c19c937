//! Opens and closes a replay, and keeps the board in step with it.

use bevy::prelude::*;
use minefield::{Entry, Event as GameEvent, Rules, formats::code::SharedBoard};

use super::playback::{Playback, Showing, Transport};
use crate::{
    app::{Alarm, AppSystems, Clock, FRAME, Screen},
    board::{Board, Deal, PAUSE_EVENTS, PlayOnScreen, Shown, ShownTime, play_back, show_board},
    features::resume::{SavedGame, resume_game},
    game::{modes::NextGame, rules::ChosenRules},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, advance_replay.in_set(AppSystems::Think));
}

pub(crate) fn show_replay(In(showing): In<Showing>, clock: Res<Clock>, mut commands: Commands) {
    let playback = Playback::new(showing, clock.now());
    commands.queue(|world: &mut World| spawn_board(world, playback));
}

fn spawn_board(world: &mut World, playback: Playback) {
    let given = SharedBoard { layout: playback.replay.layout.clone(), first: playback.times.first_open };
    let board = Board::new(given.layout.size(), Rules::RANKED);
    show_board(Screen::Replay, (board, Deal::Known(given), playback)).apply(world);
    world.commands().run_system_cached(update_board);
    world.flush();
}

/// Moves the playback to a fresh board, since the rules cannot go back.
pub(super) fn restart_board(mut board: EntityWorldMut) {
    if let Some(mut playback) = board.take::<Playback>() {
        playback.applied = 0;
        spawn_board(board.into_world_mut(), playback);
    }
}

pub(super) fn steer_replay(
    In(transport): In<Transport>,
    clock: Res<Clock>,
    mut playback: Shown<&mut Playback>,
    mut commands: Commands,
) {
    playback.steer(transport, clock.now());
    commands.run_system_cached(update_board);
}

fn advance_replay(
    clock: Res<Clock>,
    mut playback: Shown<&mut Playback>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let is_searching = playback.search();
    if playback.is_playing {
        commands.run_system_cached(update_board);
    }
    playback.advance(clock.now());
    if playback.is_playing || is_searching {
        alarm.wake_at(clock.now() + FRAME);
    }
}

/// Applies the entries that the board has not had.
fn update_board(board: Shown<Entity>, mut playback: Shown<&mut Playback>, mut commands: Commands) {
    let (applied, entries) = (playback.applied, playback.entries);
    if entries < applied {
        commands.entity(*board).queue(restart_board);
        return;
    }
    playback.applied = entries;
    commands.run_system_cached_with(play_back, playback.replay.log[applied..entries].to_vec());
    commands.run_system_cached(|board: Shown<&Board>, playback: Shown<&Playback>, mut time: Shown<&mut ShownTime>| {
        time.0 = board.elapsed(playback.log_time());
    });
}

/// Gives up the game that was waiting, and lets the player go on from this moment of the replay, as practice.
pub(super) fn play_from_here(
    (board, playback): (Shown<&Board>, Shown<&Playback>),
    (next, rules): (Res<NextGame>, ChosenRules),
    mut commands: Commands,
) {
    let pause = PAUSE_EVENTS.map(|event| Entry::new(playback.log_time(), event));
    let game = SavedGame::on_known_board(playback.replay.layout.clone(), next.mode, [board.log(), &pause].concat());
    commands.run_system_cached_with(resume_game, game);
    for event in [GameEvent::Aid, GameEvent::Rules(rules.get()), GameEvent::Resume] {
        commands.trigger(PlayOnScreen(event));
    }
}
