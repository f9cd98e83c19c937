//! The store as `localStorage` that several tabs share.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use bevy_pkv::PkvStore;
use wasm_bindgen::closure::Closure;

use super::{
    contents::{Contents, Report, StorableEntry, StoreChange},
    forms::StoredLog,
    replays,
};
use crate::app::{Launch, Msg, Phrase, SettingForms, page};

/// `bevy_pkv` puts this and a dot before each key.
const PREFIX: &str = "minesweeper";

/// The number of characters of storage that are kept free for the game in play.
const RESERVED_LENGTH: usize = 200_000;
/// The number of characters that must be free for one more result to fit.
const RESULT_LENGTH: usize = 500;

pub(crate) struct Store<E> {
    shared: Rc<RefCell<SharedState<E>>>,
    pending_reports: usize,
}

struct SharedState<E> {
    settings: SettingForms,
    contents: Contents<E>,
    /// The changes that are not written yet. After a failure they stay here for the next attempt.
    unsaved: VecDeque<StoreChange<E>>,
    /// The keys to which damaged values were copied since the last report.
    damaged_copies: Vec<String>,
    /// The games that are in no list of best times, the newest first. The list is cached, so that a save need not
    /// read the whole history.
    spare_replays: Vec<u64>,
    has_dropped_replays: bool,
    has_reported_dropping: bool,
    reports: VecDeque<Report<E>>,
}

impl<E: StorableEntry> Store<E> {
    pub(super) fn open(_: &Launch, settings: SettingForms) -> (Self, Contents<E>) {
        // The first save meets any failure again and reports it.
        let contents = open().ok().and_then(|store| Contents::read(&store, &settings).ok()).unwrap_or_default();
        let shared = SharedState {
            settings,
            contents: contents.clone(),
            unsaved: VecDeque::new(),
            damaged_copies: Vec::new(),
            spare_replays: Vec::new(),
            has_dropped_replays: false,
            has_reported_dropping: false,
            reports: VecDeque::new(),
        };
        (Self { shared: Rc::new(shared.into()), pending_reports: 0 }, contents)
    }

    /// Queues the changes for saving. Each call is answered by one report.
    pub(crate) fn send(&mut self, changes: Vec<StoreChange<E>>) {
        self.pending_reports += 1;
        self.shared.borrow_mut().unsaved.extend(changes);
        let shared = self.shared.clone();
        page::with_storage_lock(Closure::once_into_js(move || shared.borrow_mut().save()));
    }

    pub(super) fn receive(&mut self) -> Option<Report<E>> {
        self.shared.borrow_mut().reports.pop_front().inspect(|_| self.pending_reports -= 1)
    }

    /// Returns the replays in the order of `games`, with `None` for one that was never stored or has been dropped.
    pub(crate) fn read_replays(&self, games: &[u64]) -> Result<Vec<Option<StoredLog>>, Phrase> {
        Ok(replays::read(&open()?, games).map_err(|_| Msg::WebStorageOff)?)
    }

    /// Returns whether results of `length` characters would fit if the stored replays were dropped.
    pub(crate) fn has_room_for(&self, length: usize) -> bool {
        // The keys and version envelopes of the history's pages add about 2%.
        let needed = (length + length / 50).saturating_sub(page::length_of_items(&format!("{PREFIX}.replay/")));
        page::has_storage_space(needed)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.pending_reports > 0
    }
}

impl<E: StorableEntry> SharedState<E> {
    fn save(&mut self) {
        let failure = self.write().err().map(Msg::phrase);
        let keys = std::mem::take(&mut self.damaged_copies).join(", ");
        let reports_dropping = self.has_dropped_replays && !std::mem::replace(&mut self.has_reported_dropping, true);
        let damage_notice = (!keys.is_empty()).then(|| Msg::WebStoreDamaged.phrase().text("keys", keys));
        self.reports.push_back(Report {
            failure,
            notice: damage_notice.or(reports_dropping.then(|| Msg::WebReplaysDropped.into())),
            ..self.contents.report()
        });
    }

    fn write(&mut self) -> Result<(), Msg> {
        let mut store = open()?;
        if page::take_storage_change() {
            self.contents = Contents::read(&store, &self.settings).map_err(|_| Msg::WebStorageOff)?;
        }
        for key in &self.contents.damaged {
            self.damaged_copies.push(set_aside(key).ok_or(Msg::WebStorageFull)?);
        }
        self.contents.drop_damaged(&mut store).map_err(|_| Msg::WebStorageFull)?;
        self.contents.damaged.clear();
        while let Some(change) = self.unsaved.front_mut() {
            if self.contents.write(&mut store, change).is_ok() {
                self.unsaved.pop_front();
            } else if !self.drop_replay(&mut store) {
                // Only a replay may be given up. A result waits, and the player is told.
                self.unsaved
                    .pop_front_if(|change| matches!(change, StoreChange::Replay { .. }))
                    .ok_or(Msg::WebStorageFull)?;
                self.has_dropped_replays = true;
            }
        }
        while !page::has_storage_space(RESERVED_LENGTH) && self.drop_replay(&mut store) {}
        if page::has_storage_space(RESULT_LENGTH) { Ok(()) } else { Err(Msg::WebStorageFull) }
    }

    /// Drops the oldest spare replay, and returns whether there was one.
    fn drop_replay(&mut self, store: &mut PkvStore) -> bool {
        let oldest = |games: &mut Vec<u64>| {
            std::iter::from_fn(|| games.pop())
                .find(|&game| replays::read(store, &[game]).is_ok_and(|logs| logs[0].is_some()))
        };
        let found = oldest(&mut self.spare_replays).or_else(|| {
            let history = Contents::read(store, &self.settings).map(|contents| contents.entries);
            self.spare_replays = E::spare_replays(history.unwrap_or_default());
            oldest(&mut self.spare_replays)
        });
        let is_dropped = found.is_some_and(|game| store.remove(replays::key(game)).is_ok());
        self.has_dropped_replays |= is_dropped;
        is_dropped
    }
}

/// Opens the store if the browser has storage turned on. Otherwise `PkvStore` would panic at its first use.
pub(super) fn open() -> Result<PkvStore, Msg> {
    page::has_storage().then(|| PkvStore::new(PREFIX, "")).ok_or(Msg::WebStorageOff)
}

/// Copies a damaged value, unchanged, to a new key. Returns that key, or `None` if there is no space.
pub(super) fn set_aside(key: &str) -> Option<String> {
    page::set_aside(&format!("{PREFIX}.{key}"))
}
