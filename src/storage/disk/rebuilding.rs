//! Makes the store's two files anew from all that can be read. That is how a store is created, mended and migrated.

use std::{fs, io, path::Path};

use super::{
    database::Database,
    folder::{DraftFile, set_aside},
    survey::{FileCondition, Survey},
    twins::{Trouble, Twin, Twins},
};
use crate::{
    app::{Phrase, log},
    storage::notes::NoteChanges,
};

/// Runs `work` on the store. If that meets damage, the store is rebuilt and `work` runs again.
/// The caller holds the lock.
pub(super) fn with_twins<T>(
    folder: &Path,
    notices: &mut Vec<Phrase>,
    mut work: impl FnMut(&Twins) -> Result<T, Trouble>,
) -> io::Result<T> {
    let mut has_rebuilt = false;
    loop {
        match Twins::open(folder).and_then(|twins| work(&twins)) {
            Ok(outcome) => return Ok(outcome),
            Err(Trouble::System(error)) => return Err(error),
            // Only a disk that does not keep what it is given gets here.
            Err(Trouble::NeedsRebuilding { .. }) if has_rebuilt => return Err(io::ErrorKind::InvalidData.into()),
            Err(Trouble::NeedsRebuilding { damaged }) => rebuild(folder, damaged, notices)?,
        }
        has_rebuilt = true;
    }
}

/// Nothing is moved before the new file is whole, so a kill or a full disk loses nothing. The caller holds the lock.
pub(super) fn rebuild(folder: &Path, damaged: Option<Twin>, notices: &mut Vec<Phrase>) -> io::Result<()> {
    let draft = DraftFile::new(folder)?;
    let mut survey = Survey::begin(folder, damaged)?;
    fill(&draft, &mut survey)?;
    draft.sync()?;

    log(&format!("Making the store anew: {}.", survey.summary()));
    let mut notice = survey.describe_damage();
    for twin in Twin::BOTH {
        if survey.condition(twin) == FileCondition::Damaged {
            let kept = set_aside(folder, twin.file_name())?;
            notice = notice.map(|notice| notice.followed_by(kept));
        }
        // SQLite would apply a journal that is left over to the new file.
        match fs::remove_file(folder.join(format!("{}-journal", twin.file_name()))) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    notices.extend(notice.into_iter().chain(survey.describe_old_damage()));
    draft.put_in_place(Twin::Main.file_name())?;

    let draft = DraftFile::new(folder)?;
    fs::copy(folder.join(Twin::Main.file_name()), draft.path())?;
    draft.put_in_place(Twin::Copy.file_name())
}

fn fill(draft: &DraftFile, survey: &mut Survey) -> io::Result<()> {
    let database = Database::create(draft.path())?;
    Ok(database.change(|| {
        database.change_notes(&NoteChanges::writing(survey.notes.clone()))?;
        database.append(&survey.entries)?;
        while let Some(replays) = survey.next_replays()? {
            database.append(&replays)?;
        }
        Ok(())
    })?)
}
