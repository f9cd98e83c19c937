//! Writes a backup a part at a time: the settings, then the entries, then the replays, and last the skin.

use std::io::{self, Write};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use serde_json::{Map, Value};

use super::{
    game_id::write_game_id,
    replay::{ReplayForm, StoredReplay},
};

pub(super) const VERSION_KEY: &str = "minesweeper-backup";
pub(super) const VERSION: u64 = 1;

/// Call its methods in the order of the file's parts.
pub struct BackupWriter<W> {
    file: W,
    /// What comes before the next item of the open list. It is empty before the first.
    separator: &'static str,
}

impl<W: Write> BackupWriter<W> {
    /// Writes everything that comes before the first entry.
    pub fn begin(mut file: W, settings: Map<String, Value>) -> io::Result<Self> {
        write!(file, r#"{{"{VERSION_KEY}":{VERSION},"settings":{},"history":["#, Value::Object(settings))?;
        Ok(Self { file, separator: "" })
    }

    /// Adds the stored text of an entry.
    pub fn add_entry(&mut self, text: &str) -> io::Result<()> {
        self.file.write_all(std::mem::replace(&mut self.separator, ",").as_bytes())?;
        self.file.write_all(text.as_bytes())
    }

    /// Ends the entries.
    pub fn begin_replays(&mut self) -> io::Result<()> {
        self.separator = "";
        self.file.write_all(br#"],"replays":{"#)
    }

    /// Adds a replay.
    pub fn add_replay(&mut self, replay: &StoredReplay) -> io::Result<()> {
        write!(self.file, r#"{}"{}":"#, std::mem::replace(&mut self.separator, ","), write_game_id(replay.game))?;
        match &replay.form {
            ReplayForm::Log(log) => write!(self.file, "\"{}\"", BASE64.encode(&log.0)),
            ReplayForm::Later(json) => self.file.write_all(json.as_bytes()),
        }
    }

    /// `skin` is the skin's PNG, if there is one.
    pub fn end(mut self, skin: Option<&[u8]>) -> io::Result<()> {
        let skin = skin.map(|png| format!(r#","skin":"{}""#, BASE64.encode(png)));
        write!(self.file, "}}{}}}", skin.unwrap_or_default())?;
        self.file.flush()
    }
}
