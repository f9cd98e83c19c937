//! Adds other programs' replays to the history, many at a time.

mod dialog;
mod importer;
mod running;

use bevy::prelude::*;

use crate::{
    app::Msg,
    ui::{AddMenu, Dialog, Item, Menu},
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use importer::Importer;

pub(super) fn plugin(app: &mut App) {
    let item = || vec![Item::new(Msg::ItemImport, Dialog::new(dialog::sources_form)).new_group()];
    app.add_plugins(running::plugin).add_menu_items(Menu::FILES, 30, item);
}
