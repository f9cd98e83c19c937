//! A tab's store. It writes under a Web Lock, so that tabs keep each other's data.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use wasm_bindgen::closure::Closure;

use super::{local_storage::LocalStorage, space::Droppable, transfer::Transfer};
use crate::{
    app::{BackupFile, Launch, Msg, Phrase, SettingForms, page},
    board::GameId,
    storage::{
        backing_up::{BackedUp, UnfinishedBackup, WindowState},
        contents::{Changes, Contents, Report, StoredState},
        forms::{StorableEntry, StoredLog, read_game_id},
        replays::{self, StoredReplay},
        restoring::Restored,
        values::Values,
    },
};

/// The number of characters of storage that are kept free for the game in play.
const RESERVED_LENGTH: usize = 200_000;
/// The number of characters that must be free for one more result to fit.
const RESULT_LENGTH: usize = 500;

#[derive(Clone)]
pub(crate) struct Store<E: StorableEntry>(pub(super) Rc<RefCell<StoreState<E>>>);

pub(super) struct StoreState<E: StorableEntry> {
    pub forms: SettingForms,
    pub contents: Contents<E>,
    /// The number of games that were new to the store, since a restore last set this to zero.
    pub added_games: usize,
    /// The reason why the latest save failed, if it did.
    pub failure: Option<Msg>,
    /// The changes that are not written yet. After a failure they stay here for the next attempt.
    unsaved: Changes<E>,
    /// The keys to which damaged values were copied since the last report.
    damaged_copies: Vec<String>,
    /// This is worked out when a save first runs short of space, and lasts for that save.
    droppable: Option<Droppable>,
    dropped_replays: Vec<GameId>,
    has_reported_dropping: bool,
    reports: VecDeque<Report<E>>,
    pending_reports: usize,
}

/// A backup, ready for the browser to download.
pub(crate) struct BackupBytes {
    pub bytes: Vec<u8>,
    pub summary: BackedUp,
}

impl<E: StorableEntry> Store<E> {
    pub(in crate::storage) fn open(_: &Launch, forms: SettingForms) -> (Self, StoredState<E>) {
        // The first save meets any failure again and reports it.
        let read = |storage| Contents::read(&storage, &forms).ok();
        let mut contents = LocalStorage::open().ok().and_then(read).unwrap_or_default();
        let stored = contents.at_start();
        let state = StoreState {
            forms,
            contents,
            added_games: 0,
            failure: None,
            unsaved: Changes::default(),
            damaged_copies: Vec::new(),
            droppable: None,
            dropped_replays: Vec::new(),
            has_reported_dropping: false,
            reports: VecDeque::new(),
            pending_reports: 0,
        };
        (Self(Rc::new(state.into())), stored)
    }

    /// Queues the changes for saving. Each call is answered by one report.
    pub(in crate::storage) fn send(&mut self, changes: Changes<E>) {
        self.0.borrow_mut().pending_reports += 1;
        self.0.borrow_mut().unsaved.extend(changes);
        let state = self.0.clone();
        page::with_storage_lock(Closure::once_into_js(move || state.borrow_mut().save()));
    }

    /// Has the store read what others have written, and write what it could not before.
    pub(crate) fn catch_up(&mut self) {
        self.send(Changes::default());
    }

    pub(in crate::storage) fn receive(&mut self) -> Option<Report<E>> {
        let mut state = self.0.borrow_mut();
        state.reports.pop_front().inspect(|_| state.pending_reports -= 1)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.0.borrow().pending_reports > 0
    }

    /// Returns `None` if the replay was never stored, has been dropped or cannot be read.
    pub(crate) fn read_replay(&self, game: GameId) -> Option<StoredLog> {
        let unsaved = self.0.borrow().unsaved.replays.iter().find(|replay| replay.game == game).cloned();
        unsaved.or_else(|| StoredReplay::read(&LocalStorage::open().ok()?, game).ok()?)?.into_log()
    }

