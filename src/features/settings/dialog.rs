//! The settings dialog. Every change in it applies at once.

use bevy::prelude::*;

use crate::{
    app::Msg,
    ui::{AddMenu, Dialog, Form, Item, Menu, PushButton, SettingRow, SettingsPage, describe_rows},
};

const PAGES: [(SettingsPage, Msg); 5] = [
    (SettingsPage::Play, Msg::SettingsPlay),
    (SettingsPage::Assists, Msg::SettingsAssists),
    (SettingsPage::Look, Msg::SettingsLook),
    (SettingsPage::Controls, Msg::SettingsControls),
    (SettingsPage::SoundAndLanguage, Msg::SettingsSoundAndLanguage),
];

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::OPTIONS, 10, || {
        vec![Item::new(Msg::ItemSettings, Dialog::with(settings_form, SettingsPage::Play))]
    });
}

fn settings_form(In(shown): In<SettingsPage>, world: &mut World) -> Form {
    let mut form = Form { is_wide: true, is_pinned: true, ..Form::new(Msg::SettingsTitle) };
    let tab = |(page, name)| PushButton::new(name, Dialog::with(settings_form, page)).on(page == shown);
    form.tabs = PAGES.map(tab).map(|tab| form.add_button(tab)).into();
    for SettingRow { name, explanation, buttons } in describe_rows(world, shown) {
        form.add_row(name, explanation, buttons);
    }
    form.okay()
}
