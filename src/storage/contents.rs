//! Reads the settings and the history from an open store, and writes changes to them.

use std::{
    collections::{BTreeMap, HashSet},
    io,
};

use bevy::prelude::World;
use serde_json::Value;

use super::{
    forms::{Format, Found, Identity, StorableEntry, StoredEntry},
    pages::{PAGE, PAGE_LENGTH, Page, Series, read_pages},
    replays::StoredReplay,
    values::Values,
};
use crate::{
    app::{Phrase, SettingForms},
    board::GameId,
};

pub(super) const SETTING: Format = Format { upgrades: &[] };
pub(super) const SETTING_PREFIX: &str = "setting/";

/// What is to be written. Writing it a second time changes nothing, so a save that failed can simply be repeated.
pub(super) struct Changes<E> {
    pub settings: BTreeMap<String, Value>,
    /// These come from a backup, and are written only where the player has made no choice.
    pub offered_settings: BTreeMap<String, Value>,
    pub entries: Vec<StoredEntry<E>>,
    pub replays: Vec<StoredReplay>,
}

impl<E> Default for Changes<E> {
    fn default() -> Self {
        Self { settings: BTreeMap::new(), offered_settings: BTreeMap::new(), entries: Vec::new(), replays: Vec::new() }
    }
}

impl<E> Changes<E> {
    pub(super) fn has_settings_or_entries(&self) -> bool {
        !(self.settings.is_empty() && self.offered_settings.is_empty() && self.entries.is_empty())
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.has_settings_or_entries() && self.replays.is_empty()
    }

    pub(super) fn extend(&mut self, later: Self) {
        self.settings.extend(later.settings);
        self.offered_settings.extend(later.offered_settings);
        self.entries.extend(later.entries);
        self.replays.extend(later.replays);
    }
}

/// The numbers of games and replays that the store did not have before.
#[derive(Clone, Copy, Default)]
pub(crate) struct Added {
    pub games: usize,
    pub replays: usize,
}

/// The outcome of one attempt to save.
pub(super) struct Report<E> {
    /// The entries that have been read or written since the last report.
    pub entries: Vec<E>,
    /// The number of entries in the store that are not understood.
    pub unknown_entries: usize,
    /// Whether the store holds a value that a later release wrote.
    pub has_newer: bool,
    /// The games whose replays were given up for lack of space.
    pub dropped_replays: Vec<GameId>,
    /// Messages for the player, which say where damaged data was put or that replays were dropped.
    pub notices: Vec<Phrase>,
    /// The reason why the save failed, if it did.
    pub failure: Option<Phrase>,
}

/// The settings and the history, as they are in the store.
pub(super) struct Contents<E: StorableEntry> {
    /// The settings as they were when the store was read.
    pub settings: BTreeMap<&'static str, Value>,
    pub entries: Vec<E>,
    /// The keys whose values could not be read.
    pub damaged: Vec<String>,
    identities: HashSet<Identity<E::Key>>,
    reported_entries: usize,
    unknown_entries: usize,
    has_newer: bool,
    /// The number of the last page of each series.
    last_pages: [usize; Series::ALL.len()],
}

impl<E: StorableEntry> Default for Contents<E> {
    fn default() -> Self {
        Self {
            settings: BTreeMap::new(),
            entries: Vec::new(),
            damaged: Vec::new(),
            identities: HashSet::new(),
            reported_entries: 0,
            unknown_entries: 0,
            has_newer: false,
            last_pages: Default::default(),
        }
    }
}

impl<E: StorableEntry> Contents<E> {
    pub(super) fn read(values: &impl Values, forms: &SettingForms) -> io::Result<Self> {
        let (mut contents, mut earlier) = (Self::default(), E::Earlier::default());
        for form in forms.iter() {
            let key = setting_key(form.key);
            match values.read(&key, &SETTING)? {
                Found::Value(value) if (form.accepts)(&value) => _ = contents.settings.insert(form.key, value),
                other => contents.note_unused(key, other),
            }
        }
        for page in read_pages(values) {
            let Page { series, number, found } = page?;
            contents.last_pages[series as usize] = number;
            match found {
                Found::Value(Value::Array(page)) => {
                    page.into_iter().for_each(|form| contents.note_entry(&StoredEntry::read(form, &mut earlier)))
                }
                other => contents.note_unused(series.key(number), other),
            }
        }
        Ok(contents)
    }

    fn note_unused(&mut self, key: String, found: Found) {
        match found {
            Found::Nothing => {}
            Found::Newer(_) => self.has_newer = true,
            Found::Value(_) | Found::Damaged => self.damaged.push(key),
        }
    }

