//! Backs up the settings, the history, the replays and the skin, and restores a backup by merging it in.

#[cfg(target_arch = "wasm32")]
mod reminder;
mod running;
mod wording;

use bevy::prelude::*;

pub(crate) use running::restore_backup;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use wording::{describe_backup, describe_restore};

use crate::{
    app::{PlatformRequest, SettingForms},
    features::results::{History, HistoryEntry},
    storage::WindowState,
};

const FILE_NAME: &str = "minesweeper-backup.json";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        running::plugin,
        #[cfg(target_arch = "wasm32")]
        reminder::plugin,
    ));
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn back_up(world: &mut World) {
    let on_chosen = |path| crate::app::Action::run_with(running::back_up_to, path);
    world.trigger(PlatformRequest::ChoosePlaceToSave { name: FILE_NAME.into(), on_chosen });
}

/// Only the browser knows whether a download is saved, so the game does not say that it is.
#[cfg(target_arch = "wasm32")]
pub(crate) fn back_up(world: &mut World) {
    use crate::app::{Msg, Notices, Toast};
    match world.non_send::<crate::storage::Store<HistoryEntry>>().back_up(window_state(world)) {
        Ok(backup) => {
            world.trigger(PlatformRequest::SaveFile { name: FILE_NAME.into(), bytes: backup.bytes });
            let report = wording::describe_backup(Msg::WebBackupHandedOver.into(), backup.summary);
            match backup.summary.is_whole() {
                true => _ = world.write_message(Toast(report)),
                false => world.resource_mut::<Notices>().push_back(report),
            }
        }
        Err(cause) => world.resource_mut::<Notices>().push_back(cause),
    }
}

fn window_state(world: &World) -> WindowState<HistoryEntry> {
    let forms = world.resource::<SettingForms>().iter();
    WindowState {
        settings: forms.map(|form| (form.key.into(), (form.current)(world))).collect(),
        entries: world.resource::<History>().entries().to_vec(),
    }
}
