//! Copies a store into a backup, each entry in the very form in which it is stored.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use serde_json::{Map, Value, json};

use super::{
    forms::{BackupWriter, StorableEntry, StoredReplay, StoredValue, Subject},
    ledger::SeenTexts,
    old_layout::SETTING_PREFIX,
    settings::StoredSettings,
};
use crate::{app::Phrase, board::GameId};

/// What a window knows. It goes into the backup too, so that a backup rescues what could not be saved.
pub(crate) struct WindowState<E> {
    pub settings: Map<String, Value>,
    pub entries: Vec<E>,
}

impl<E> Default for WindowState<E> {
    fn default() -> Self {
        Self { settings: Map::new(), entries: Vec::new() }
    }
}

#[derive(Clone, Default)]
pub(crate) struct BackedUp {
    pub games: usize,
    pub replays: usize,
    /// These say what was damaged or could not be read.
    pub notices: Vec<Phrase>,
}

/// A backup that has its settings and its history, and takes replays.
pub(super) struct UnfinishedBackup<W> {
    writer: BackupWriter<W>,
    pub subjects: HashSet<Subject>,
    pub games_with_replay: HashSet<GameId>,
}

impl<W: Write> UnfinishedBackup<W> {
    pub(super) fn begin<'a, E: StorableEntry>(
        file: W,
        stored_settings: &StoredSettings,
        entries: impl Iterator<Item = &'a str>,
        window: WindowState<E>,
    ) -> io::Result<Self> {
        let (mut settings, mut later_values) = (Map::new(), Vec::new());
        for name in stored_settings.0.keys() {
            match stored_settings.get(name) {
                StoredValue::Value(value) => _ = settings.insert(name.clone(), value),
                // What a later release has stored is carried along as an entry that this one does not understand.
                StoredValue::Newer(stored) => later_values
                    .push(json!({"later-value": {"key": format!("{SETTING_PREFIX}{name}"), "stored": stored}})),
                StoredValue::Nothing | StoredValue::Damaged => {}
            }
        }
        settings.extend(window.settings);

        let mut writer = BackupWriter::begin(file, settings)?;
        let (mut written, mut subjects) = (SeenTexts::default(), HashSet::new());
        for text in entries.filter(|text| written.insert(text)) {
            writer.add_entry(text)?;
            subjects.extend(E::from_text(text).and_then(|entry| entry.subject()));
        }
        let unsaved =
            window.entries.iter().filter(|entry| entry.subject().is_none_or(|subject| subjects.insert(subject)));
        for text in unsaved.map(E::to_form).chain(later_values).map(|form| form.to_string()) {
            if written.insert(&text) {
                writer.add_entry(&text)?;
            }
        }
        writer.begin_replays()?;
        Ok(Self { writer, subjects, games_with_replay: HashSet::new() })
    }

    /// Adds the replay, unless the backup has it.
    pub(super) fn add_replay(&mut self, replay: &StoredReplay) -> io::Result<()> {
        if self.games_with_replay.insert(replay.game) { self.writer.add_replay(replay) } else { Ok(()) }
    }

    pub(super) fn end(self, skin: Option<&[u8]>) -> io::Result<BackedUp> {
        let games = self.subjects.iter().filter(|subject| matches!(subject, Subject::Game(_))).count();
        self.writer.end(skin)?;
        Ok(BackedUp { games, replays: self.games_with_replay.len(), notices: Vec::new() })
    }
}
