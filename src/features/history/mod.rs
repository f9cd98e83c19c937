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
    app::{Action, Msg, Screen, ShowScreen},
    board::PlayersGame,
    game::results::{History, Records},
    ui::{AddMenu, AddScreenForm, Dialog, Item, Menu, Response},
};
use listing::{KeptListing, counts};
use view::HistoryView;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HistoryView>()
        .init_resource::<KeptListing>()
        .add_menu_items(Menu::GAME, 33, || {
            vec![Item::new(Msg::ItemHistory, Response::StayAndDo(Action::run(open_history)))]
        })
        .add_screen_form(Screen::History, Dialog::new(screen::history_form))
        .add_systems(OnExit(Screen::History), forget_view)
        .add_plugins(watching::plugin);
}

/// The history opens at its latest games, on the level that the player is at if that has any that count.
fn open_history(
    game: PlayersGame,
    (history, records): (Res<History>, Res<Records>),
    mut view: ResMut<HistoryView>,
    mut commands: Commands,
) {
    let size = game.size();
    *view = HistoryView { paused_game: view.paused_game || game.is_clock_running(), ..default() };
    view.filter.size = history.games().any(|game| game.size == size && counts(game, &records)).then_some(size);
    commands.queue(ShowScreen(Screen::History));
}

fn forget_view(mut view: ResMut<HistoryView>, mut listing: ResMut<KeptListing>) {
    (*view, *listing) = default();
}
