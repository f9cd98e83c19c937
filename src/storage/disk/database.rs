//! A store's file, opened with `redb`. It has the layout of `bevy_pkv`: one table, with values from `rmp_serde`.
//!
//! `redb` panics on some damaged files, so every use of it is guarded here.

use std::{io, path::Path};

use redb::{ReadableDatabase, ReadableTable};
use serde_json::Value;

use crate::{
    app::panics,
    storage::{forms::Found, values::Values},
};

const TABLE: redb::TableDefinition<&str, &[u8]> = redb::TableDefinition::new("redb");
/// Left to itself, `redb` would keep up to a gigabyte of the file in memory.
const CACHE_SIZE: usize = 16 << 20;

pub(super) type Table<'transaction> = redb::Table<'transaction, &'static str, &'static [u8]>;
pub(super) type ReadOnlyTable = redb::ReadOnlyTable<&'static str, &'static [u8]>;

pub(super) struct Database(redb::Database);

impl Database {
    pub(super) fn create(path: &Path) -> io::Result<Self> {
        let database = guard(|| builder().create(path).map(Self).map_err(to_io_error))?;
        database.change(|_| Ok(())).map(|()| database)
    }

    /// Opening a file writes to it.
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        guard(|| builder().open(path).map(Self).map_err(to_io_error))
    }

    /// Runs `work` as one transaction, which is on the disk when this returns. After an error, none of it is.
    pub(super) fn change<T>(&self, work: impl FnOnce(&mut Table) -> io::Result<T>) -> io::Result<T> {
        guard(|| {
            let transaction = self.0.begin_write().map_err(to_io_error)?;
            let outcome = work(&mut transaction.open_table(TABLE).map_err(to_io_error)?)?;
            transaction.commit().map_err(to_io_error).map(|()| outcome)
        })
    }

    /// Merely opening a file verifies no checksum, so a flipped bit would change or lose records in silence.
    pub(super) fn verify(&mut self) -> io::Result<()> {
        // `Ok(false)` only means that the free-space map was rebuilt, which happens to sound files too.
        guard(|| self.0.check_integrity().map(drop).map_err(to_io_error))
    }
}

/// Opens the file, runs `work` as one transaction, and closes the file.
pub(super) fn change_file<T>(path: &Path, work: impl FnOnce(&mut Table) -> io::Result<T>) -> io::Result<T> {
    guard(|| Database::open(path)?.change(work))
}

/// Runs `work` on the file. It writes nothing, unless a crash has left the file in need of repair.
pub(super) fn read_file<T>(path: &Path, work: impl FnOnce(&ReadOnlyTable) -> io::Result<T>) -> io::Result<T> {
    guard(|| {
        let database = match builder().open_read_only(path) {
            Err(redb::DatabaseError::RepairAborted) => {
                drop(Database::open(path)?);
                builder().open_read_only(path)
            }
            opened => opened,
        };
        let database = database.map_err(to_io_error)?;
        work(&database.begin_read().map_err(to_io_error)?.open_table(TABLE).map_err(to_io_error)?)
    })
}

/// Whether the error comes from what the file holds, and not from the system or from another program.
pub(super) fn is_damage(error: &io::Error) -> bool {
    error.raw_os_error().is_none() && matches!(error.kind(), io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof)
}

pub(super) fn decode(bytes: &[u8]) -> Option<Value> {
    rmp_serde::from_slice(bytes).ok()
}

pub(super) fn guard<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    panics::catch(work).unwrap_or_else(|| Err(io::ErrorKind::InvalidData.into()))
}

pub(super) fn to_io_error(error: impl Into<redb::Error>) -> io::Error {
    match error.into() {
        redb::Error::Io(error) => error,
        redb::Error::DatabaseAlreadyOpen => io::ErrorKind::WouldBlock.into(),
        error @ redb::Error::PreviousIo => io::Error::other(error),
        error => io::Error::new(io::ErrorKind::InvalidData, error),
    }
}

fn builder() -> redb::Builder {
    let mut builder = redb::Builder::new();
    builder.set_cache_size(CACHE_SIZE);
    builder
}

impl Values for Table<'_> {
    fn get(&self, key: &str) -> io::Result<Found> {
        let found = ReadableTable::get(self, key).map_err(to_io_error)?;
        Ok(found.map_or(Found::Nothing, |bytes| decode(bytes.value()).map_or(Found::Damaged, Found::Value)))
    }

    fn set(&mut self, key: &str, envelope: &Value) -> io::Result<()> {
        let bytes = rmp_serde::to_vec(envelope).map_err(io::Error::other)?;
        self.insert(key, bytes.as_slice()).map(drop).map_err(to_io_error)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        Table::remove(self, key).map(drop).map_err(to_io_error)
    }

    fn names_after(&self, prefix: &str) -> io::Result<Vec<String>> {
        let name = |item: redb::Result<(redb::AccessGuard<&str>, _)>| match item {
            Ok((key, _)) => key.value().strip_prefix(prefix).map(|name| Ok(name.to_owned())),
            Err(error) => Some(Err(to_io_error(error))),
        };
        self.range(prefix..).map_err(to_io_error)?.map_while(name).collect()
    }
}
