//! The stored form of the settings, whichever platform holds them.

use std::collections::BTreeMap;

use bevy::prelude::World;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    changes::SettingChanges,
    forms::{Format, Found},
};
use crate::app::SettingForms;

const SETTING: Format = Format { upgrades: &[] };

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
    pub(super) fn get(&self, name: &str) -> Found {
        self.0.get(name).map_or(Found::Nothing, |envelope| SETTING.open(envelope.clone()))
    }

    /// Gives each setting of the game its stored value.
    pub(crate) fn load_into(&self, world: &mut World) -> SettingsLeftOut {
        let mut left_out = SettingsLeftOut::default();
        for form in world.resource::<SettingForms>().clone().iter() {
            match self.get(form.key) {
                Found::Nothing => {}
                Found::Value(value) if (form.accepts)(&value) => (form.load)(world, &value),
                Found::Value(_) | Found::Damaged => left_out.unusable.push(form.key),
                Found::Newer(_) => left_out.has_newer = true,
            }
        }
        left_out
    }

    /// Returns the settings that the changes give new values. A later release's value is never replaced.
    pub(super) fn changed_by(&self, changes: &SettingChanges, forms: &SettingForms) -> Self {
        let is_unchosen = |name: &str| match self.get(name) {
            Found::Nothing => true,
            Found::Value(stored) => forms.named(name).is_some_and(|form| (form.is_default)(&stored)),
            Found::Newer(_) | Found::Damaged => false,
        };
        let offered = changes.offered.iter().filter(|(name, _)| is_unchosen(name));
        let chosen = changes.chosen.iter().filter(|(name, _)| !matches!(self.get(name), Found::Newer(_)));
        Self(offered.chain(chosen).map(|(name, value)| (name.clone(), SETTING.wrap(value.clone()))).collect())
    }
}
