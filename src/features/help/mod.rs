//! The Help menu, and Exit.

use bevy::prelude::*;

use crate::{
    app::{Action, Host, Launch, Msg, Phrase},
    features::{coach::HINT_KEY, learn::first_lesson_action, settings::keys_dialog},
    game::levels::NEW_GAME_KEY,
    input::SwapButtons,
    ui::{
        AddKeyActions, AddMenu, Block, Dialog, Form, Item, KeyAction, KeyGroup, Keys, Menu, Response, Shortcut, Styles,
    },
};

const KEYS_KEY: KeyAction = KeyAction::new("keys", Msg::UsageKeys, "k");
const TOUCHES: [[Msg; 2]; 5] = [
    [Msg::HelpOpen, Msg::HelpTapOpenHow],
    [Msg::HelpFlag, Msg::HelpTapFlagHow],
    [Msg::HelpChord, Msg::HelpTapChordHow],
    [Msg::HelpView, Msg::HelpViewHow],
    [Msg::HelpNew, Msg::HelpTapNewHow],
];

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(KeyGroup::GAME, &[KEYS_KEY]).add_menu_items(Menu::HELP, 10, help_items).add_menu_items(
        Menu::GAME,
        90,
        exit_item,
    );
}

fn help_items() -> Vec<Item> {
    vec![
        Item::new(Msg::ItemHowToPlay, Dialog::new(how_to_play_form)).shortcut(Shortcut::F1),
        Item::new(Msg::ItemKeys, keys_dialog()).key(KEYS_KEY),
        Item::new(Msg::ItemAbout, Dialog::new(about_form)).new_group(),
    ]
}

fn exit_item(launch: Res<Launch>) -> Vec<Item> {
    let exit = Action::new(|commands| _ = commands.write_message(AppExit::Success));
    (launch.host == Host::Desktop).then(|| Item::new(Msg::ItemExit, exit).new_group()).into_iter().collect()
}

fn about_form() -> Form {
    Form::new(Msg::AboutTitle)
        .text(Msg::AboutVersion.phrase().text("version", env!("CARGO_PKG_VERSION")))
        .text(Msg::AboutLicence)
        .text(Msg::AboutCredits)
        .okay()
}

fn how_to_play_form(styles: Styles, keys: Keys, swap_buttons: Res<SwapButtons>) -> Form {
    let form = Form::new(Msg::HelpTitle).text(Msg::HelpGoal);
    let (okay, lesson) = ((Msg::ButtonOk, Response::Close), (Msg::ButtonTeachMe, first_lesson_action().into()));
    if styles.of_overlay().is_for_finger {
        return form.block(Block::two_columns(TOUCHES.map(|row| row.map(Phrase::from)))).buttons([okay, lesson]);
    }
    let with_key = |how: Msg, action| how.phrase().nested("key", keys.name_for(action).unwrap_or(Msg::KeyNone.into()));
    let (open, flag) = if swap_buttons.0 { (Msg::HelpRight, Msg::HelpLeft) } else { (Msg::HelpLeft, Msg::HelpRight) };
    form.block(Block::two_columns([
        [Msg::HelpOpen.into(), Msg::HelpOpenHow.phrase().nested("button", open)],
        [Msg::HelpFlag.into(), Msg::HelpFlagHow.phrase().nested("button", flag)],
        [Msg::HelpChord.into(), Msg::HelpChordHow.into()],
        [Msg::ButtonHint.into(), with_key(Msg::HelpHintHow, HINT_KEY)],
        [Msg::HelpNew.into(), with_key(Msg::HelpNewHow, NEW_GAME_KEY)],
        [Msg::KeysTitle.into(), Msg::HelpKeysHow.into()],
    ]))
    .buttons([okay, lesson, (Msg::ButtonKeys, keys_dialog().into())])
}
