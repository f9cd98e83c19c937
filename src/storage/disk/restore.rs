//! Merges a backup into the data folder. It shares the store with any window, as one more window would.

use std::{fs::File, io::Seek, path::PathBuf, sync::mpsc, thread};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};

use super::{
    replay_store::BATCH_LENGTH,
    shared_store::SharedStore,
    skin_file,
    store_file::explain_failure,
    transfer::{Progress, Transfer},
};
use crate::{
    app::{BackupFile, Msg, Phrase, SettingForms, file_refusal},
    storage::{
        forms::StorableEntry,
        restoring::{CHECKING_SHARE, Pass, Restored},
    },
    theme::Skin,
};

impl Transfer<Restored> {
    pub(crate) fn restore<E: StorableEntry>(folder: PathBuf, forms: SettingForms, backup: BackupFile) -> Self {
        Self::spawn(move |progress| restore::<E>(folder, &forms, &backup, progress))
    }
}

fn restore<E: StorableEntry>(
    folder: PathBuf,
    forms: &SettingForms,
    backup: &BackupFile,
    progress: &Progress,
) -> Result<Restored, Phrase> {
    let refuse = |cause: Phrase| file_refusal(&backup.name, cause);
    let unreadable = |error| refuse(Msg::FileUnreadable.phrase().text("cause", error));
    let file = File::open(&backup.path).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len();
    let reach = |share| progress.reach(share).then_some(()).ok_or(Msg::RestoreStopped);

    let mut check = Pass::<_, E>::new(&file, length);
    while check.check_part().map_err(refuse)? {
        reach(CHECKING_SHARE * check.progress())?;
    }
    drop(check);

    (&file).rewind().map_err(unreadable)?;
    let unfinished = |cause| Msg::RestoreUnfinished.phrase().nested("cause", cause);
    let (mut store, mut notices) = (SharedStore::<E>::new(Ok(folder.clone()), forms.clone()), Vec::new());
    let mut save = |batch| {
        let report = store.save(batch);
        notices.extend(report.notices);
        report.failure.map_or(Ok(()), |cause| Err(unfinished(cause)))
    };
    let mut pass = Pass::new(&file, length);
    // One thread reads the next batch while this one writes the last. It ends early once its batches are not taken.
    thread::scope(|scope| {
        let ((sender, batches), pass) = (mpsc::sync_channel(0), &mut pass);
        scope.spawn(move || {
            while let Some(batch) = pass.next_batch(BATCH_LENGTH as u64).transpose()
                && sender.send((batch, pass.progress())).is_ok()
            {}
        });
        batches.into_iter().try_for_each(|(batch, share_read)| {
            save(batch.map_err(refuse)?)?;
            reach(CHECKING_SHARE + (1.0 - CHECKING_SHARE) * share_read).map_err(Phrase::from)
        })
    })?;

    // Like a setting, a skin that the player has loaded here stays.
    let mut has_skin = skin_file::read(&folder).is_some();
    if let Some(skin) = pass.skin.take().filter(|_| !has_skin) {
        let png = BASE64.decode(skin).ok().filter(|png| Skin::from_strip(png).is_some());
        (has_skin, pass.summary.is_skin_damaged) = (png.is_some(), png.is_none());
        let written = png.map_or(Ok(()), |png| skin_file::write(&folder, &png));
        written.map_err(|error| unfinished(explain_failure(Msg::StoreFailed, &folder, &error)))?;
    }
    if !has_skin {
        pass.leave_out_skin_theme();
    }
    save(pass.settings_batch(forms))?;
    Ok(Restored { added: store.added, notices, ..pass.summary })
}