    /// A site's storage is a few megabytes at most, so this takes no more than a moment.
    pub(crate) fn back_up(&self, window: WindowState<E>) -> Result<BackupBytes, Phrase> {
        let (storage, mut bytes) = (LocalStorage::open().ok(), Vec::new());
        let write = || {
            let mut backup = UnfinishedBackup::begin(&mut bytes, &storage, window)?;
            for game in storage.names_after(replays::KEY_PREFIX)?.iter().filter_map(|name| read_game_id(name)) {
                match StoredReplay::read(&storage, game)? {
                    Some(replay) => backup.add_replay(&replay)?,
                    None => backup.summary.unreadable_replays += 1,
                }
            }
            self.0.borrow().unsaved.replays.iter().try_for_each(|replay| backup.add_replay(replay))?;
            backup.end(None)
        };
        let summary = write().map_err(|_| Msg::WebStorageOff)?;
        Ok(BackupBytes { bytes, summary })
    }

    pub(crate) fn restore(&self, backup: BackupFile) -> Result<Transfer<Restored>, Phrase> {
        LocalStorage::open()?;
        Ok(Transfer::restore(self.clone(), backup))
    }
}

impl<E: StorableEntry> StoreState<E> {
    fn save(&mut self) {
        self.failure = self.write().err();
        self.droppable = None;
        let keys = std::mem::take(&mut self.damaged_copies).join(", ");
        let dropped_replays = std::mem::take(&mut self.dropped_replays);
        let reports_dropping = !dropped_replays.is_empty() && !std::mem::replace(&mut self.has_reported_dropping, true);
        let damage_notice = (!keys.is_empty()).then(|| Msg::WebStoreDamaged.phrase().text("keys", keys));
        self.reports.push_back(Report {
            failure: self.failure.map(Msg::phrase),
            notices: damage_notice.into_iter().chain(reports_dropping.then(|| Msg::WebReplaysDropped.into())).collect(),
            dropped_replays,
            ..self.contents.report()
        });
    }

    fn write(&mut self) -> Result<(), Msg> {
        let mut storage = LocalStorage::open()?;
        if page::take_storage_change() {
            self.contents = Contents::read(&storage, &self.forms).map_err(|_| Msg::WebStorageOff)?;
        }
        for key in &self.contents.damaged {
            self.damaged_copies.push(storage.set_aside(key).ok_or(Msg::WebStorageFull)?);
        }
        self.contents.drop_damaged(&mut storage).map_err(|_| Msg::WebStorageFull)?;
        self.contents.damaged.clear();

        // Only a replay may be given up. A result waits, and the player is told.
        let first_new = self.contents.entries.len();
        while self.contents.write(&mut storage, &self.unsaved, &self.forms).is_err() {
            self.drop_replay_for(None, &mut storage).then_some(()).ok_or(Msg::WebStorageFull)?;
        }
        self.added_games += self.contents.games_from(first_new);
        // The new results may have changed the lists of best times.
        self.droppable = None;
        for replay in std::mem::take(&mut self.unsaved).replays {
            self.add_replay(&replay, &mut storage);
        }
        while !page::has_storage_space(RESERVED_LENGTH) && self.drop_replay_for(None, &mut storage) {}
        if page::has_storage_space(RESULT_LENGTH) { Ok(()) } else { Err(Msg::WebStorageFull) }
    }

    fn add_replay(&mut self, replay: &StoredReplay, storage: &mut LocalStorage) {
        while replay.add_to(storage).is_err() {
            if !self.drop_replay_for(Some(replay), storage) {
                return self.dropped_replays.push(replay.game);
            }
        }
        self.droppable.iter_mut().for_each(|droppable| droppable.note_stored(replay.game));
    }

    /// Returns whether there was a replay to drop.
    fn drop_replay_for(&mut self, newcomer: Option<&StoredReplay>, storage: &mut LocalStorage) -> bool {
        let droppable = self.droppable.get_or_insert_with(|| Droppable::new(storage, &self.contents.entries));
        droppable.drop_for(newcomer, storage).map(|game| self.dropped_replays.push(game)).is_some()
    }
}
