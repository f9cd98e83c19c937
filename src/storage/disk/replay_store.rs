//! The replays have a store of their own, so that the main one is small enough to verify at each start.
//!
//! This one is not verified. Damage shows when a read or a write fails, and then the file is searched page by page.

use std::{
    fs, io,
    ops::Bound,
    path::{Path, PathBuf},
};

use redb::ReadableTableMetadata;

use super::{
    database::{Database, ReadOnlyTable, Table, change_file, decode, is_damage, read_file, to_io_error},
    salvage::Salvage,
    store_file::{FileState, create_if_absent, file_state, lock_for_reading, set_aside, store_path},
};
use crate::{
    app::{Msg, Phrase},
    board::GameId,
    storage::{
        forms::read_game_id,
        replays::{self, StoredReplay},
    },
};

/// This many bytes of replays are read or written under one lock, and held in memory at once.
pub(super) const BATCH_LENGTH: usize = 16 << 20;

fn folder_of_replays(data_folder: &Path) -> PathBuf {
    data_folder.join("replays")
}

/// Returns `None` if the key or the value is damaged.
pub(super) fn decode_replay(key: &str, value: &[u8]) -> Option<StoredReplay> {
    StoredReplay::from_envelope(read_game_id(key.strip_prefix(replays::KEY_PREFIX)?)?, decode(value)?)
}

/// Adds the replays that the store lacks, and returns their number. The caller holds the lock. If the store has to be
/// rebuilt, a notice says where the damaged one is.
pub(super) fn add(data_folder: &Path, replays: &[StoredReplay], notices: &mut Vec<Phrase>) -> io::Result<usize> {
    let folder = folder_of_replays(data_folder);
    create_if_absent(&folder)?;
    let write = || change_file(&store_path(&folder), |values| add_all(replays, values));
    match write() {
        Err(error) if is_damage(&error) => {
            notices.push(Msg::StoreReplaysDamaged.phrase().text("place", rebuild(&folder)?.display()));
            write()
        }
        outcome => outcome,
    }
}

fn add_all(replays: &[StoredReplay], values: &mut Table) -> io::Result<usize> {
    replays.iter().map(|replay| replay.add_to(values).map(usize::from)).sum()
}

/// Replaces a damaged store with one that has every replay that can still be read. Returns the damaged one's new path.
fn rebuild(folder: &Path) -> io::Result<PathBuf> {
    let scratch = tempfile::tempdir_in(folder)?;
    let (database, mut salvage) = (Database::create(&store_path(scratch.path()))?, Salvage::open(&store_path(folder))?);
    while let Some(batch) = salvage.next_batch() {
        database.change(|values| add_all(&batch, values))?;
    }
    drop((database, salvage));
    let damaged = set_aside(folder)?;
    fs::rename(store_path(scratch.path()), store_path(folder)).map(|()| damaged)
}

pub(super) fn read_one(data_folder: &Path, game: GameId) -> io::Result<Option<StoredReplay>> {
    let (_lock, path) = (lock_for_reading(data_folder)?, store_path(&folder_of_replays(data_folder)));
    let key = replays::key(game);
    let stored = read_file(&path, |table| {
        Ok(table.get(key.as_str()).map_err(to_io_error)?.and_then(|value| decode_replay(&key, value.value())))
    });
    stored.or_else(|_| {
        let mut salvage = Salvage::open(&path)?;
        Ok(std::iter::from_fn(|| salvage.next_batch()).flatten().find(|replay| replay.game == game))
    })
}

/// Reads every replay that can be read, a batch at a time. In a damaged store, a replay may come more than once.
pub(super) struct AllReplays {
    data_folder: PathBuf,
    stage: Stage,
    read: usize,
    /// The number of replays that the store says it has. It is `None` if even that cannot be read.
    pub expected: Option<usize>,
}

enum Stage {
    /// The store is read in the order of its keys, and has been read up to this one.
    InOrder(String),
    Salvaging(Salvage),
    Ended,
}

impl AllReplays {
    pub(super) fn new(data_folder: &Path) -> Self {
        let is_absent = matches!(file_state(&folder_of_replays(data_folder)), Ok(FileState::Absent));
        let stage = if is_absent { Stage::Ended } else { Stage::InOrder(String::new()) };
        Self { data_folder: data_folder.into(), stage, read: 0, expected: is_absent.then_some(0) }
    }

    pub(super) fn progress(&self) -> f32 {
        match &self.stage {
            Stage::InOrder(_) => self.read as f32 / self.expected.unwrap_or(0).max(1) as f32,
            Stage::Salvaging(salvage) => salvage.progress(),
            Stage::Ended => 1.0,
        }
    }

    /// Returns `None` at the end. The only error is that another program holds the store.
    pub(super) fn next_batch(&mut self) -> io::Result<Option<Vec<StoredReplay>>> {
        let last_key = match &mut self.stage {
            Stage::InOrder(last_key) => last_key.clone(),
            Stage::Salvaging(salvage) => return Ok(salvage.next_batch()),
            Stage::Ended => return Ok(None),
        };
        let (_lock, path) = (lock_for_reading(&self.data_folder)?, store_path(&folder_of_replays(&self.data_folder)));
        let mut batch = Vec::new();
        self.stage = match read_file(&path, |table| self.read_after(last_key, table, &mut batch)) {
            Ok(Some(last_key)) => Stage::InOrder(last_key),
            Ok(None) if Some(self.read + batch.len()) >= self.expected => Stage::Ended,
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Err(error),
            Ok(None) | Err(_) => Salvage::open(&path).map_or(Stage::Ended, Stage::Salvaging),
        };
        self.read += batch.len();
        Ok(Some(batch))
    }

    /// Fills the batch, and returns its last key unless the store has ended.
    fn read_after(
        &mut self,
        mut last_key: String,
        table: &ReadOnlyTable,
        batch: &mut Vec<StoredReplay>,
    ) -> io::Result<Option<String>> {
        self.expected.get_or_insert(table.len().map_err(to_io_error)? as usize);
        let mut length = 0;
        for item in table.range::<&str>((Bound::Excluded(last_key.as_str()), Bound::Unbounded)).map_err(to_io_error)? {
            let (key, value) = item.map_err(to_io_error)?;
            // In a damaged file the keys could lead round in a circle.
            if key.value() <= last_key.as_str() {
                return Err(io::ErrorKind::InvalidData.into());
            }
            last_key = key.value().to_owned();
            batch.extend(decode_replay(key.value(), value.value()));
            length += value.value().len();
            if length >= BATCH_LENGTH {
                return Ok(Some(last_key));
            }
        }
        Ok(None)
    }
}
