//! Keeps a running clock ticking on screen, and pauses it when the machine sleeps or another screen shows.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Millis};

use super::{
    play::Play,
    roles::LiveGame,
    showing::{PlayersGame, Shown},
};
use crate::app::{Alarm, AppSystems, Clock, Screen};

/// These events put a game at rest: they end a gesture, a search for a board, and the running of the clock.
pub(crate) const PAUSE_EVENTS: [GameEvent; 3] = [GameEvent::Cancel, GameEvent::NoLayout, GameEvent::Pause];

/// A running clock gets an update each second, so a gap this long means that the program was not running.
const MAX_UPDATE_GAP: Millis = 5000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Play), pause_players_game)
        .add_systems(PreUpdate, pause_after_sleep.in_set(AppSystems::Timers))
        .add_systems(Update, wake_on_the_second.in_set(AppSystems::Draw));
}

fn pause_players_game(game: PlayersGame, mut commands: Commands) {
    for event in PAUSE_EVENTS {
        commands.trigger(Play::now(game.entity, event));
    }
}

fn pause_after_sleep(clock: Res<Clock>, game: Shown<LiveGame>, mut commands: Commands) {
    if game.is_clock_running() && clock.gap() > MAX_UPDATE_GAP {
        commands.trigger(Play { entity: game.entity, event: GameEvent::Pause, time: Some(clock.last_update()) });
    }
}

fn wake_on_the_second(clock: Res<Clock>, game: Shown<LiveGame>, mut alarm: ResMut<Alarm>) {
    if game.is_clock_running() {
        alarm.wake_at(clock.now() + 1000 - game.elapsed(clock.now()) % 1000);
    }
}
