//! Puts another game on the board.

use bevy::prelude::*;
use minefield::Phase;

use super::{
    cell_queries::reset_cells, game_resources::reset_game_resources, outcome::Outcome, play::GameEnded,
    session::Session,
};
use crate::app::{Clock, Screen, ShowScreen};

/// The player has clicked the face.
#[derive(Event)]
pub(crate) struct NewGameWanted;

/// Gives up the player's game, even if it waits behind another screen, and makes this session theirs.
pub(crate) struct StartSession(pub Session);

/// Puts the session on a fresh board. Unlike [`StartSession`], it ends no game.
pub(crate) struct ShowSession(pub Session);

impl Command for StartSession {
    type Out = ();

    fn apply(self, world: &mut World) {
        ShowScreen(Screen::Play).apply(world);
        if world.get_resource::<Session>().is_some_and(|old| old.game.phase() == Phase::Playing) {
            world.trigger(GameEnded { outcome: Outcome::Abandoned, at: world.resource::<Clock>().now() });
            world.flush();
        }
        ShowSession(self.0).apply(world);
    }
}

impl Command for ShowSession {
    type Out = ();

    fn apply(self, world: &mut World) {
        reset_cells(world, self.0.game.size());
        reset_game_resources(world);
        world.insert_resource(self.0);
    }
}
