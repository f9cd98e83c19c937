//! The settings, which `bevy_pkv` keeps under one key. A note in the store has a copy of them.
//!
//! Each function must be called under the folder's lock, because `bevy_pkv` cannot share its file.

use std::{io, panic, path::Path};

use bevy_pkv::PkvStore;
use serde_json::json;

use super::{
    folder::{DraftFile, SETTINGS_FILE, set_aside},
    redb_file::RedbFile,
};
use crate::{
    app::{Msg, Phrase},
    storage::{
        notes::{NoteChanges, StoredNotes},
        settings::StoredSettings,
    },
};

const KEY: &str = "settings";
pub(super) const COPY_KEY: &str = "settings";

pub(super) fn copy_among(notes: &StoredNotes) -> StoredSettings {
    notes.get(COPY_KEY).and_then(|copy| serde_json::from_str(copy).ok()).unwrap_or_default()
}

pub(super) fn renewing_copy(settings: &StoredSettings) -> NoteChanges {
    NoteChanges::writing([(COPY_KEY.into(), json!(settings).to_string())].into())
}

/// Reads the settings. A file that is missing or damaged is first made anew from the copy.
pub(super) fn read(folder: &Path, notes: &StoredNotes, notices: &mut Vec<Phrase>) -> io::Result<StoredSettings> {
    let path = folder.join(SETTINGS_FILE);
    if path.exists() {
        // `bevy_pkv` verifies nothing, and writes to any file that it opens.
        if RedbFile::verified(&path)?.is_some()
            && let Ok(settings) = with_store(&path, |store| store.get(KEY))?
        {
            return Ok(settings);
        }
        let notice = Msg::StoreFileDamaged.phrase().text("file", SETTINGS_FILE).followed_by(Msg::StoreNothingLost);
        notices.push(notice.followed_by(set_aside(folder, SETTINGS_FILE)?));
    }
    let settings = copy_among(notes);
    if settings != StoredSettings::default() {
        write(folder, &settings)?;
    }
    Ok(settings)
}

/// The file must have been read under the same lock.
pub(super) fn write(folder: &Path, settings: &StoredSettings) -> io::Result<()> {
    let set = |path: &Path| with_store(path, |store| store.set(KEY, settings))?.map_err(io::Error::other);
    let path = folder.join(SETTINGS_FILE);
    if path.exists() {
        return set(&path);
    }
    let draft = DraftFile::new(folder)?;
    set(draft.path())?;
    draft.put_in_place(SETTINGS_FILE)
}

/// `bevy_pkv` reports a file that it cannot write, as on a full disk, only by a panic.
fn with_store<T>(path: &Path, work: impl FnOnce(&mut PkvStore) -> T) -> io::Result<T> {
    drop(std::fs::File::options().write(true).open(path)?);
    let (folder, name) = (path.with_file_name(""), path.file_name().unwrap_or_default().to_string_lossy());
    let open_and_work = || work(&mut PkvStore::new_in_dir_with_filename(&folder, &name));
    panic::catch_unwind(panic::AssertUnwindSafe(open_and_work)).map_err(|_| io::ErrorKind::StorageFull.into())
}
