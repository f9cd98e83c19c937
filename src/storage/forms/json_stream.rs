//! Walks through a JSON file of any size, and hands its values to `serde_json` one at a time.
//!
//! `serde_json` can read a stream by itself, but only byte by byte and only in one call.

use std::io::{self, Read};

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

const CHUNK_LENGTH: usize = 1 << 20;
/// No value that the game writes comes near these limits. A skin of the largest size takes under 100 MB.
const MAX_VALUE_LENGTH: usize = 256 << 20;
const MAX_VALUE_DEPTH: usize = 64;

#[derive(Debug)]
pub(crate) enum BackupError {
    Unreadable(io::Error),
    CutShort,
    /// The text goes wrong in the value that starts after this many bytes.
    Damaged(u64),
    NotABackup,
    Newer,
}

pub(super) struct JsonStream<R> {
    source: R,
    buffer: Vec<u8>,
    /// The number of bytes of the buffer that have been used.
    used: usize,
    /// The number of bytes that came before the buffer.
    passed: u64,
    /// An opening bracket has just been passed, so no comma is due.
    is_at_first_item: bool,
}

impl<R: Read> JsonStream<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, buffer: Vec::new(), used: 0, passed: 0, is_at_first_item: false }
    }

    pub(super) fn position(&self) -> u64 {
        self.passed + self.used as u64
    }

    pub(super) fn damage(&self) -> BackupError {
        BackupError::Damaged(self.position())
    }

    /// Passes the bracket that opens an object or an array.
    pub(super) fn enter(&mut self, bracket: u8) -> Result<(), BackupError> {
        self.is_at_first_item = true;
        self.pass(bracket)
    }

    /// Passes the comma before the next item, or else the closing bracket.
    pub(super) fn has_item_before(&mut self, bracket: u8) -> Result<bool, BackupError> {
        let is_first = std::mem::take(&mut self.is_at_first_item);
        let has_item = self.peek()? != Some(bracket);
        if !has_item || !is_first {
            self.pass(if has_item { b',' } else { bracket })?;
        }
        Ok(has_item)
    }

    pub(super) fn key(&mut self) -> Result<String, BackupError> {
        let key = self.parse()?;
        self.pass(b':').map(|()| key)
    }

    pub(super) fn value(&mut self) -> Result<Value, BackupError> {
        let damage = self.damage();
        Some(self.parse()?).filter(is_shallow).ok_or(damage)
    }

    /// Skips white space, and returns the byte after it, or `None` at the end of the file.
    pub(super) fn peek(&mut self) -> Result<Option<u8>, BackupError> {
        loop {
            self.used = self.buffer.len() - self.buffer[self.used..].trim_ascii_start().len();
            if self.used < self.buffer.len() || !self.read_more()? {
                return Ok(self.buffer.get(self.used).copied());
            }
        }
    }

    fn pass(&mut self, wanted: u8) -> Result<(), BackupError> {
        if self.peek()?.ok_or(BackupError::CutShort)? != wanted {
            return Err(self.damage());
        }
        self.used += 1;
        Ok(())
    }

    fn parse<T: DeserializeOwned>(&mut self) -> Result<T, BackupError> {
        loop {
            let rest = &self.buffer[self.used..];
            let mut values = Deserializer::from_slice(rest).into_iter();
            match values.next() {
                // A number that ends with the buffer may go on in the file.
                Some(Ok(value)) if values.byte_offset() < rest.len() => {
                    self.used += values.byte_offset();
                    return Ok(value);
                }
                Some(Err(error)) if !error.is_eof() => return Err(self.damage()),
                _ if rest.len() > MAX_VALUE_LENGTH => return Err(self.damage()),
                _ => self.read_more()?.then_some(()).ok_or(BackupError::CutShort)?,
            }
        }
    }

    /// Returns `false` at the end of the file. The buffer doubles for a long value, so that parsing it stays linear.
    fn read_more(&mut self) -> Result<bool, BackupError> {
        self.buffer.drain(..self.used);
        (self.passed, self.used) = (self.position(), 0);
        let wanted = self.buffer.len().max(CHUNK_LENGTH) as u64;
        let read = self.source.by_ref().take(wanted).read_to_end(&mut self.buffer);
        Ok(read.map_err(BackupError::Unreadable)? > 0)
    }
}

/// Whether the value could still be read from inside a page of the history.
pub(super) fn is_shallow(value: &Value) -> bool {
    depth(value) <= MAX_VALUE_DEPTH
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
