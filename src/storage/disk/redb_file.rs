//! Reads a file of `bevy_pkv` without changing it, which `bevy_pkv` itself cannot do. It has one table of MessagePack.

use std::{fs, io, panic, path::Path};

use redb::{Builder, ReadableDatabase, StorageBackend, backends::InMemoryBackend};

use crate::storage::{forms::StoredValue, old_layout::OldValues};

const TABLE: redb::TableDefinition<&str, &[u8]> = redb::TableDefinition::new("redb");
/// Left to itself, `redb` would keep up to a gigabyte of the file in memory.
const CACHE_SIZE: usize = 16 << 20;
/// The system's error for a sector that cannot be read: `ERROR_CRC` or `EIO`.
const BAD_SECTOR: i32 = if cfg!(windows) { 23 } else { 5 };

pub(super) struct RedbFile {
    table: redb::ReadOnlyTable<&'static str, &'static [u8]>,
    _database: Box<dyn ReadableDatabase>,
}

impl RedbFile {
    /// Reads the file into memory and verifies its checksums there. Returns `None` if it is damaged.
    pub(super) fn verified(path: &Path) -> io::Result<Option<Self>> {
        Self::in_memory(path, builder().set_check_integrity_on_open(true))
    }

    /// Opens a file that is too large for memory, or is known to be damaged. Returns `None` if nothing can be read.
    pub(super) fn unverified(path: &Path) -> io::Result<Option<Self>> {
        match without_panic(|| Self::of(Box::new(builder().open_read_only(path).ok()?))) {
            // After a kill, `redb` must repair a file before it reads it.
            None => Self::in_memory(path, &builder()),
            opened => Ok(opened),
        }
    }

    fn in_memory(path: &Path, builder: &Builder) -> io::Result<Option<Self>> {
        let bytes = match fs::read(path) {
            Err(error) if error.raw_os_error() == Some(BAD_SECTOR) => return Ok(None),
            bytes => bytes?,
        };
        let memory = InMemoryBackend::new();
        memory.set_len(bytes.len() as u64)?;
        memory.write(0, &bytes)?;
        Ok(without_panic(|| Self::of(Box::new(builder.create_with_backend(memory).ok()?))))
    }

    fn of(database: Box<dyn ReadableDatabase>) -> Option<Self> {
        Some(Self { table: database.begin_read().ok()?.open_table(TABLE).ok()?, _database: database })
    }
}

impl OldValues for RedbFile {
    fn get(&self, key: &str) -> StoredValue {
        let read = || match self.table.get(key).ok()? {
            Some(bytes) => rmp_serde::from_slice(bytes.value()).ok().map(StoredValue::Value),
            None => Some(StoredValue::Nothing),
        };
        without_panic(read).unwrap_or(StoredValue::Damaged)
    }

    /// In a damaged file the list may end early.
    fn names_after(&self, prefix: &str) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        without_panic(|| {
            for item in self.table.range(prefix..).ok()? {
                let name = item.ok()?.0.value().strip_prefix(prefix)?.to_owned();
                // Damaged keys could lead round in a circle.
                names.push(Some(name).filter(|name| Some(name) > names.last())?);
            }
            Some(())
        });
        names
    }
}

/// `redb` panics on some damage in a file that it has not verified.
fn without_panic<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    panic::catch_unwind(panic::AssertUnwindSafe(work)).ok().flatten()
}

fn builder() -> Builder {
    let mut builder = Builder::new();
    builder.set_cache_size(CACHE_SIZE);
    builder
}
