//! Answers what the game asks of the desktop.

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};

use super::{clipboard, file_dialogs};
use crate::app::{Action, FileList, FilesOffered, PlatformRequest};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_request);
}

fn answer_request(request: On<PlatformRequest>, mut commands: Commands) {
    match request.clone() {
        PlatformRequest::ChooseFile | PlatformRequest::ChoosePicture => file_dialogs::ask_for_file(&mut commands),
        PlatformRequest::ChooseReplays => file_dialogs::ask_for_files(&mut commands, offer_files),
        PlatformRequest::ChooseFolderOfReplays => {
            file_dialogs::ask_for_folder(&mut commands, |path| offer_files(vec![path]))
        }
        PlatformRequest::ChooseFolder { on_chosen } => file_dialogs::ask_for_folder(&mut commands, on_chosen),
        PlatformRequest::SaveFile { name, bytes } => file_dialogs::ask_where_to_save(&mut commands, name, bytes),
        PlatformRequest::ChoosePlaceToSave { name, on_chosen } => {
            file_dialogs::ask_for_place(&mut commands, name, on_chosen)
        }
        PlatformRequest::Copy { text, confirmation } => {
            commands.run_system_cached_with(clipboard::copy, (text, confirmation))
        }
        PlatformRequest::Paste => commands.run_system_cached(clipboard::paste),
        PlatformRequest::ToggleFullScreen => commands.run_system_cached(toggle_full_screen),
        PlatformRequest::LeaveFullScreen => commands.run_system_cached(leave_full_screen),
    }
}

fn offer_files(paths: Vec<std::path::PathBuf>) -> Action {
    Action::new(move |commands| commands.trigger(FilesOffered(FileList::of(paths.clone()))))
}

fn toggle_full_screen(mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if window.mode == WindowMode::Windowed { full } else { WindowMode::Windowed };
}

fn leave_full_screen(mut window: Single<&mut Window>) {
    window.mode = WindowMode::Windowed;
}
