//! What a backup may hold. Nothing that the game writes comes near these limits, which bound a restore's memory.

use json_event_parser::JsonEvent;
use serde_json::{Map, Value};

/// A part of a backup is an entry, a replay, the settings, the skin or a field of a later release.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupLimit {
    /// The bytes of a replay or of the skin.
    LongPart,
    /// The bytes of any other part.
    Part,
    /// How deeply a part is nested.
    Depth,
    /// The objects in a part.
    Objects,
    /// The values in a part.
    Values,
    /// The entries of the history, and likewise the replays.
    Entries,
    /// The bytes of all entries together.
    History,
}

impl BackupLimit {
    /// The largest count that is allowed.
    pub const fn most(self) -> u64 {
        match self {
            Self::LongPart => 256 << 20,
            Self::Part => 32 << 20,
            Self::Depth => 64,
            Self::Objects => 10_000,
            Self::Values => 1_000_000,
            Self::Entries => 2_000_000,
            Self::History => 512 << 20,
        }
    }

    /// Fails if the count is past the limit.
    pub fn check(self, count: u64) -> Result<(), Self> {
        if count > self.most() { Err(self) } else { Ok(()) }
    }
}

/// Puts one part together from the parser's events, and gives up as soon as it passes a limit.
#[derive(Default)]
pub(super) struct LimitedValue {
    open: Vec<OpenValue>,
    /// The number of objects that will be put around the value. They count too.
    wrappers: u64,
    objects: u64,
    values: u64,
}

enum OpenValue {
    Array(Vec<Value>),
    Object { fields: Map<String, Value>, next_key: String },
}

impl LimitedValue {
    pub(super) fn to_be_wrapped(wrappers: u64) -> Self {
        Self { open: Vec::new(), wrappers, objects: wrappers, values: 2 * wrappers }
    }

    /// Returns the value once this event has completed it.
    pub(super) fn take(&mut self, event: JsonEvent) -> Result<Option<Value>, BackupLimit> {
        let value = match event {
            JsonEvent::StartArray => return self.enter(OpenValue::Array(Vec::new())),
            JsonEvent::StartObject => {
                self.objects += 1;
                return self.enter(OpenValue::Object { fields: Map::new(), next_key: String::new() });
            }
            JsonEvent::ObjectKey(key) => {
                if let Some(OpenValue::Object { next_key, .. }) = self.open.last_mut() {
                    *next_key = key.into();
                }
                return Ok(None);
            }
            JsonEvent::EndArray | JsonEvent::EndObject => match self.open.pop() {
                Some(OpenValue::Array(items)) => items.into(),
                Some(OpenValue::Object { fields, .. }) => fields.into(),
                None => unreachable!("the parser closes only what it has opened"),
            },
            JsonEvent::String(text) => text.into(),
            // A number that is too great for a float is kept as its text.
            JsonEvent::Number(digits) => digits.parse().map_or_else(|_| digits.into(), Value::Number),
            JsonEvent::Boolean(value) => value.into(),
            JsonEvent::Null => Value::Null,
        };
        self.values += 1;
        BackupLimit::Values.check(self.values)?;
        match self.open.last_mut() {
            Some(OpenValue::Array(items)) => items.push(value),
            Some(OpenValue::Object { fields, next_key }) => _ = fields.insert(std::mem::take(next_key), value),
            None => return Ok(Some(value)),
        }
        Ok(None)
    }

    fn enter(&mut self, container: OpenValue) -> Result<Option<Value>, BackupLimit> {
        self.open.push(container);
        BackupLimit::Objects.check(self.objects)?;
        BackupLimit::Depth.check(self.wrappers + self.open.len() as u64).map(|()| None)
    }
}
