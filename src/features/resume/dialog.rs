//! The dialog that lists the unfinished games.

use bevy::prelude::*;
use jiff::Timestamp;

use super::unfinished::{MOST_UNFINISHED, UnfinishedGame, UnfinishedGames, take_up_game};
use crate::{
    app::{Action, Msg, Phrase, local_date},
    features::levels::Level,
    storage::SlotName,
    ui::{AddMenu, Dialog, Form, Item, Menu, PushButton},
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::FILES, 20, || vec![Item::new(Msg::ItemUnfinished, Action::run(open_dialog))]);
}

#[derive(Clone)]
struct Row {
    slot: SlotName,
    name: Phrase,
    state: Phrase,
}

impl Row {
    fn of(UnfinishedGame { slot, saved, game }: UnfinishedGame) -> Self {
        let level = match Level::of(game.size) {
            Level::Custom => Msg::UnfinishedSize.of_size(game.size),
            level => level.name().into(),
        };
        let name = match (game.mode.date(), game.mode.status_name()) {
            (Some(date), _) => Msg::UnfinishedDaily.phrase().text("date", date),
            (None, Some(mode)) => level.beside(mode),
            (None, None) => level,
        };
        let (session, _) = game.play_back_apart();
        let time = Msg::Seconds.phrase().text("seconds", session.game.elapsed(game.latest_time()) / 1000);
        let state = match Timestamp::from_millisecond(saved) {
            Ok(moment) if saved != 0 => {
                Msg::UnfinishedState.phrase().nested("time", time).text("date", local_date(moment))
            }
            _ => time,
        };

        Self { slot, name, state: if session.is_practice() { state.beside(Msg::PracticeTitle) } else { state } }
    }
}

/// The slots are read once, when the dialog opens.
fn open_dialog(mut unfinished: UnfinishedGames, mut commands: Commands) {
    let rows: Vec<Row> = unfinished.all().into_iter().map(Row::of).collect();
    Dialog::with(unfinished_form, rows).show().perform(&mut commands);
}

fn unfinished_form(In(rows): In<Vec<Row>>) -> Form {
    let mut form = Form::new(Msg::UnfinishedTitle);
    if rows.is_empty() {
        form = form.text(Msg::UnfinishedNone);
    }
    for Row { slot, name, state } in rows {
        form.add_row(name, state, vec![PushButton::new(Msg::ButtonResume, Action::run_with(take_up_game, slot))]);
    }
    form.text(Msg::UnfinishedWhy.phrase().text("most", MOST_UNFINISHED)).okay()
}
