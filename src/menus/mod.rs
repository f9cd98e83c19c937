//! The menu bar, its menus and the dialogs.
//!
//! What is open is the plain value [`Overlay`]. Input changes it, and it is drawn anew when it differs.

mod best_times;
mod command;
mod custom;
mod dialogs;
mod draw_advice;
mod draw_bar;
mod draw_dialog;
mod draw_figures;
mod draw_fit;
mod draw_menus;
mod form;
mod history;
mod item;
mod items;
mod keys;
mod navigation;
mod options;
mod overlay;
mod spoken;
mod style;
mod targets;
mod widgets;

use bevy::prelude::*;

pub(crate) use navigation::{BoardKey, Keystroke, MenuInput};
pub(crate) use overlay::Overlay;
pub(crate) use targets::{Target, Targets};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        targets::plugin,
        draw_advice::plugin,
        draw_bar::plugin,
        draw_figures::plugin,
        draw_fit::plugin,
        draw_menus::plugin,
        draw_dialog::plugin,
        spoken::plugin,
    ));
}
