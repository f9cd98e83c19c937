//! What surrounds the board: the frame, the two counters and the face.

mod confetti;
mod counters;
mod face;
mod frame;

use bevy::prelude::*;

pub(crate) use confetti::ThrowConfetti;
pub(crate) use face::FacePressed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, counters::plugin, face::plugin, confetti::plugin));
}
