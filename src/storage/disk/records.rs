//! The rows of the two tables that only grow. They are numbered from 1, so that a missing one shows.

use rusqlite::{
    Row, Statement, params,
    types::{FromSqlError, ValueRef},
};

use crate::storage::forms::{ReplayForm, StoredLog, StoredReplay};

/// A row has its number in column 0, its checksum in column 1, and then its own columns.
pub(super) trait Record: Clone + PartialEq {
    const TABLE: &str;
    /// The record's own columns.
    const COLUMNS: &str;
    const INSERT: &str;

    fn from_row(row: &Row) -> rusqlite::Result<Self>;

    fn insert(&self, number: i64, statement: &mut Statement) -> rusqlite::Result<usize>;

    fn checksum(&self, number: i64) -> u32;

    fn length(&self) -> usize;
}

/// SQLite has no checksums of its own, so a changed byte would change a value in silence.
pub(super) fn checksum(parts: &[&[u8]]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    parts.iter().for_each(|part| hasher.update(part));
    hasher.finalize()
}

/// An entry of the history.
impl Record for String {
    const TABLE: &str = "entries";
    const COLUMNS: &str = "entry";
    const INSERT: &str = "INSERT INTO entries VALUES (?, ?, ?)";

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        row.get(2)
    }

    fn insert(&self, number: i64, statement: &mut Statement) -> rusqlite::Result<usize> {
        statement.execute(params![number, self.checksum(number), self])
    }

    fn checksum(&self, number: i64) -> u32 {
        checksum(&[&number.to_le_bytes(), self.as_bytes()])
    }

    fn length(&self) -> usize {
        self.len()
    }
}

impl Record for StoredReplay {
    const TABLE: &str = "replays";
    const COLUMNS: &str = "game, log";
    const INSERT: &str = "INSERT INTO replays VALUES (?, ?, ?, ?)";

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let form = match row.get_ref(3)? {
            ValueRef::Blob(log) => ReplayForm::Log(StoredLog(log.into())),
            ValueRef::Text(_) => ReplayForm::Later(row.get(3)?),
            _ => return Err(FromSqlError::InvalidType.into()),
        };
        Ok(Self { game: row.get::<_, i64>(2)?.cast_unsigned(), form })
    }

    fn insert(&self, number: i64, statement: &mut Statement) -> rusqlite::Result<usize> {
        let (checksum, game) = (self.checksum(number), self.game.cast_signed());
        match &self.form {
            ReplayForm::Log(log) => statement.execute(params![number, checksum, game, log.0]),
            ReplayForm::Later(json) => statement.execute(params![number, checksum, game, json]),
        }
    }

    fn checksum(&self, number: i64) -> u32 {
        let is_text = u8::from(matches!(self.form, ReplayForm::Later(_)));
        checksum(&[&number.to_le_bytes(), &self.game.to_le_bytes(), &[is_text], self.bytes()])
    }

    fn length(&self) -> usize {
        self.bytes().len()
    }
}
