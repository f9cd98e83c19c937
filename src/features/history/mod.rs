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
    board::{PlayersBoard, PlayersGame},
    game::{
        modes::Mode,
        results::{History, RecordKind, Records},
    },
    ui::{AddMenu, AddScreenForm, Dialog, Item, Menu, Response},
};
use listing::KeptListing;
use view::{Filter, HistoryView, ModeFilter};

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

/// The history opens at its latest games, on the level and the mode in play as far as those have games that count.
fn open_history(
    (game, mode): (PlayersGame, Single<&Mode, With<PlayersBoard>>),
    (history, records): (Res<History>, Res<Records>),
    mut view: ResMut<HistoryView>,
    mut commands: Commands,
) {
    let in_play = RecordKind::new(game.size(), **mode, game.rules()).on_any_day();
    let (size, mode) = (Some(in_play.size), ModeFilter::Only(mode.category()));
    let filters = [Filter { size, mode, ..default() }, Filter { size, ..default() }];
    let has_games = |filter: &Filter| history.games().any(|game| filter.covers(game) && records.is_in_figures(game));
    *view = HistoryView {
        filter: filters.into_iter().find(has_games).unwrap_or_default(),
        kind: Some(in_play),
        paused_game: view.paused_game || game.is_clock_running(),
        ..default()
    };
    commands.queue(ShowScreen(Screen::History));
}

fn forget_view(mut view: ResMut<HistoryView>, mut listing: ResMut<KeptListing>) {
    (*view, *listing) = default();
}
