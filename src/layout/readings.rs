//! The numbers on the two displays.

use bevy::prelude::*;

use super::geometry::Digits;
use crate::{
    app::{Clock, switch},
    board::{AnyBoard, Editing, Shown},
};

switch! {
    /// The counter goes below zero when there are more flags than mines.
    pub(crate) struct NegativeCounter, stored as "negative-counter", default false
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Readings {
    /// It is `None` if nobody knows how many mines are left.
    pub counter: Option<i64>,
    pub seconds: i64,
    /// The displays never shrink within a game, so that its end moves nothing.
    pub digits: Digits,
}

pub(super) fn take_readings(
    board: Shown<AnyBoard>,
    may_be_negative: Res<NegativeCounter>,
    clock: Res<Clock>,
    mut readings: Shown<&mut Readings>,
) {
    let left = i64::from(board.mines_left());
    let counter = if may_be_negative.0 { left } else { left.max(0) };
    let seconds = (board.clock(clock.now()) / 1000) as i64;
    let least = readings.digits;
    let length = |number: i64| number.to_string().len() as i32;
    let digits = Digits { counter: least.counter.max(length(counter)), clock: least.clock.max(length(seconds)) };
    let counter = (!board.editing.is_some_and(Editing::is_partial)).then_some(counter);
    **readings = Readings { counter, seconds, digits };
}
