//! The switch that swaps opening and flagging: two tools, a menu item and a key.

use bevy::prelude::*;

use crate::{
    app::{Action, AppSystems, Msg},
    input::FlagMode,
    theme::Icon,
    ui::{AddKeyActions, AddMenu, Item, KeyAction, KeyGroup, Menu, PushButton, Tools},
};

const SWAP_KEY: KeyAction = KeyAction::new("swap", Msg::UsageSwap, "x");

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(KeyGroup::GAME, &[SWAP_KEY])
        .add_menu_items(Menu::OPTIONS, 11, flag_mode_item)
        .add_systems(Update, add_tools.in_set(AppSystems::Describe));
}

fn choose(mode: FlagMode) -> Action {
    Action::new(move |commands| commands.insert_resource(mode))
}

fn flag_mode_item(mode: Res<FlagMode>) -> Vec<Item> {
    vec![Item::new(Msg::ItemFlagMode, choose(FlagMode(!mode.0))).ticked(mode.0).key(SWAP_KEY)]
}

fn add_tools(mode: Res<FlagMode>, mut tools: ResMut<Tools>) {
    tools.add(80, Icon::Pointer, PushButton::new(Msg::SwitchOpen, choose(FlagMode(false))).on(!mode.0));
    tools.add(81, Icon::Flag, PushButton::new(Msg::SwitchFlag, choose(FlagMode(true))).on(mode.0));
}
