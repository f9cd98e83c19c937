//! The choice of boards that never need a guess.

use bevy::prelude::*;
use minefield::Grade;

use crate::{
    app::{Action, Msg},
    features::modes::{Mode, NextGame, choose_mode},
    ui::{AddMenu, Item, Menu},
};

const MENU: Menu = Menu(Msg::ItemNoGuess);

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 20, submenu_item).add_menu_items(MENU, 10, grade_items);
}

fn submenu_item(next: Res<NextGame>) -> Vec<Item> {
    vec![Item::submenu(MENU).ticked(next.mode.needs_no_guess()).new_group()]
}

fn grade_items(next: Res<NextGame>) -> Vec<Item> {
    let item = |label, mode| Item::new(label, Action::run_with(choose_mode, mode)).ticked(next.mode == mode);
    vec![
        item(Msg::ItemGuessing, Mode::Ordinary),
        item(Msg::ItemAnyGrade, Mode::NoGuess(None)).new_group(),
        item(Msg::ItemSingle, Mode::NoGuess(Some(Grade::Single))),
        item(Msg::ItemPair, Mode::NoGuess(Some(Grade::Pair))),
        item(Msg::ItemDeep, Mode::NoGuess(Some(Grade::Deep))),
    ]
}
