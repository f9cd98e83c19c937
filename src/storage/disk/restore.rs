//! Merges a backup into the data folder. It shares the store with any window, as one more window would.

use std::{fs::File, io::Seek, path::PathBuf, sync::mpsc, thread};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};

use super::{
    folder::{explain_failure, let_others_in},
    shared_store::SharedStore,
    skin_file,
    transfer::{Transfer, TransferProgress},
    twins::BATCH_LENGTH,
};
use crate::{
    app::{BackupFile, Msg, Phrase, SettingForms, file_refusal},
    storage::{
        changes::Changes,
        forms::{BackupError, StorableEntry},
        restoring::{FirstPass, ReplayPass, Restored, explain},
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
    progress: &TransferProgress,
) -> Result<Restored, Phrase> {
    let refuse = |error| file_refusal(&backup.name, explain(error));
    let unreadable = |error| refuse(BackupError::Unreadable(error));
    let unfinished = |cause| Msg::RestoreUnfinished.phrase().nested("cause", cause);
    let reach = |share| progress.reach(share).then_some(()).ok_or(Msg::RestoreStopped.phrase());
    let file = File::open(&backup.path).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len();

    let mut first = FirstPass::<_, E>::new(&file, length);
    while first.read_part().map_err(refuse)? {
        reach(first.progress())?;
    }
    let (mut store, mut summary) = (SharedStore::<E>::new(Ok(folder.clone()), forms.clone()), Restored::default());
    store.save(Changes::default()).map_err(unfinished)?;
    let history = first.take_history(&store.ledger.report().entries, &mut summary);
    reach(first.progress())?;
    store.save(history).map_err(unfinished)?;
    // Nothing needs those entries any more, and the replays need their memory.
    drop(store.ledger.report());

    (&file).rewind().map_err(unreadable)?;
    let mut pass = ReplayPass::new(&file, length);
    // One thread reads the next batch while this one writes the last. It ends early once its batches are not taken.
    thread::scope(|scope| {
        let ((sender, batches), pass) = (mpsc::sync_channel(0), &mut pass);
        scope.spawn(move || {
            while let Some(batch) = pass.next_batch(BATCH_LENGTH).transpose()
                && sender.send((batch, pass.progress())).is_ok()
            {}
        });
        batches.into_iter().try_for_each(|(batch, share)| {
            let_others_in();
            store.save(batch.map_err(refuse)?).map_err(unfinished)?;
            reach(share)
        })
    })?;

    // Like a setting, a skin that the player has loaded here stays.
    let mut has_skin = skin_file::read(&folder, &mut store.notices).is_some();
    if let Some(skin) = first.skin.take().filter(|_| !has_skin) {
        let png = BASE64.decode(skin).ok().filter(|png| Skin::from_strip(png).is_some());
        (has_skin, summary.is_skin_damaged) = (png.is_some(), png.is_none());
        let written = png.map_or(Ok(()), |png| skin_file::write(&folder, &png));
        written.map_err(|error| unfinished(explain_failure(Msg::StoreFailed, &folder, &error)))?;
    }
    if !has_skin {
        first.leave_out_skin_theme();
    }
    store.save(first.take_settings(forms, &mut summary)).map_err(unfinished)?;
    Ok(Restored { replays: store.added_replays, damaged_replays: pass.damaged, notices: store.notices, ..summary })
}
