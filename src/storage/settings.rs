//! The stored form of the settings, whichever platform holds them.

use std::collections::BTreeMap;

use bevy::prelude::World;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    changes::SettingChanges,
    forms::{StoredValue, VersionedForm},
};
use crate::app::SettingForms;

const SETTING: VersionedForm = VersionedForm { upgrades: &[] };

/// Each setting's value with its version, by the setting's name. Those that this release does not know are here too.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredSettings(pub BTreeMap<String, Value>);

/// The settings that a window could not take.
#[derive(Default)]
pub(crate) struct SettingsLeftOut {
    /// Whether a later release wrote one of them.
    pub has_newer: bool,
    /// The names of those whose values make no sense.
    pub unusable: Vec<&'static str>,
}

impl StoredSettings {
    pub(super) fn get(&self, name: &str) -> StoredValue {
        self.0.get(name).map_or(StoredValue::Nothing, |envelope| SETTING.open(envelope.clone()))
    }

    /// Gives each setting of the game its stored value.
    pub(crate) fn load_into(&self, world: &mut World) -> SettingsLeftOut {
        let mut left_out = SettingsLeftOut::default();
        for form in world.resource::<SettingForms>().clone().iter() {
            match self.get(form.key) {
                StoredValue::Nothing => {}
                StoredValue::Value(value) if (form.accepts)(&value) => (form.load)(world, &value),
                StoredValue::Value(_) | StoredValue::Damaged => left_out.unusable.push(form.key),
                StoredValue::Newer(_) => left_out.has_newer = true,
            }
        }
        left_out
    }

    /// Returns the settings that the changes give new values. A later release's value is never replaced.
    pub(super) fn changed_by(&self, changes: &SettingChanges, forms: &SettingForms) -> Self {
        let is_unchosen = |name: &str| match self.get(name) {
            StoredValue::Nothing => true,
            StoredValue::Value(stored) => forms.named(name).is_some_and(|form| (form.is_default)(&stored)),
            StoredValue::Newer(_) | StoredValue::Damaged => false,
        };
        let offered = changes.offered.iter().filter(|(name, _)| is_unchosen(name));
        let chosen = changes.chosen.iter().filter(|(name, _)| !matches!(self.get(name), StoredValue::Newer(_)));
        Self(offered.chain(chosen).map(|(name, value)| (name.clone(), SETTING.wrap(value.clone()))).collect())
    }
}
