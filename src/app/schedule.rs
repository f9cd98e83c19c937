//! The order of an update. A click is drawn by the update that receives it.

use bevy::{prelude::*, sprite_render::update_tilemap_chunk_indices};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AppSystems {
    /// Runs whatever fell due since the last update, which therefore comes before this update's input.
    Timers,
    Input,
    /// Makes the moves that are not the player's: the dealer's, the solver's and a replay's.
    Think,
    /// Brings `GameState` up to date. Bevy runs `OnExit` and `OnEnter` after this.
    ChangeState,
    /// Takes in results and changed settings, and goes on with long jobs.
    React,
    /// Empties the lists that features fill in [`Self::Describe`].
    Clear,
    /// Features say which cards and highlights they show.
    Describe,
    /// Works out where everything goes.
    Measure,
    Draw,
    /// Speaks and plays sounds.
    Announce,
    /// Sets the timer for the next update. It is in `Last`.
    Sleep,
}

pub(super) fn plugin(app: &mut App) {
    use AppSystems::*;
    app.configure_sets(PreUpdate, (Timers, Input, Think, ChangeState).chain()).configure_sets(
        Update,
        (React, Clear, Describe, Measure, Draw, Announce).chain().before(update_tilemap_chunk_indices),
    );
}
