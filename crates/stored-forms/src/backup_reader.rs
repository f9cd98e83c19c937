//! Reads a backup of any size, a part at a time.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use json_event_parser::{JsonEvent, LowLevelJsonParser};
use serde_json::{Map, Value, json};

use super::{
    backup_writer::{VERSION, VERSION_KEY},
    game_id::read_game_id,
    limits::{BackupLimit, LimitedValue},
    old_resets::OldResets,
};

const CHUNK_LENGTH: usize = 1 << 20;

/// Why a backup cannot be read.
#[derive(Debug)]
pub enum BackupError {
    /// If the cause is `WouldBlock`, the reader can go on once the file has more to give.
    Unreadable(io::Error),
    /// The file ends too early.
    CutShort,
    /// The text goes wrong after about this many bytes.
    Damaged(u64),
    /// The file is something else.
    NotABackup,
    /// A later release wrote it.
    Newer,
    /// It passes a limit.
    Past(BackupLimit),
}

/// A piece of a backup that is small enough to hold in memory.
#[derive(Debug, PartialEq)]
pub enum BackupPart {
    /// The settings, by their keys.
    Settings(Map<String, Value>),
    /// The text of an entry, as it is stored.
    Entry(String),
    /// The replay of a game.
    Replay {
        /// The id of the game.
        game: u64,
        /// See [`StoredReplay::from_json`](crate::StoredReplay::from_json).
        json: Value,
    },
    /// The skin's PNG, in Base64.
    Skin(String),
}

/// Hands out the parts of a backup in the order of the file.
pub struct BackupReader<R> {
    text: DecodeReaderBytes<R, Vec<u8>>,
    has_text_ended: bool,
    buffer: Vec<u8>,
    /// The number of bytes of the buffer that the parser is done with.
    used: usize,
    parser: LowLevelJsonParser,
    outline: BackupOutline,
}

impl<R: Read> BackupReader<R> {
    /// Reads nothing yet.
    pub fn new(file: R) -> Self {
        Self {
            text: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file),
            has_text_ended: false,
            buffer: Vec::new(),
            used: 0,
            parser: LowLevelJsonParser::new(),
            outline: BackupOutline::default(),
        }
    }

    /// The number of bytes that have been read.
    pub fn position(&self) -> u64 {
        self.outline.position
    }

    /// Returns `None` at the end. Only then is it certain that the file is a whole backup.
    pub fn next_part(&mut self) -> Result<Option<BackupPart>, BackupError> {
        loop {
            let parsed = self.parser.parse_next(&self.buffer[self.used..], self.has_text_ended);
            self.used += parsed.consumed_bytes;
            self.outline.position += parsed.consumed_bytes as u64;
            match parsed.event {
                Some(Ok(event)) => match self.outline.take(event)? {
                    None => {}
                    part => return Ok(part),
                },
                Some(Err(_)) if self.has_text_ended => return Err(BackupError::CutShort),
                Some(Err(_)) => return Err(self.outline.damage()),
                None if self.has_text_ended => return Ok(None),
                None => self.read_more()?,
            }
        }
    }

    /// The buffer doubles for a long text, which the parser reads again from its start each time.
    fn read_more(&mut self) -> Result<(), BackupError> {
        self.buffer.drain(..std::mem::take(&mut self.used));
        self.outline.check_length(self.buffer.len())?;
        let wanted = self.buffer.len().max(CHUNK_LENGTH) as u64;
        let read = self.text.by_ref().take(wanted).read_to_end(&mut self.buffer);
        self.has_text_ended = read.map_err(BackupError::Unreadable)? == 0;
        Ok(())
    }
}

/// Where in the backup the parser is.
#[derive(Default)]
struct BackupOutline {
    place: Place,
    position: u64,
    part: LimitedValue,
    part_start: u64,
    has_version: bool,
    entries: u64,
    history_length: u64,
    old_resets: OldResets,
}

#[derive(Default)]
enum Place {
    #[default]
    Outside,
    BetweenFields,
    Field(String),
    BetweenEntries,
    Entry,
    BetweenReplays,
    Replay(u64),
}

