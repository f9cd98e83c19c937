//! The board of the day, of which only the first try counts.

use bevy::prelude::*;
use jiff::{Timestamp, tz::TimeZone};
use minefield::{Phase, Size};

use crate::{
    app::{Action, Msg, Toast},
    board::{Deal, Played, Session},
    features::{
        modes::{GameMode, Mode, NewGame},
        results::{HistoryEntry, Records},
    },
    ui::{AddMenu, Item, Menu},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 21, daily_item).add_observer(use_up_try);
}

fn daily_item(mode: Res<GameMode>) -> Vec<Item> {
    vec![Item::new(Msg::ItemDaily, Action::run(start_daily_board)).ticked(mode.date().is_some())]
}

fn start_daily_board(records: Res<Records>, mut commands: Commands) {
    let date = Timestamp::now().to_zoned(TimeZone::UTC).date();
    commands.trigger(NewGame { size: Size::INTERMEDIATE, mode: Mode::Daily(date), deal: Deal::Random });
    let greeting = if records.first_try(date).is_some() { Msg::ToastDailyAgain } else { Msg::ToastDaily };
    commands.write_message(Toast(greeting.phrase().text("date", date)));
}

/// The day's try is used up at the moment when the player first learns anything of the board.
fn use_up_try(
    _: On<Played>,
    mode: Res<GameMode>,
    records: Res<Records>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let has_begun = session.game.phase() != Phase::Ready || session.game.was_aided();
    let Some(date) = mode.date().filter(|_| has_begun) else { return };
    match records.first_try(date) {
        None => commands.trigger(HistoryEntry::DailyBegun { date, game: session.result_id }),
        Some(first) => session.is_repeat |= first != session.result_id,
    }
}
