//! "Hold to question": the left button, held in one covered cell, becomes a move.

use bevy::prelude::*;
use minefield::{Cell, Event as GameEvent, Millis, Move};

use crate::{
    board::{Play, Session},
    clock::{Alarm, Clock},
    schedule::Step,
    settings::Settings,
};

const HOLD: Millis = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Holding>()
        .add_systems(PreUpdate, finish_hold.in_set(Step::Timers))
        .add_systems(Update, follow_hold.in_set(Step::React));
}

#[derive(Resource, Default)]
pub(super) struct Holding {
    cell: Option<Cell>,
    due: Millis,
}

/// A release and a press may share a frame.
pub(super) fn restart(mut holding: ResMut<Holding>) {
    holding.cell = None;
}

fn follow_hold(
    session: Res<Session>,
    settings: Res<Settings>,
    clock: Res<Clock>,
    mut holding: ResMut<Holding>,
    mut alarm: ResMut<Alarm>,
) {
    let cell = session.held.filter(|_| settings.hold_to_question && session.watched.is_none());
    if holding.cell != cell {
        *holding = Holding { cell, due: clock.now() + HOLD };
    }
    if cell.is_some() {
        alarm.wake_at(holding.due);
    }
}

fn finish_hold(clock: Res<Clock>, holding: Res<Holding>, mut commands: Commands) {
    if let Some(cell) = holding.cell.filter(|_| clock.now() >= holding.due) {
        commands.trigger(Play(GameEvent::Cancel));
        commands.trigger(Play(GameEvent::Move(Move::Question(cell))));
    }
}
