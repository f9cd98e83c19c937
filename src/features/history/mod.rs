//! The list of every game, with its rates and charts, and its export for a spreadsheet.

mod csv_export;
mod dialog;
mod listing;

use bevy::prelude::*;

pub(crate) use csv_export::export_history;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use csv_export::write_history_table;
use dialog::history_form;

use crate::{
    app::Msg,
    ui::{AddMenu, Dialog, Item, Menu},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 33, || vec![Item::new(Msg::ItemHistory, Dialog::with(history_form, default()))]);
}
