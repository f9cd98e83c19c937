//! Copies an open store's settings and history into a backup, each entry in the very form in which it is stored.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use serde_json::{Map, Value, json};

use super::{
    contents::{SETTING, SETTING_PREFIX, setting_key},
    forms::{BackupWriter, Found, StorableEntry, StoredEntry},
    pages::{Page, read_pages},
    replays::StoredReplay,
    values::Values,
};
use crate::board::GameId;

/// What a window knows. It goes into the backup too, so that a backup rescues what could not be saved.
pub(crate) struct WindowState<E> {
    pub settings: Map<String, Value>,
    pub entries: Vec<E>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct BackedUp {
    pub games: usize,
    pub replays: usize,
    pub unreadable_replays: usize,
    /// Some of the stored settings or results could not be read.
    pub has_met_damage: bool,
}

#[cfg(target_arch = "wasm32")]
impl BackedUp {
    pub(crate) fn is_whole(self) -> bool {
        self.unreadable_replays == 0 && !self.has_met_damage
    }
}

/// A backup that has its settings and its history, and takes replays.
pub(super) struct UnfinishedBackup<W> {
    writer: BackupWriter<W>,
    games_with_replay: HashSet<GameId>,
    pub summary: BackedUp,
}

impl<W: Write> UnfinishedBackup<W> {
    pub(super) fn begin<E: StorableEntry>(file: W, values: &impl Values, window: WindowState<E>) -> io::Result<Self> {
        let (mut settings, mut later_values, mut summary) = (Map::new(), Vec::new(), BackedUp::default());
        // What a later release has stored is carried along as an entry that this one does not understand.
        let mut note_unused = |key: String, found: Found| match found {
            Found::Newer(stored) => later_values.push(json!({"later-value": {"key": key, "stored": stored}})),
            _ => summary.has_met_damage = true,
        };
        for name in values.names_after(SETTING_PREFIX)? {
            let key = setting_key(&name);
            match values.read(&key, &SETTING)? {
                Found::Value(value) => _ = settings.insert(name, value),
                other => note_unused(key, other),
            }
        }
        settings.extend(window.settings);

        let mut writer = BackupWriter::begin(file, settings)?;
        let (mut written, mut earlier) = (HashSet::new(), E::Earlier::default());
        for page in read_pages(values) {
            let Page { series, number, found } = page?;
            let Found::Value(Value::Array(forms)) = found else {
                note_unused(series.key(number), found);
                continue;
            };
            for form in forms {
                writer.add_entry(&form)?;
                let entry = StoredEntry::<E>::read(form, &mut earlier);
                summary.games += usize::from(written.insert(entry.identity()) && entry.is_game());
            }
        }
        let unsaved: Vec<E> = window.entries.into_iter().filter(|entry| !written.contains(&entry.identity())).collect();
        summary.games += unsaved.iter().filter(|entry| entry.is_game()).count();
        unsaved.iter().map(E::to_form).chain(later_values).try_for_each(|form| writer.add_entry(&form))?;
        writer.begin_replays()?;
        Ok(Self { writer, games_with_replay: HashSet::new(), summary })
    }

    /// Adds the replay, unless the backup has it.
    pub(super) fn add_replay(&mut self, replay: &StoredReplay) -> io::Result<()> {
        if self.games_with_replay.insert(replay.game) {
            self.summary.replays += 1;
            self.writer.add_replay(replay.game, &replay.form)?;
        }
        Ok(())
    }

    pub(super) fn end(self, skin: Option<&[u8]>) -> io::Result<BackedUp> {
        self.writer.end(skin).map(|()| self.summary)
    }
}
