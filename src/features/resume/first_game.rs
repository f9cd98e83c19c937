//! Decides which game a window starts with.

use bevy::prelude::*;

use super::{saved_game::resume_game, saving::GameSaver, unfinished::UnfinishedGames};
use crate::{
    app::Launch,
    game::modes::{choose_launched_game, start_launched_game},
    storage::Slots,
};

pub(super) fn plugin(app: &mut App) {
    let slots = Slots::new(app.world().resource());
    app.insert_resource(slots).add_systems(Startup, (choose_launched_game, start_first_game).chain());
}

/// A reloaded tab gets its own game back. Any other plain start gets the latest game that no window has.
fn start_first_game(launch: Res<Launch>, mut unfinished: UnfinishedGames, mut commands: Commands) {
    let is_plain = !launch.names_a_board() && !launch.names_a_mode();
    let games = unfinished.all();
    let latest = games.first();
    let wanted = unfinished.slots.own().or(latest.filter(|_| is_plain).map(|latest| latest.slot.clone()));
    let slot = match wanted.and_then(|name| unfinished.claim(name)) {
        Some((slot, game)) => {
            commands.run_system_cached_with(resume_game, game);
            slot
        }
        None => {
            commands.run_system_cached(start_launched_game);
            unfinished.slots.claim_new()
        }
    };
    commands.insert_resource(GameSaver::new(slot, latest.map_or(0, |latest| latest.saved)));
}
