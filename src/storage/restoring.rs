//! Turns a backup into batches of changes to the store.
//!
//! A restore goes through the file twice. The first pass only checks it, so that a bad file changes nothing. The second
//! writes whatever the store lacks, so a restore that was cut short is finished by running it again.

use std::{collections::BTreeMap, io::Read};

use serde_json::{Map, Value, json};

use super::{
    contents::{Added, Changes},
    forms::{BackupError, BackupPart, BackupReader, StorableEntry, StoredEntry},
    replays::StoredReplay,
};
use crate::{
    app::{Msg, Phrase, Setting, SettingForms},
    theme::Theme,
};

/// The share of a restore's progress bar that the first pass fills.
pub(super) const CHECKING_SHARE: f32 = 0.2;
/// An entry takes about this many times as much memory as it does in the file.
const ENTRY_GROWTH: u64 = 10;

#[derive(Default)]
pub(crate) struct Restored {
    pub added: Added,
    /// The entries that were stored without being understood.
    pub unknown_entries: usize,
    pub damaged_replays: usize,
    /// The settings whose values this version does not have.
    pub unusable_settings: usize,
    pub is_skin_damaged: bool,
    /// The settings that a window should take, where the player has made no choice.
    pub settings: BTreeMap<String, Value>,
    /// These say where a damaged store was put.
    pub notices: Vec<Phrase>,
}

/// One pass through a backup.
pub(super) struct Pass<R, E: StorableEntry> {
    reader: BackupReader<R>,
    file_length: u64,
    earlier: E::Earlier,
    settings: Map<String, Value>,
    /// The skin's PNG, in Base64.
    pub skin: Option<String>,
    pub summary: Restored,
}

impl<R: Read, E: StorableEntry> Pass<R, E> {
    pub(super) fn new(file: R, file_length: u64) -> Self {
        let (reader, earlier) = (BackupReader::new(file), E::Earlier::default());
        Self { reader, file_length, earlier, settings: Map::new(), skin: None, summary: Restored::default() }
    }

    /// The share of the file that has been read.
    pub(super) fn progress(&self) -> f32 {
        (self.reader.position() as f32 / self.file_length.max(1) as f32).min(1.0)
    }

    /// Reads past one part and keeps nothing of it. Returns false at the end of the file.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn check_part(&mut self) -> Result<bool, Phrase> {
        Ok(self.reader.next_part().map_err(explain)?.is_some())
    }

    /// Returns entries and replays that take about `memory` bytes, or `None` at the end of the file.
    pub(super) fn next_batch(&mut self, memory: u64) -> Result<Option<Changes<E>>, Phrase> {
        let (mut batch, mut used) = (Changes::default(), 0);
        while used < memory {
            let start = self.reader.position();
            let Some(part) = self.reader.next_part().map_err(explain)? else { break };
            let growth = if matches!(part, BackupPart::Entry(_)) { ENTRY_GROWTH } else { 1 };
            used += growth * (self.reader.position() - start);
            self.take(part, &mut batch);
        }
        Ok((used > 0).then_some(batch))
    }

    fn take(&mut self, part: BackupPart, batch: &mut Changes<E>) {
        match part {
            BackupPart::Settings(settings) => self.settings = settings,
            BackupPart::Skin(skin) => self.skin = Some(skin),
            BackupPart::Entry(form) => {
                let entry = StoredEntry::read(form, &mut self.earlier);
                self.summary.unknown_entries += usize::from(entry.understood.is_none());
                batch.entries.push(entry);
            }
            BackupPart::Replay { game, form } => match StoredReplay::from_backup(game, form) {
                Some(replay) => batch.replays.push(replay),
                None => self.summary.damaged_replays += 1,
            },
        }
    }

    /// Drops the backup's choice of the skin as its theme. A device that has no skin could not show it.
    pub(super) fn leave_out_skin_theme(&mut self) {
        self.settings.retain(|name, value| name != Theme::KEY || *value != json!(Theme::Skin));
    }

    /// Returns the last batch, which has the settings. One that this version does not know is kept for a later one.
    pub(super) fn settings_batch(&mut self, forms: &SettingForms) -> Changes<E> {
        for (name, value) in std::mem::take(&mut self.settings) {
            match forms.named(&name) {
                Some(form) if !(form.accepts)(&value) => self.summary.unusable_settings += 1,
                Some(form) if !form.is_portable => {}
                _ => _ = self.summary.settings.insert(name, value),
            }
        }
        Changes { offered_settings: self.summary.settings.clone(), ..Changes::default() }
    }
}

fn explain(error: BackupError) -> Phrase {
    match error {
        BackupError::Unreadable(error) => Msg::FileUnreadable.phrase().text("cause", error),
        BackupError::CutShort => Msg::FileCut.into(),
        BackupError::Damaged(position) => Msg::BackupDamaged.phrase().text("position", position),
        BackupError::NotABackup => Msg::BackupNotOne.into(),
        BackupError::Newer => Msg::BackupNewer.into(),
    }
}
