//! The player's name, which goes into replays and exports.

#[cfg(not(target_arch = "wasm32"))]
mod dialog;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{Action, AddSetting, Msg, Phrase, Setting},
    ui::{AddSettingRows, PushButton, Response, SettingRow, SettingsPage},
};

const MOST_BYTES: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<PlayerName>().add_setting_rows(SettingsPage::Play, 90, name_row);
}

/// The name may be empty.
#[derive(Resource, Clone, Default, PartialEq, Deref, Serialize, Deserialize)]
pub(crate) struct PlayerName(String);

impl Setting for PlayerName {
    const KEY: &'static str = "name";

    fn is_valid(&self) -> bool {
        self.0.len() <= MOST_BYTES
    }
}

/// Another player's name, as it came in a file or a link.
pub(crate) fn name_or_nobody(name: &str) -> Phrase {
    if name.is_empty() { Msg::NameMissing.into() } else { Phrase::verbatim(name) }
}

fn shortened(name: &str) -> &str {
    &name[..name.floor_char_boundary(MOST_BYTES)]
}

fn rename(name: &str) -> Action {
    Action::set(PlayerName(shortened(name).trim().into()))
}

fn name_row(name: Res<PlayerName>) -> Vec<SettingRow> {
    #[cfg(not(target_arch = "wasm32"))]
    let ask = Response::Visit(crate::ui::Dialog::with(dialog::name_form, name.0.clone()));
    #[cfg(target_arch = "wasm32")]
    let ask = Response::StayAndDo(Action::trigger(crate::app::PlatformRequest::AskText {
        question: Msg::SettingName.into(),
        current: name.0.clone(),
        on_answer: rename,
    }));
    let label = if name.is_empty() {
        Msg::ButtonEnterName.into()
    } else {
        Phrase::verbatim(name.chars().take(14).collect::<String>())
    };
    vec![SettingRow::new(Msg::SettingName, Msg::SettingNameWhy, vec![PushButton::new(label, ask)])]
}
