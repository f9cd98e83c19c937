//! Loads a skin, and keeps a copy of it, so that it outlasts the folder that it came from.

use std::{fs, io};

use bevy::prelude::*;

use crate::{
    app::{Action, FolderOpened, Launch, Msg, Notices, PlatformRequest, Refusal},
    storage::store_file,
    theme::{Skin, Theme},
    ui::{AddSettingRows, PushButton, SettingRow, SettingsPage},
};

const SKIN_FILE: &str = "skin.png";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_skin_folder).add_systems(Startup, load_saved_skin).add_setting_rows(
        SettingsPage::Look,
        90,
        skin_row,
    );
}

fn skin_row() -> Vec<SettingRow> {
    let load = PushButton::new(Msg::ButtonLoad, Action::trigger(PlatformRequest::ChooseFolder));
    vec![SettingRow { name: Msg::SettingSkin, explanation: Msg::SettingSkinWhy, buttons: vec![load] }]
}

fn load_skin_folder(
    folder: On<FolderOpened>,
    launch: Res<Launch>,
    mut theme: ResMut<Theme>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let skin = match Skin::from_folder(&folder.0) {
        Ok(skin) => skin,
        Err(cause) => {
            return commands
                .trigger(Refusal(Msg::SkinRefused.phrase().text("folder", folder.0.display()).nested("cause", cause)));
        }
    };
    let saved = store_file::folder(&launch).ok_or(io::ErrorKind::NotFound.into()).and_then(|data| {
        fs::create_dir_all(&data)?;
        store_file::replace_file(&data, SKIN_FILE, &mut skin.to_strip().as_slice())
    });
    notices
        .extend(saved.err().map(|error| Msg::SkinNotKept.phrase().text("cause", store_file::describe_error(&error))));
    commands.insert_resource(skin);
    *theme = Theme::Skin;
}

fn load_saved_skin(
    launch: Res<Launch>,
    mut theme: ResMut<Theme>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match store_file::folder(&launch).and_then(|data| Skin::from_strip(&fs::read(data.join(SKIN_FILE)).ok()?)) {
        Some(skin) => commands.insert_resource(skin),
        None if *theme == Theme::Skin => {
            *theme = Theme::Classic;
            notices.push_back(Msg::SkinGone.into());
        }
        None => {}
    }
}
