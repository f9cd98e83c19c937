//! The numbers on the two displays.

use bevy::prelude::*;

use super::geometry::Digits;
use crate::{board::Session, clock::Clock, settings::Settings};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Readings {
    pub counter: i64,
    pub seconds: i64,
    /// Never shrinks within a game, so that its end moves nothing.
    pub digits: Digits,
    game: u64,
}

pub(super) fn take_readings(
    session: Res<Session>,
    settings: Res<Settings>,
    clock: Res<Clock>,
    mut readings: ResMut<Readings>,
) {
    let left = i64::from(session.game.mines_left());
    let counter = if settings.negative_counter { left } else { left.max(0) };
    let seconds = (session.elapsed(clock.now()) / 1000) as i64;
    let least = if readings.game == session.id { readings.digits } else { Digits::default() };
    let length = |number: i64| number.to_string().len() as i32;
    let digits = Digits { counter: least.counter.max(length(counter)), clock: least.clock.max(length(seconds)) };
    *readings = Readings { counter, seconds, digits, game: session.id };
}
