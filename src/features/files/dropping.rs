//! Decides what files and folders that are dropped on the window are for.

use std::path::Path;

use bevy::prelude::*;

use crate::{
    app::{FileList, FileOpened, FilesOffered, PathsDropped, is_replay},
    features::skins::load_skin,
    theme::Skin,
};

pub(super) fn take_dropped(dropped: On<PathsDropped>, mut commands: Commands) {
    match &dropped.0[..] {
        [file] if !file.is_dir() => commands.trigger(FileOpened::read(file)),
        [folder] if is_skin(folder) => load_skin(folder.clone()).perform(&mut commands),
        paths => commands.trigger(FilesOffered(FileList::of(paths.into()))),
    }
}

/// A skin's folder has a tile in it, and no replay.
fn is_skin(folder: &Path) -> bool {
    let paths = || folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    !paths().any(|path| is_replay(&path)) && paths().any(|path| path.is_file() && Skin::is_tile(&path))
}
