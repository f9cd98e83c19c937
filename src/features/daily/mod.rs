//! The board of the day, of which only the first try counts.

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use minefield::{Phase, Size};

use crate::{
    app::{Action, AppSystems, Msg},
    board::{Deal, Played, Session},
    features::{
        modes::{Arrival, GameMode, Mode, NewGame, StartCard, replacing_game},
        results::{History, HistoryEntry, Records},
        resume::{UnfinishedGames, take_up_game},
    },
    ui::{AddMenu, Card, Cards, Item, Menu},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 21, daily_item)
        .add_observer(|_: On<Played>, mut commands: Commands| commands.run_system_cached(use_up_try))
        .add_systems(Update, (use_up_try.in_set(AppSystems::React), show_start_card.in_set(AppSystems::Describe)));
}

fn daily_item(mode: Res<GameMode>) -> Vec<Item> {
    vec![Item::new(Msg::ItemDaily, Action::run(open_daily_board)).ticked(mode.date().is_some())]
}

/// If the day's try waits unfinished, the player goes on with it.
fn open_daily_board(
    (history, records): (Res<History>, Res<Records>),
    mut unfinished: UnfinishedGames,
    mut commands: Commands,
) {
    let first_try = records.first_try(today()).filter(|&game| !history.has_game(game));
    match first_try.and_then(|game| unfinished.all().into_iter().find(|waiting| waiting.game.result_id == game)) {
        Some(waiting) => commands.run_system_cached_with(take_up_game, waiting.slot),
        None => replacing_game(Arrival::Asked, Action::run(start_daily_board)).perform(&mut commands),
    }
}

fn start_daily_board(mut commands: Commands) {
    commands.trigger(NewGame { size: Size::INTERMEDIATE, mode: Mode::Daily(today()), deal: Deal::Random });
}

fn today() -> Date {
    Timestamp::now().to_zoned(TimeZone::UTC).date()
}

/// The day's try is used up at the moment when the player first learns anything of the board. Any other game on that
/// board is a repeat, even one that was already waiting in another window.
fn use_up_try(mode: Res<GameMode>, records: Res<Records>, mut session: ResMut<Session>, mut commands: Commands) {
    let Some(date) = mode.date() else { return };
    let has_begun = session.game.phase() != Phase::Ready || session.game.was_aided();
    match records.first_try(date) {
        None if has_begun => {
            commands.trigger(HistoryEntry::DailyBegun { date, game: session.result_id, at: Some(Timestamp::now()) })
        }
        None => {}
        Some(first) => session.is_repeat |= first != session.result_id,
    }
}

fn show_start_card(mode: Res<GameMode>, session: Res<Session>, start_card: Res<StartCard>, mut cards: ResMut<Cards>) {
    if let Some(date) = mode.date() {
        let standing = if session.is_practice() { Msg::DailyAgain } else { Msg::DailyFirstTry };
        let card =
            Card::new(Msg::DailyTitle).says(vec![standing.phrase().text("date", date), Msg::ToastStartHere.into()]);
        start_card.show(card, &session, &mut cards);
    }
}
