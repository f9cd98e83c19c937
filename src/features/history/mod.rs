//! The screen of every game, with its charts and records, and the history's export for a spreadsheet.

mod charts;
mod columns;
mod csv_export;
mod filters;
mod listing;
mod records_page;
mod screen;
mod view;
mod watching;

use bevy::prelude::*;

pub(crate) use csv_export::export_history;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use csv_export::{TABLE_START, write_history_table};

use crate::{
    app::{Action, Msg},
    ui::{AddMenu, Item, Menu, Response},
};

pub(super) fn plugin(app: &mut App) {
    let open = || vec![Item::new(Msg::ItemHistory, Response::StayAndDo(Action::run(screen::open_history)))];
    app.init_resource::<view::HistoryView>().add_menu_items(Menu::GAME, 33, open).add_plugins(watching::plugin);
}
