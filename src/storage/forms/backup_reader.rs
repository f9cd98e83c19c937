//! Reads a backup a part at a time.

use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde_json::{Map, Value, json};

use super::{
    backup_writer::{VERSION, VERSION_KEY},
    game_id::read_game_id,
    json_stream::{BackupError, JsonStream, is_shallow},
};

#[derive(Debug, PartialEq)]
pub(crate) enum BackupPart {
    Settings(Map<String, Value>),
    Entry(Value),
    Replay {
        game: u64,
        form: Value,
    },
    /// The skin's PNG, in Base64.
    Skin(String),
}

#[derive(Clone, Copy)]
enum Place {
    Start,
    Outermost,
    History,
    Replays,
    End,
}

pub(crate) struct BackupReader<R> {
    json: JsonStream<DecodeReaderBytes<R, Vec<u8>>>,
    place: Place,
    has_version: bool,
}

impl<R: Read> BackupReader<R> {
    pub(crate) fn new(file: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        Self { json: JsonStream::new(text), place: Place::Start, has_version: false }
    }

    /// The number of bytes that have been read.
    pub(crate) fn position(&self) -> u64 {
        self.json.position()
    }

    /// Returns `None` at the end. Only then is it certain that the file is a whole backup.
    pub(crate) fn next_part(&mut self) -> Result<Option<BackupPart>, BackupError> {
        while !matches!(self.place, Place::End) {
            match self.advance() {
                Ok(None) => {}
                Err(BackupError::Damaged(_)) if !self.has_version => return Err(BackupError::NotABackup),
                found => return found,
            }
        }
        Ok(None)
    }

    fn advance(&mut self) -> Result<Option<BackupPart>, BackupError> {
        let json = &mut self.json;
        self.place = match self.place {
            Place::Start => json.enter(b'{').map(|()| Place::Outermost)?,
            Place::Outermost if json.has_item_before(b'}')? => return self.read_field(),
            Place::Outermost if !self.has_version || json.peek()?.is_some() => return Err(json.damage()),
            Place::Outermost | Place::End => Place::End,
            Place::History if json.has_item_before(b']')? => return Ok(Some(BackupPart::Entry(json.value()?))),
            Place::Replays if json.has_item_before(b'}')? => {
                let game = read_game_id(&json.key()?).ok_or(json.damage())?;
                return Ok(Some(BackupPart::Replay { game, form: json.value()? }));
            }
            Place::History | Place::Replays => Place::Outermost,
        };
        Ok(None)
    }

    fn read_field(&mut self) -> Result<Option<BackupPart>, BackupError> {
        let (name, damage) = (self.json.key()?, self.json.damage());
        match name.as_str() {
            "history" => self.place = self.json.enter(b'[').map(|()| Place::History)?,
            "replays" => self.place = self.json.enter(b'{').map(|()| Place::Replays)?,
            VERSION_KEY if self.json.value()?.as_u64().ok_or(BackupError::NotABackup)? > VERSION => {
                return Err(BackupError::Newer);
            }
            VERSION_KEY => self.has_version = true,
            _ => {
                return Ok(Some(match (name.as_str(), self.json.value()?) {
                    ("settings", Value::Object(settings)) => BackupPart::Settings(settings),
                    ("skin", Value::String(skin)) => BackupPart::Skin(skin),
                    ("settings" | "skin", _) => return Err(damage),
                    // What a later release has added is carried along as an entry that this one does not understand.
                    (_, value) => {
                        let entry = json!({"later-field": {"name": name, "value": value}});
                        BackupPart::Entry(Some(entry).filter(is_shallow).ok_or(damage)?)
                    }
                }));
            }
        }
        Ok(None)
    }
}
