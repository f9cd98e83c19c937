//! Turns the pointer and the keys into changes of the [`Overlay`], and runs what is chosen.

mod dialog;
mod fixtures;
mod menu;
mod responding;
mod scrolling;
mod shortcuts;

use bevy::prelude::*;

use super::{
    key::Keystroke,
    overlay::{Overlay, refresh_overlay},
    targets::Target,
};
use crate::app::AppSystems;
pub(crate) use responding::Respond;
pub(crate) use shortcuts::BoardKey;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .add_observer(take_input)
        .add_observer(responding::respond)
        .add_observer(menu::open_popup)
        .add_systems(
            Update,
            (menu::open_submenu_under_pointer, refresh_overlay, scrolling::reveal_focus)
                .chain()
                .in_set(AppSystems::Measure),
        );
}

/// Input that is meant for the widgets, not for the board.
#[derive(Event, Clone, Copy)]
pub(crate) enum MenuInput {
    Hover(Option<Target>),
    Press(Option<Target>),
    Release(Option<Target>),
    /// A finger's press and release.
    Tap(Option<Target>),
    /// Moves the content of the topmost panel up by so many logical pixels.
    Scroll(f32),
    Key(Keystroke),
    FocusLost,
}

fn take_input(input: On<MenuInput>, overlay: Res<Overlay>, mut commands: Commands) {
    match *input {
        MenuInput::Scroll(by) => commands.run_system_cached_with(scrolling::scroll, by),
        MenuInput::Tap(target) => {
            for part in [MenuInput::Press, MenuInput::Hover, MenuInput::Release] {
                commands.trigger(part(target));
            }
            commands.trigger(MenuInput::Hover(None));
            if overlay.by_finger || !overlay.is_open() {
                commands.run_system_cached(enlarge_for_finger);
            }
        }
        other => {
            // An earlier input of this frame may have changed what a menu or a dialog holds.
            commands.queue(refresh_overlay);
            if overlay.dialog.is_some() {
                commands.run_system_cached_with(dialog::use_dialog, other);
            } else if overlay.is_open() {
                commands.run_system_cached_with(menu::use_menu, other);
            } else {
                commands.run_system_cached_with(fixtures::use_fixtures, other);
            }
        }
    }
}

fn enlarge_for_finger(mut overlay: ResMut<Overlay>) {
    overlay.by_finger = overlay.is_open();
}
