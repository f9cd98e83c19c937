//! Puts whole positions on the analysis board, in such a way that Undo brings back the one before.

use bevy::prelude::*;
use minefield::{Size, VisibleBoard};

use super::keeping::{EditedPosition, note_position};
use crate::{
    app::{Screen, ShowScreen},
    board::{CellQuery, Replacement, Session, show_position, undo_edit},
    features::coach::show_odds,
};

pub(super) fn open_analysis(In(position): In<VisibleBoard>, world: &mut World) {
    if *world.resource::<State<Screen>>() == Screen::Analysis {
        world.run_system_cached(note_position).ok();
    }
    ShowScreen(Screen::Analysis).apply(world);
    let before = world.resource::<EditedPosition>().position.clone();
    show(Replacement { position, before }, world);
}

/// Gives the position another size or total. The cells that both sizes have stay as they are.
pub(super) fn resize_position(In(size): In<Size>, session: Res<Session>, cells: CellQuery, mut commands: Commands) {
    commands.run_system_cached_with(open_analysis, cells.as_seen(session.game.size()).resized(size));
}

pub(super) fn undo(world: &mut World) {
    if let Ok(Some(position)) = world.run_system_cached(undo_edit) {
        show(Replacement { position, before: None }, world);
    }
}

fn show(replacement: Replacement, world: &mut World) {
    world.commands().run_system_cached_with(show_position, replacement);
    world.commands().run_system_cached(show_odds);
    world.flush();
}
