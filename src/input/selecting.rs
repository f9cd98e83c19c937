//! Marks out a region, by mouse or by keys, and offers what can be done to it.

use bevy::prelude::*;
use minefield::Cell;

use crate::{
    app::{AppSystems, Dismiss, Msg, Toast},
    board::{PlayersGame, Shown},
    board_view::{CellRectangle, Selection},
    ui::Overlay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(select)
        .add_observer(|_: On<Dismiss>, mut commands: Commands| commands.trigger(Select::Cancel))
        .add_systems(Update, drop_when_answered.in_set(AppSystems::React));
}

/// The player has marked out this region. It stays outlined for as long as a menu is open.
#[derive(Event)]
pub(crate) struct RegionSelected(pub CellRectangle);

#[derive(Event, Clone, Copy)]
pub(super) enum Select {
    From(Cell),
    To(Cell),
    Finish,
    Cancel,
}

fn select(step: On<Select>, game: PlayersGame, mut selection: Shown<&mut Selection>, mut commands: Commands) {
    let growing = selection.region.filter(|_| !selection.is_offered);
    match (*step, growing) {
        // Before the first open there is nothing to go by, and no step to undo.
        (Select::From(_), _) if !game.is_clock_running() => {
            _ = commands.write_message(Toast(Msg::ToastNoRegion.into()))
        }
        (Select::From(cell), _) => {
            **selection = Selection { region: Some(CellRectangle { from: cell, to: cell }), is_offered: false };
        }
        (Select::To(to), Some(region)) => selection.region = Some(CellRectangle { to, ..region }),
        (Select::Finish, Some(region)) => {
            selection.is_offered = true;
            commands.trigger(RegionSelected(region));
        }
        (Select::Cancel, Some(_)) => selection.region = None,
        (_, None) => {}
    }
}

fn drop_when_answered(overlay: Res<Overlay>, mut selection: Shown<&mut Selection>) {
    // Any other menu ends a selection too.
    if selection.region.is_some() && selection.is_offered != overlay.is_open() {
        **selection = Selection::default();
    }
}