    fn note_entry(&mut self, entry: &StoredEntry<E>) {
        if self.identities.insert(entry.identity()) {
            self.entries.extend(entry.understood.clone());
            self.unknown_entries += usize::from(entry.understood.is_none());
        }
    }

    pub(super) fn has(&self, entry: &StoredEntry<E>) -> bool {
        self.identities.contains(&entry.identity())
    }

    /// Clears the damaged keys, of which the caller has kept a copy. A damaged page is emptied and not
    /// removed, because a missing page ends the history.
    pub(super) fn drop_damaged(&self, values: &mut impl Values) -> io::Result<()> {
        self.damaged.iter().try_for_each(|key| match key.starts_with(SETTING_PREFIX) {
            true => values.remove(key),
            false => values.write(key, &PAGE, Value::Array(Vec::new())),
        })
    }

    /// The number of games among the entries from this place on.
    pub(super) fn games_from(&self, place: usize) -> usize {
        self.entries[place..].iter().filter(|entry| entry.is_game()).count()
    }

    /// Writes all of the changes but the replays.
    pub(super) fn write(
        &mut self,
        values: &mut impl Values,
        changes: &Changes<E>,
        forms: &SettingForms,
    ) -> io::Result<()> {
        for series in Series::ALL {
            let mut seen = HashSet::new();
            let new = changes.entries.iter().filter(|entry| Series::of(entry) == series && !self.has(entry));
            let new: Vec<_> = new.filter(|entry| seen.insert(entry.identity())).collect();
            self.append(values, series, &new)?;
        }
        for (name, value) in &changes.offered_settings {
            let is_default = |stored| forms.named(name).is_some_and(|form| (form.is_default)(stored));
            let found = values.read(&setting_key(name), &SETTING)?;
            if found == Found::Nothing || matches!(&found, Found::Value(stored) if is_default(stored)) {
                self.write_setting(values, name, value)?;
            }
        }
        changes.settings.iter().try_for_each(|(name, value)| self.write_setting(values, name, value))
    }

    fn write_setting(&mut self, values: &mut impl Values, name: &str, value: &Value) -> io::Result<()> {
        let key = setting_key(name);
        match values.read(&key, &SETTING)? {
            Found::Newer(_) => self.has_newer = true,
            _ => values.write(&key, &SETTING, value.clone())?,
        }
        Ok(())
    }

    /// The last page is read again, because another window may have added to it. What it has is copied as it is.
    fn append(&mut self, values: &mut impl Values, series: Series, mut entries: &[&StoredEntry<E>]) -> io::Result<()> {
        while !entries.is_empty() {
            let key = series.key(self.last_pages[series as usize]);
            let mut page = match values.read(&key, &PAGE)? {
                Found::Nothing => Vec::new(),
                Found::Value(Value::Array(page)) if page.len() < PAGE_LENGTH => page,
                _ => {
                    self.last_pages[series as usize] += 1;
                    continue;
                }
            };
            let (fitting, rest) = entries.split_at(entries.len().min(PAGE_LENGTH - page.len()));
            page.extend(fitting.iter().map(|entry| entry.form.clone()));
            values.write(&key, &PAGE, page.into())?;
            fitting.iter().for_each(|entry| self.note_entry(entry));
            entries = rest;
        }
        Ok(())
    }

    pub(super) fn report(&mut self) -> Report<E> {
        Report {
            entries: self.entries[std::mem::replace(&mut self.reported_entries, self.entries.len())..].to_vec(),
            unknown_entries: self.unknown_entries,
            has_newer: self.has_newer,
            dropped_replays: Vec::new(),
            notices: Vec::new(),
            failure: None,
        }
    }

    /// What a window starts with. These entries are in no later report.
    pub(super) fn at_start(&mut self) -> StoredState<E> {
        StoredState { settings: self.settings.clone(), entries: self.report().entries }
    }
}

pub(crate) struct StoredState<E> {
    settings: BTreeMap<&'static str, Value>,
    pub entries: Vec<E>,
}

impl<E> StoredState<E> {
    /// Gives each setting its stored value.
    pub(crate) fn load_settings(&self, world: &mut World) {
        for form in world.resource::<SettingForms>().clone().iter() {
            self.settings.get(form.key).into_iter().for_each(|value| (form.load)(world, value));
        }
    }
}

pub(super) fn setting_key(name: &str) -> String {
    format!("{SETTING_PREFIX}{name}")
}
