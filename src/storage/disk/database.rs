//! One SQLite file of the store. Every row that comes out of it has been held against its checksum.

use std::{fs::File, io, path::Path};

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Row, ffi, params};

use super::records::{Record, checksum};
use crate::{
    board::GameId,
    storage::{
        forms::StoredReplay,
        notes::{NoteChanges, StoredNotes},
    },
};

const TABLES: [&str; 3] = [
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, checksum INTEGER, entry TEXT)",
    "CREATE TABLE replays (number INTEGER PRIMARY KEY, checksum INTEGER, game INTEGER UNIQUE, log BLOB)",
    "CREATE TABLE notes (key TEXT UNIQUE, checksum INTEGER, note TEXT)",
];
/// This selects a key and those that continue it after a slash. The digit 0 is the character after the slash.
const UNDER_KEY: &str = "key = ?1 OR (key >= ?1 || '/' AND key < ?1 || '0')";

/// These come from the file and not from the system: a sector that cannot be read, a file that is cut in the middle of
/// a page, and a header that forbids writing.
const DAMAGE_CODES: [std::ffi::c_int; 4] =
    [ffi::SQLITE_IOERR_READ, ffi::SQLITE_IOERR_CORRUPTFS, ffi::SQLITE_IOERR_SHORT_READ, ffi::SQLITE_READONLY];

pub(super) enum Fault {
    /// The file is not as the game wrote it.
    Damaged,
    /// The disk is full, the file is out of reach, or another program has it.
    System(io::Error),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        let Some(&ffi::Error { code, extended_code }) = error.sqlite_error() else { return Self::Damaged };
        match code {
            DatabaseBusy | DatabaseLocked => Self::System(io::ErrorKind::WouldBlock.into()),
            _ if DAMAGE_CODES.contains(&extended_code.get()) => Self::Damaged,
            DiskFull | SystemIoFailure | CannotOpen | ReadOnly | PermissionDenied | OutOfMemory => {
                Self::System(io::Error::other(error))
            }
            _ => Self::Damaged,
        }
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Damaged => io::ErrorKind::InvalidData.into(),
            Fault::System(error) => error,
        }
    }
}

pub(super) struct Database(Connection);

impl Database {
    /// Makes the tables in an empty draft. It has no journal, since a draft that is cut short is thrown away.
    pub(super) fn create(path: &Path) -> Result<Self, Fault> {
        let connection = Connection::open(path)?;
        connection
            .execute_batch(&format!("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {}", TABLES.join(";")))?;
        Ok(Self(connection))
    }

    /// Opens the file for writing, and checks its length and its tables.
    pub(super) fn open(path: &Path) -> Result<Self, Fault> {
        // SQLite would open a read-only file without complaint, and its own errors do not name the cause.
        drop(File::options().write(true).open(path)?);
        let database = Self::connect(path)?;
        let schema: Vec<String> = database.column("SELECT sql FROM sqlite_schema WHERE sql NOT NULL")?;
        let length: Vec<i64> =
            database.column("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")?;
        let is_sound = TABLES.iter().all(|table| schema.iter().any(|statement| statement == table))
            && length == [path.metadata()?.len().cast_signed()]
            && !database.0.is_readonly("main")?;
        if is_sound { Ok(database) } else { Err(Fault::Damaged) }
    }

    /// Opens a file that may be damaged or read-only, to read what it still has.
    pub(super) fn open_for_reading(path: &Path) -> Result<Self, Fault> {
        let database = Self::connect(path)?;
        // Otherwise SQLite reads nothing of a file that is cut short.
        database.0.execute_batch("PRAGMA writable_schema = ON; PRAGMA query_only = ON; BEGIN")?;
        Ok(database)
    }

