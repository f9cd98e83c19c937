//! Keeps a running clock ticking on screen, and pauses it when the machine sleeps.

use bevy::prelude::*;
use minefield::{Entry, Event as GameEvent, Millis};

use super::{play::PlayAt, session::Session};
use crate::app::{Alarm, AppSystems, Clock};

/// A running clock gets an update each second, so a gap this long means that the program was not running.
const MAX_UPDATE_GAP: Millis = 5000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause_after_sleep.in_set(AppSystems::Timers))
        .add_systems(Update, wake_on_the_second.in_set(AppSystems::Draw));
}

fn pause_after_sleep(clock: Res<Clock>, session: Res<Session>, mut commands: Commands) {
    if session.is_clock_running() && clock.gap() > MAX_UPDATE_GAP {
        commands.trigger(PlayAt(Entry::new(clock.last_update(), GameEvent::Pause)));
    }
}

fn wake_on_the_second(clock: Res<Clock>, session: Res<Session>, mut alarm: ResMut<Alarm>) {
    if session.is_clock_running() {
        alarm.wake_at(clock.now() + 1000 - session.game.elapsed(clock.now()) % 1000);
    }
}
