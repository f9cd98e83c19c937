//! "Hold to question": the left button, held in one covered cell, becomes a move.

use bevy::prelude::*;
use minefield::{Cell, Event as GameEvent, Millis, Move};

use super::settings::HoldToQuestion;
use crate::{
    app::{Alarm, AppSystems, Clock},
    board::{AnyBoard, PlayOnScreen, Shown},
};

const HOLD: Millis = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldCell>()
        .add_systems(PreUpdate, finish_hold.in_set(AppSystems::Timers))
        .add_systems(Update, follow_hold.in_set(AppSystems::React));
}

#[derive(Resource, Default)]
pub(super) struct HeldCell {
    cell: Option<Cell>,
    due: Millis,
}

/// Restarts the hold at each press or release, since both may come in one update.
pub(super) fn restart(mut holding: ResMut<HeldCell>) {
    holding.cell = None;
}

fn follow_hold(
    board: Shown<AnyBoard>,
    is_on: Res<HoldToQuestion>,
    clock: Res<Clock>,
    mut holding: ResMut<HeldCell>,
    mut alarm: ResMut<Alarm>,
) {
    let cell = board.held.filter(|_| is_on.0 && board.is_live);
    if holding.cell != cell {
        *holding = HeldCell { cell, due: clock.now() + HOLD };
    }
    if cell.is_some() {
        alarm.wake_at(holding.due);
    }
}

fn finish_hold(clock: Res<Clock>, holding: Res<HeldCell>, mut commands: Commands) {
    if let Some(cell) = holding.cell.filter(|_| clock.now() >= holding.due) {
        commands.trigger(PlayOnScreen(GameEvent::Cancel));
        commands.trigger(PlayOnScreen(GameEvent::Move(Move::Question(cell))));
    }
}
