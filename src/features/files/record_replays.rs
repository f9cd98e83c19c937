//! Saves the replay of each game that sets a record, if the player wants that.

use bevy::prelude::*;
use minefield::replay::{self, Format, WriteError};
use serde::{Deserialize, Serialize};

use crate::{
    app::{Action, AddSetting, Msg, PlatformRequest, Setting, Toast, local_date},
    board::{GameState, has_just_ended},
    features::replay::ReplayOnScreen,
    game::results::{Records, ResultOnScreen},
    ui::{AddSettingRows, SettingRow, SettingsPage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<RecordFolder>()
        .add_setting_rows(SettingsPage::Speed, 30, folder_row)
        .add_systems(OnEnter(GameState::Won), save_record.run_if(has_just_ended));
}

/// Where the replays go. A browser chooses the folder itself, so there the text is empty.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
struct RecordFolder(Option<String>);

impl Setting for RecordFolder {
    const KEY: &'static str = "record-folder";
    const IS_PORTABLE: bool = false;
}

fn folder_row(folder: Res<RecordFolder>) -> Vec<SettingRow> {
    #[cfg(not(target_arch = "wasm32"))]
    let turn_on = Action::trigger(PlatformRequest::ChooseFolder {
        on_chosen: |path| Action::set(RecordFolder(Some(path.display().to_string()))),
    });
    #[cfg(target_arch = "wasm32")]
    let turn_on = Action::set(RecordFolder(Some(String::new())));
    let toggle = if folder.0.is_some() { Action::set(RecordFolder(None)) } else { turn_on };
    let row = SettingRow::switch_by(Msg::SettingRecordFolder, Msg::SettingRecordFolderWhy, folder.0.is_some(), toggle);
    let named = folder.0.iter().filter(|folder| !folder.is_empty());
    let explanation =
        named.fold(row.explanation.clone(), |_, folder| Msg::SettingRecordFolderIs.phrase().text("folder", folder));
    vec![SettingRow { explanation, ..row }]
}

fn save_record(
    folder: Res<RecordFolder>,
    (result, on_screen): (ResultOnScreen, ReplayOnScreen),
    records: Res<Records>,
    mut commands: Commands,
) {
    let (Some(folder), Some(game)) = (&folder.0, result.get()) else { return };
    let is_record = records.is_record(&game) || records.held_by(&game).next().is_some();
    let Some(replay) = is_record.then(|| on_screen.get()).flatten() else { return };
    // A board that is too large for EVF still fits the text format.
    let write = |format, extension| replay::write(format, &replay).map(|bytes| (bytes, extension));
    let stem = format!("{}-{}-{}ms-{:04x}", local_date(game.ended), game.size, game.time, game.id as u16);
    match write(Format::Evf, "evf").or_else(|_| write(Format::Rawvf, "rawvf")) {
        Ok((bytes, extension)) => save(folder, format!("{stem}.{extension}"), bytes, &mut commands),
        Err(WriteError::NotPlain(refusal)) => _ = commands.write_message(Toast(refusal.into())),
        Err(_) => _ = commands.write_message(Toast(Msg::FileTooLongToWrite.into())),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn save(folder: &str, name: String, bytes: Vec<u8>, commands: &mut Commands) {
    if let Err(cause) = crate::storage::disk::save_file(&std::path::Path::new(folder).join(name), &bytes) {
        commands.write_message(Toast(cause));
    }
}

#[cfg(target_arch = "wasm32")]
fn save(_: &str, name: String, bytes: Vec<u8>, commands: &mut Commands) {
    commands.trigger(PlatformRequest::SaveFile { name, bytes });
}