impl BackupOutline {
    fn damage(&self) -> BackupError {
        if self.has_version { BackupError::Damaged(self.position) } else { BackupError::NotABackup }
    }

    /// `unparsed` is the number of bytes that have been read beyond the position.
    fn check_length(&self, unparsed: usize) -> Result<(), BackupError> {
        let limit = match &self.place {
            Place::Replay(_) => BackupLimit::LongPart,
            Place::Field(name) if name == "skin" => BackupLimit::LongPart,
            _ => BackupLimit::Part,
        };
        limit.check(self.position - self.part_start + unparsed as u64).map_err(BackupError::Past)
    }

    fn take(&mut self, event: JsonEvent) -> Result<Option<BackupPart>, BackupError> {
        let next_place = match (&self.place, &event) {
            (Place::Outside, JsonEvent::StartObject) => Place::BetweenFields,
            (Place::BetweenFields, JsonEvent::ObjectKey(name)) => Place::Field(name.to_string()),
            (Place::BetweenFields, _) if self.has_version => Place::Outside,
            (Place::Outside | Place::BetweenFields, _) => return Err(self.damage()),
            (Place::Field(name), JsonEvent::StartArray) if name == "history" => Place::BetweenEntries,
            (Place::Field(name), JsonEvent::StartObject) if name == "replays" => Place::BetweenReplays,
            (Place::Field(name), _) if name == "history" || name == "replays" => return Err(self.damage()),
            (Place::BetweenReplays, JsonEvent::ObjectKey(id)) => Place::Replay(read_game_id(id).ok_or(self.damage())?),
            (Place::BetweenReplays, _) | (Place::BetweenEntries, JsonEvent::EndArray) => Place::BetweenFields,
            (Place::BetweenEntries, _) => {
                self.place = Place::Entry;
                return self.add_to_part(event);
            }
            (Place::Field(_) | Place::Entry | Place::Replay(_), _) => return self.add_to_part(event),
        };
        self.move_to(next_place);
        Ok(None)
    }

    /// Returns the place that was left.
    fn move_to(&mut self, place: Place) -> Place {
        let wrappers = if matches!(place, Place::Field(_)) { 2 } else { 0 };
        (self.part, self.part_start) = (LimitedValue::to_be_wrapped(wrappers), self.position);
        std::mem::replace(&mut self.place, place)
    }

    fn add_to_part(&mut self, event: JsonEvent) -> Result<Option<BackupPart>, BackupError> {
        self.check_length(0)?;
        let Some(value) = self.part.take(event).map_err(BackupError::Past)? else { return Ok(None) };
        let next_place = match self.place {
            Place::Entry => Place::BetweenEntries,
            Place::Replay(_) => Place::BetweenReplays,
            _ => Place::BetweenFields,
        };
        match self.move_to(next_place) {
            Place::Replay(game) => Ok(Some(BackupPart::Replay { game, json: value })),
            Place::Field(name) => self.field(&name, value),
            _ => self.entry(value).map(Some),
        }
    }

    fn field(&mut self, name: &str, value: Value) -> Result<Option<BackupPart>, BackupError> {
        match (name, value) {
            (VERSION_KEY, version) if version.as_u64().ok_or(BackupError::NotABackup)? > VERSION => {
                Err(BackupError::Newer)
            }
            (VERSION_KEY, _) => {
                self.has_version = true;
                Ok(None)
            }
            ("settings", Value::Object(settings)) => Ok(Some(BackupPart::Settings(settings))),
            ("skin", Value::String(skin)) => Ok(Some(BackupPart::Skin(skin))),
            ("settings" | "skin", _) => Err(self.damage()),
            // What a later release has added is carried along as an entry that this one does not understand.
            (_, value) => self.entry(json!({"later-field": {"name": name, "value": value}})).map(Some),
        }
    }

    fn entry(&mut self, entry: Value) -> Result<BackupPart, BackupError> {
        let text = self.old_resets.rewrite(entry);
        self.entries += 1;
        self.history_length += text.len() as u64;
        BackupLimit::Entries
            .check(self.entries)
            .and(BackupLimit::History.check(self.history_length))
            .map_err(BackupError::Past)?;
        Ok(BackupPart::Entry(text))
    }
}
