//! Decides which game a window starts with.

use bevy::prelude::*;

use super::{
    saved_game::resume_game,
    saving::GameSaver,
    unfinished::{MOST_UNFINISHED, UnfinishedGames},
};
use crate::{
    app::Launch,
    features::modes::{choose_launched_game, start_launched_game},
    storage::Slots,
};

pub(super) fn plugin(app: &mut App) {
    let slots = Slots::new(app.world().resource());
    app.insert_resource(slots).add_systems(Startup, (choose_launched_game, start_first_game).chain());
}

/// A reloaded tab gets its own game back. Any other plain start gets the latest game that no window has.
fn start_first_game(launch: Res<Launch>, mut unfinished: UnfinishedGames, mut commands: Commands) {
    let is_plain = !launch.names_a_board() && launch.fairness.is_none() && !launch.no_guess && !launch.classic;
    let mut games = unfinished.all();
    let place = match unfinished.slots.own() {
        Some(own) => games.iter().position(|waiting| waiting.slot == own),
        None => (is_plain && !games.is_empty()).then_some(0),
    };
    let mut saver = GameSaver::default();
    saver.latest_save = games.first().map_or(0, |waiting| waiting.saved);
    let resumed = place.map(|place| games.remove(place));
    match resumed.and_then(|waiting| Some((unfinished.slots.open(waiting.slot)?, waiting.game))) {
        Some((slot, game)) => {
            saver.slot = Some(slot.claim());
            commands.run_system_cached_with(resume_game, game);
        }
        None => {
            saver.slot = unfinished.slots.open_empty().map(|slot| slot.claim());
            commands.run_system_cached(start_launched_game);
        }
    }
    saver.surplus = games.into_iter().skip(MOST_UNFINISHED - 1).collect();
    commands.insert_resource(saver);
}
