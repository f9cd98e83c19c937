//! The settings dialog, the dialog where keys are changed, and the switch between opening and flagging.

mod dialog;
mod flag_switch;
mod keys_dialog;
mod rows;

use bevy::prelude::*;

pub(crate) use keys_dialog::keys_dialog;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, rows::plugin, flag_switch::plugin));
}
