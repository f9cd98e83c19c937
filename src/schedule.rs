//! The order of an update. A click is drawn by the update that receives it.

use bevy::{prelude::*, sprite_render::update_tilemap_chunk_indices};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// Whatever fell due since the last update, and so precedes this one's input.
    Timers,
    Input,
    /// The coach looks at the board as input has left it.
    Think,
    /// Takes in results and changed settings. Bevy's states have changed by now.
    React,
    Measure,
    Draw,
    /// Speech and sound.
    Tell,
    /// In `Last`: sets the timer for the next update.
    Sleep,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, (Step::Timers, Step::Input, Step::Think).chain()).configure_sets(
        Update,
        (Step::React, Step::Measure, Step::Draw, Step::Tell).chain().before(update_tilemap_chunk_indices),
    );
}
