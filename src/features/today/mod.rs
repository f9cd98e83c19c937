//! Today: the daily board with its streak and calendar, the campaign, the mistakes that are due, and today's games.

mod calendar;
mod panels;
mod played;

use bevy::prelude::*;

use crate::{
    app::{Alarm, AppSystems, Clock, Msg, Screen},
    board::Shown,
    game::modes::Mode,
    ui::{AddKeyActions, AddMenu, AddScreenForm, Dialog, Item, KeyAction, KeyGroup, Menu, Response, open_screen},
};
use calendar::MonthsBack;

const TODAY_KEY: KeyAction = KeyAction::new("today", Msg::TodayTitle, "t");
const MINUTE: i64 = 60_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>()
        .add_key_actions(KeyGroup::GAME, &[TODAY_KEY])
        .add_menu_items(Menu::GAME, 21, today_item)
        .add_screen_form(Screen::Today, Dialog::new(panels::today_form))
        .add_systems(OnExit(Screen::Today), |mut months: ResMut<MonthsBack>| *months = default())
        .add_systems(Update, wake_on_the_minute.run_if(in_state(Screen::Today)).in_set(AppSystems::Draw));
}

fn today_item(mode: Shown<&Mode>) -> Vec<Item> {
    let item = Item::new(Msg::ItemToday, Response::StayAndDo(open_screen(Screen::Today)));
    vec![item.key(TODAY_KEY).ticked(mode.date().is_some()).new_group()]
}

/// The screen counts down to the next board, and turns to it at midnight.
fn wake_on_the_minute(clock: Res<Clock>, mut alarm: ResMut<Alarm>) {
    alarm.wake_at(clock.now() + (MINUTE - clock.calendar().as_millisecond().rem_euclid(MINUTE)).unsigned_abs());
}
