//! The SQLite database. Each module here has the queries about one subject.

mod columns;
pub(crate) mod moderation;
pub(crate) mod players;
pub(crate) mod rankings;
pub(crate) mod rooms;
pub(crate) mod tries;
mod worker;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    sync::Arc,
    time::Duration,
};

use minesweeper_protocol::Refusal;
use rooms::StoredRoom;
use rusqlite::{Connection, TransactionBehavior};
pub(crate) use worker::Receipt;
use worker::{Access, Worker};

use crate::fault::Fault;

pub(crate) const FILE: &str = "server.sqlite";
const LOCK_FILE: &str = "server.lock";
/// The `user_version` that `schema.sql` sets.
const SCHEMA_VERSION: u32 = 1;

/// Why a query gave no answer. A query refuses before it writes anything.
#[derive(Debug, thiserror::Error)]
pub(crate) enum QueryError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
}

pub(crate) type Answer<T> = Result<T, QueryError>;

/// The running server's access to the database. Reading has its own thread, so a long ranking holds up no room.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    writer: Worker,
    reader: Worker,
    /// Two servers would each run the saved rooms, and overwrite the other's.
    _lock: Arc<File>,
}

impl Store {
    /// Opens or creates the database, and reads the rooms that were open when the server last ran.
    pub(crate) fn open(folder: &Path) -> Result<(Self, Vec<StoredRoom>), Fault> {
        let failed = |source| Fault::DataFolder { folder: folder.to_owned(), source };
        fs::create_dir_all(folder).map_err(failed)?;
        let lock = create_privately(&folder.join(LOCK_FILE)).map_err(failed)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Fault::DataFolderInUse(folder.to_owned()),
            TryLockError::Error(source) => failed(source),
        })?;
        let file = std::path::absolute(folder.join(FILE)).map_err(failed)?;
        create_privately(&file).map_err(failed)?;
        let (writing, reading) = (connect(&file)?, connect(&file)?);
        let rooms = rooms::load_all(&writing).map_err(|source| Fault::Database { file, source })?;
        let writer = Worker::start(writing, Access::Write).map_err(Fault::Thread)?;
        let reader = Worker::start(reading, Access::Read).map_err(Fault::Thread)?;
        Ok((Self { writer, reader, _lock: Arc::new(lock) }, rooms))
    }

    /// Queues a change. Changes are made in order, and the receipt comes once this one is on the disk.
    pub(crate) fn write<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Answer<T> + Send + 'static,
    ) -> Receipt<T> {
        self.writer.submit(query)
    }

    pub(crate) fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Answer<T> + Send + 'static,
    ) -> Receipt<T> {
        self.reader.submit(query)
    }
}

/// Opens a file for writing. A new one is for its owner's eyes only, since the database has the day's secret board.
fn create_privately(file: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(file)
}

/// Opens the database, and gives it its tables if it has none.
pub(crate) fn connect(file: &Path) -> Result<Connection, Fault> {
    let failed = |source| Fault::Database { file: file.to_owned(), source };
    let mut database = Connection::open(file).map_err(failed)?;
    match prepare(&mut database).map_err(failed)? {
        ..=SCHEMA_VERSION => Ok(database),
        _ => Err(Fault::NewerDatabase(file.to_owned())),
    }
}

/// Returns the version that the database had.
fn prepare(database: &mut Connection) -> rusqlite::Result<u32> {
    database.busy_timeout(Duration::from_secs(5))?;
    database.set_prepared_statement_cache_capacity(32);
    // With `FULL`, a commit survives a power cut too.
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version == 0 {
        transaction.execute_batch(include_str!("schema.sql"))?;
    }
    transaction.commit()?;
    Ok(version)
}