    /// Where the file can be written, its first use rolls back a transaction that a kill has cut short.
    fn connect(path: &Path) -> Result<Self, Fault> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.execute_batch("PRAGMA cell_size_check = ON; PRAGMA fullfsync = ON")?;
        Ok(Self(connection))
    }

    /// Runs `work` as one transaction, which is on the disk when this returns. After an error, none of it is.
    pub(super) fn change<T>(&self, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
        let transaction = self.0.unchecked_transaction()?;
        let outcome = work()?;
        transaction.commit()?;
        Ok(outcome)
    }

    /// The number of the last row, or 0 if there is none.
    pub(super) fn last_number<R: Record>(&self) -> Result<i64, Fault> {
        let last = self.find::<R>("ORDER BY number DESC LIMIT ?", 1)?;
        Ok(last.map_or(0, |last| last.number))
    }

    pub(super) fn get<R: Record>(&self, number: i64) -> Result<Option<R>, Fault> {
        match self.find("WHERE number = ?", number)? {
            Some(found) if found.number != number => Err(Fault::Damaged),
            found => Ok(found.map(|found| found.record)),
        }
    }

    pub(super) fn replay_of(&self, game: GameId) -> Result<Option<StoredReplay>, Fault> {
        match self.find::<StoredReplay>("WHERE game = ?", game.cast_signed())? {
            Some(found) if found.record.game != game => Err(Fault::Damaged),
            found => Ok(found.map(|found| found.record)),
        }
    }

    /// Reads the rows that follow this number, until they have `length` bytes or the table ends.
    pub(super) fn after<R: Record>(&self, number: i64, length: usize) -> Result<Vec<R>, Fault> {
        let mut statement = self.0.prepare_cached(&select::<R>("WHERE number > ? ORDER BY number"))?;
        let (mut rows, mut records, mut read) = (statement.query([number])?, Vec::new(), 0);
        while read < length
            && let Some(row) = rows.next()?
        {
            let found = Numbered::<R>::verified(row)?;
            if found.number != number + 1 + records.len() as i64 {
                return Err(Fault::Damaged);
            }
            read += found.record.length();
            records.push(found.record);
        }
        Ok(records)
    }

    pub(super) fn append<'a, R: Record + 'a>(&self, records: impl IntoIterator<Item = &'a R>) -> Result<(), Fault> {
        let mut records = records.into_iter().peekable();
        if records.peek().is_some() {
            let mut statement = self.0.prepare_cached(R::INSERT)?;
            for (number, record) in (self.last_number::<R>()? + 1..).zip(records) {
                record.insert(number, &mut statement)?;
            }
        }
        Ok(())
    }

    /// Adds each intact note to `notes`, and fails if the table has lost or changed any.
    pub(super) fn read_notes(&self, notes: &mut StoredNotes) -> Result<(), Fault> {
        let mut statement = self.0.prepare("SELECT key, checksum, note FROM notes")?;
        let (mut rows, mut is_whole) = (statement.query([])?, true);
        while let Some(row) = rows.next()? {
            is_whole &= verified_note(row).map(|(key, note)| notes.insert(key, note)).is_ok();
        }
        // This compares the table with its index.
        let findings: Vec<String> = self.column("PRAGMA integrity_check(notes)")?;
        if is_whole && findings == ["ok"] { Ok(()) } else { Err(Fault::Damaged) }
    }

    pub(super) fn notes_under(&self, key: &str) -> Result<StoredNotes, Fault> {
        let mut statement = self.0.prepare(&format!("SELECT key, checksum, note FROM notes WHERE {UNDER_KEY}"))?;
        statement.query_and_then([key], verified_note)?.collect()
    }

    pub(super) fn change_notes(&self, changes: &NoteChanges) -> Result<(), Fault> {
        for key in &changes.removed {
            self.0.execute(&format!("DELETE FROM notes WHERE {UNDER_KEY}"), [key])?;
        }
        for (key, note) in &changes.written {
            let statement =
                "INSERT INTO notes VALUES (?1, ?2, ?3) ON CONFLICT (key) DO UPDATE SET checksum = ?2, note = ?3";
            self.0.prepare_cached(statement)?.execute(params![key, note_checksum(key, note), note])?;
        }
        Ok(())
    }

    fn find<R: Record>(&self, clause: &str, parameter: i64) -> Result<Option<Numbered<R>>, Fault> {
        let mut statement = self.0.prepare_cached(&select::<R>(clause))?;
        statement.query_row([parameter], |row| Ok(Numbered::verified(row))).optional()?.transpose()
    }

    fn column<T: rusqlite::types::FromSql>(&self, query: &str) -> rusqlite::Result<Vec<T>> {
        self.0.prepare(query)?.query_map([], |row| row.get(0))?.collect()
    }
}

struct Numbered<R> {
    number: i64,
    record: R,
}

impl<R: Record> Numbered<R> {
    fn verified(row: &Row) -> Result<Self, Fault> {
        let (number, record) = (row.get(0)?, R::from_row(row)?);
        if row.get::<_, u32>(1)? == record.checksum(number) { Ok(Self { number, record }) } else { Err(Fault::Damaged) }
    }
}

fn select<R: Record>(clause: &str) -> String {
    format!("SELECT number, checksum, {} FROM {} {clause}", R::COLUMNS, R::TABLE)
}

fn verified_note(row: &Row) -> Result<(String, String), Fault> {
    let (key, stored, note): (String, u32, String) = row.try_into()?;
    if stored == note_checksum(&key, &note) { Ok((key, note)) } else { Err(Fault::Damaged) }
}

fn note_checksum(key: &str, note: &str) -> u32 {
    checksum(&[key.as_bytes(), &[0], note.as_bytes()])
}
