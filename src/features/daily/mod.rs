//! The board of the day, of which only the first try counts.

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use minefield::{Event as GameEvent, Phase, Size};

use crate::{
    app::{Action, AppSystems, Msg, Screen, ShowScreen},
    board::{Board, Deal, Live, LiveGame, Play, Played, PlayersBoard, PlayersGame, Shown},
    features::resume::{UnfinishedGames, set_game_aside, take_up_game},
    game::{
        modes::{Arrival, Boards, Introduction, Mode, NewGame, replacing_game},
        results::{History, HistoryEntry, Records},
    },
    ui::{AddMenu, Card, Item, Menu, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 21, daily_item)
        .add_observer(|_: On<Played>, mut commands: Commands| commands.run_system_cached(use_up_try))
        .add_systems(Update, (use_up_try.in_set(AppSystems::React), show_start_card.in_set(AppSystems::Describe)));
}

fn daily_item(mode: Shown<&Mode>) -> Vec<Item> {
    vec![Item::new(Msg::ItemDaily, Action::run(open_daily_board)).ticked(mode.date().is_some()).new_group()]
}

/// If the day's try is unfinished, the player goes on with it. That of an earlier day waits among the unfinished games.
fn open_daily_board(
    (history, records): (Res<History>, Res<Records>),
    (game, mode): (PlayersGame, Single<&Mode, With<PlayersBoard>>),
    mut unfinished: UnfinishedGames,
    mut commands: Commands,
) {
    match mode.date().filter(|_| game.is_only_try()) {
        Some(date) if date == today() => {
            commands.queue(ShowScreen(Screen::Play));
            return commands.trigger(Play::now(game.entity, GameEvent::Resume));
        }
        Some(_) if game.is_under_way() => commands.run_system_cached(set_game_aside),
        _ => {}
    }
    let first_try = records.first_try(today()).filter(|&game| !history.has_game(game));
    match first_try.and_then(|game| unfinished.all().into_iter().find(|waiting| waiting.game.live.result_id == game)) {
        Some(waiting) => commands.run_system_cached_with(take_up_game, waiting.slot),
        None => replacing_game(Arrival::Asked, Action::run(start_daily_board)).perform(&mut commands),
    }
}

fn start_daily_board(mut commands: Commands) {
    commands.trigger(NewGame { size: Size::INTERMEDIATE, mode: Boards::Daily(today()).into(), deal: Deal::Random });
}

fn today() -> Date {
    Timestamp::now().to_zoned(TimeZone::UTC).date()
}

/// The day's try is used up at the moment when the player first learns anything of the board. Any other game on that
/// board is a repeat, even one that was already waiting in another window.
fn use_up_try(boards: Query<(&Board, &Mode, &mut Live)>, records: Res<Records>, mut commands: Commands) {
    for (board, mode, mut live) in boards {
        let Some(date) = mode.date() else { continue };
        match records.first_try(date) {
            None if board.phase() != Phase::Ready || board.was_aided() => {
                commands.trigger(HistoryEntry::DailyBegun { date, game: live.result_id, at: Some(Timestamp::now()) })
            }
            None => {}
            Some(first) => live.is_repeat |= first != live.result_id,
        }
    }
}

fn show_start_card(mode: Shown<&Mode>, game: Shown<LiveGame>, mut introduction: Introduction) {
    if let Some(date) = mode.date() {
        let standing = if game.is_practice() { Msg::DailyAgain } else { Msg::DailyFirstTry };
        let sentences = vec![standing.phrase().text("date", date), Msg::ToastStartHere.into()];
        introduction.offer(Urgency::Remark, Card::new(Msg::DailyTitle).says(sentences));
    }
}
