//! Every stored value carries the version of its form, and each form counts its versions by itself.

use serde_json::{Map, Value};

/// The history of one stored form. A change to the form adds an upgrade, which raises its version by one.
pub struct VersionedForm {
    /// The first of these turns a value of version 1 into one of version 2, and so on.
    pub upgrades: &'static [fn(Value) -> Value],
}

/// What a key holds.
#[derive(Debug, PartialEq)]
pub enum StoredValue {
    /// The key is absent.
    Nothing,
    /// A value in today's form.
    Value(Value),
    /// A later release wrote this, so it must stay as it is. It is still in its envelope.
    Newer(Value),
    /// What is there is no envelope.
    Damaged,
}

impl VersionedForm {
    fn version(&self) -> u64 {
        1 + self.upgrades.len() as u64
    }

    /// Puts the value into an envelope that names today's version.
    pub fn wrap(&self, value: Value) -> Value {
        Map::from_iter([("version".into(), self.version().into()), ("value".into(), value)]).into()
    }

    /// Takes the value out of its envelope, and brings it up to today's version.
    pub fn open(&self, mut envelope: Value) -> StoredValue {
        match (envelope["version"].as_u64(), envelope.get_mut("value")) {
            (Some(version), _) if version > self.version() => StoredValue::Newer(envelope),
            (Some(version @ 1..), Some(value)) => {
                let upgrades = &self.upgrades[version as usize - 1..];
                StoredValue::Value(upgrades.iter().fold(value.take(), |value, upgrade| upgrade(value)))
            }
            _ => StoredValue::Damaged,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_older_version_is_upgraded_and_only_a_later_one_is_newer() {
        let format = VersionedForm { upgrades: &[|value| json!([value]), |value| json!({"list": value})] };
        let today = json!({"list": [7]});
        for (version, value) in [(1, json!(7)), (2, json!([7])), (3, today.clone())] {
            assert_eq!(format.open(json!({"version": version, "value": value})), StoredValue::Value(today.clone()));
        }
        assert_eq!(format.wrap(today.clone()), json!({"version": 3, "value": today}));
        assert_eq!(format.open(json!({"version": 4})), StoredValue::Newer(json!({"version": 4})));
        for damaged in [json!({"version": 0, "value": 7}), json!({"version": 1}), json!(7)] {
            assert_eq!(format.open(damaged), StoredValue::Damaged);
        }
    }
}
