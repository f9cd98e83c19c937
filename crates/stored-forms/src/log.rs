//! The stored form of a game's log. It does not hold the board's size, which is stored beside it.

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use minefield::{Entry, Size, formats::log};
use serde::{Deserialize, Serialize};

/// In JSON it is Base64.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StoredLog(pub Vec<u8>);

impl StoredLog {
    /// Packs the entries of a game on a board of this size.
    pub fn new(size: Size, entries: &[Entry]) -> Self {
        Self(log::write(size, entries))
    }

    /// Returns `None` if the bytes are no log of a board of this size.
    pub fn load(&self, size: Size) -> Option<Vec<Entry>> {
        log::read(size, &self.0)
    }
}

impl TryFrom<String> for StoredLog {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        BASE64.decode(text).map(Self)
    }
}

impl From<StoredLog> for String {
    fn from(log: StoredLog) -> Self {
        BASE64.encode(log.0)
    }
}
