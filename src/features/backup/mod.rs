//! Backs up the settings, the history, the replays and the skin, and restores a backup by merging it in.

#[cfg(target_arch = "wasm32")]
mod home_screen;
#[cfg(target_arch = "wasm32")]
mod reminder;
mod running;
mod wording;

use bevy::prelude::*;

pub(crate) use running::restore_backup;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use wording::{describe_backup, describe_restore};

use crate::{
    app::SettingForms,
    game::results::{History, HistoryEntry},
    storage::{Destination, WindowState},
};

const FILE_NAME: &str = "minesweeper-backup.json";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        running::plugin,
        #[cfg(target_arch = "wasm32")]
        (reminder::plugin, home_screen::plugin),
    ));
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn back_up(mut commands: Commands) {
    use crate::{
        app::{Action, PlatformRequest},
        storage::disk::Replacing,
    };
    let on_chosen =
        |path| Action::run_with(running::back_up_to, Destination { path, replacing: Replacing::AllButFullerBackup });
    commands.trigger(PlatformRequest::ChoosePlaceToSave { name: FILE_NAME.into(), on_chosen });
}

#[cfg(target_arch = "wasm32")]
pub(crate) fn back_up(mut commands: Commands) {
    commands.run_system_cached_with(running::back_up_to, Destination { file_name: FILE_NAME });
}

fn window_state(world: &World) -> WindowState<HistoryEntry> {
    let forms = world.resource::<SettingForms>().iter();
    WindowState {
        settings: forms.map(|form| (form.key.into(), (form.current)(world))).collect(),
        entries: world.resource::<History>().entries().to_vec(),
    }
}
