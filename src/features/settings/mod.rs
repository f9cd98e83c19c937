//! The Options menu, and the dialog where keys are changed.

mod flag_switch;
mod keys_dialog;
mod menus;

use bevy::prelude::*;

pub(crate) use keys_dialog::keys_dialog;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use menus::THEME_MENU;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menus::plugin, flag_switch::plugin));
}
