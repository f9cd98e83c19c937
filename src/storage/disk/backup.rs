//! Writes a backup of the data folder. It needs no right to write there, and mends the store only if it meets damage.

use std::{
    fs::File,
    io::{self, BufWriter},
    path::PathBuf,
};

use super::{
    folder::{explain_failure, lock, lock_for_reading},
    rebuilding::rebuild,
    replacing::{ReplacedBackup, Replacing, refusal, save_file_with},
    settings_file, skin_file,
    survey::Survey,
    transfer::{Transfer, TransferProgress},
};
use crate::{
    app::{Msg, Phrase},
    storage::{
        backing_up::{BackedUp, UnfinishedBackup, WindowState},
        forms::{StorableEntry, StoredReplay},
    },
};

/// The share of the progress bar that the history fills.
const HISTORY_SHARE: f32 = 0.1;
const BUFFER_LENGTH: usize = 1 << 20;

/// Where a backup goes.
#[derive(Clone)]
pub(crate) struct Destination {
    pub path: PathBuf,
    pub replacing: Replacing,
}

impl Destination {
    /// The sentence that says where the backup is.
    pub(crate) fn describe(&self) -> Phrase {
        Msg::BackupSaved.phrase().text("file", self.path.display())
    }
}

pub(super) struct Backup<E> {
    pub folder: PathBuf,
    pub window: WindowState<E>,
    /// The replays that the window has not been able to store yet.
    pub unsaved_replays: Vec<StoredReplay>,
}

impl Transfer<BackedUp> {
    /// Backs up a store that has no window.
    pub(crate) fn back_up<E: StorableEntry>(folder: PathBuf, destination: Destination) -> Self {
        Backup::<E> { folder, window: WindowState::default(), unsaved_replays: Vec::new() }.start(destination)
    }
}

impl<E: StorableEntry> Backup<E> {
    pub(super) fn start(self, destination: Destination) -> Transfer<BackedUp> {
        Transfer::spawn(move |progress| self.write_to(&destination, progress))
    }

    fn write_to(
        self,
        Destination { path, replacing }: &Destination,
        progress: &TransferProgress,
    ) -> Result<BackedUp, Phrase> {
        let (folder, replaced) = (self.folder.clone(), ReplacedBackup::read::<E>(path, *replacing)?);
        let (mut survey, unreadable) = match lock_for_reading(&folder).and_then(|_lock| Survey::begin(&folder, None)) {
            Ok(survey) => (Some(survey), None),
            // What the window has in memory is worth saving all the same.
            Err(_) if !self.window.entries.is_empty() => (None, Some(Msg::BackupWithoutStore.phrase())),
            Err(error) => return Err(explain_failure(Msg::StoreUnreadable, &folder, &error)),
        };
        let mut loss = None;
        let written = save_file_with(path, |file| {
            let backup = self.fill(file, survey.as_mut(), progress)?;
            loss = replaced.loss(&backup.subjects, &backup.games_with_replay);
            if loss.is_some() {
                Err(io::ErrorKind::Interrupted.into())
            } else {
                backup.end(skin_file::read_png(&folder).as_deref())
            }
        });
        let mut summary = loss.map_or(written, |loss| Err(refusal(path, loss, *replacing)))?;
        summary.notices.extend(unreadable);
        if let Some(survey) = survey {
            let mut mend = |twin| lock(&folder).and_then(|_lock| rebuild(&folder, Some(twin), &mut summary.notices));
            if survey.damaged().is_none_or(|twin| mend(twin).is_err()) {
                summary.notices.extend(survey.describe_damage().into_iter().chain(survey.describe_old_damage()));
            }
        }
        Ok(summary)
    }

    fn fill<'a>(
        self,
        file: &'a mut File,
        mut survey: Option<&mut Survey>,
        progress: &TransferProgress,
    ) -> io::Result<UnfinishedBackup<BufWriter<&'a mut File>>> {
        let file = BufWriter::with_capacity(BUFFER_LENGTH, file);
        let settings = survey.as_ref().map(|survey| settings_file::copy_among(&survey.notes)).unwrap_or_default();
        let entries = survey.iter().flat_map(|survey| &survey.entries).map(String::as_str);
        let mut backup = UnfinishedBackup::begin(file, &settings, entries, self.window)?;
        while let Some(survey) = survey.as_mut()
            && let Some(batch) = lock_for_reading(&self.folder).and_then(|_lock| survey.next_replays())?
        {
            batch.iter().try_for_each(|replay| backup.add_replay(replay))?;
            if !progress.reach(HISTORY_SHARE + (1.0 - HISTORY_SHARE) * survey.progress()) {
                return Err(io::ErrorKind::Interrupted.into());
            }
        }
        self.unsaved_replays.iter().try_for_each(|replay| backup.add_replay(replay))?;
        Ok(backup)
    }
}
