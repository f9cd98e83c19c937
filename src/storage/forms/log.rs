//! The stored form of a game's log. It does not hold the board's size, which is stored beside it.

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use minefield::{Entry, Size, formats::log};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct StoredLog(pub String);

impl StoredLog {
    pub(crate) fn new(size: Size, entries: &[Entry]) -> Self {
        Self(BASE64.encode(log::write(size, entries)))
    }

    /// Whether the text is Base64, which a damaged one all but never is.
    pub(crate) fn is_intact(text: &str) -> bool {
        BASE64.decode(text).is_ok()
    }

    pub(crate) fn load(&self, size: Size) -> Option<Vec<Entry>> {
        log::read(size, &BASE64.decode(&self.0).ok()?)
    }
}
