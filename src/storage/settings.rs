//! The stored form of the settings: one key for each.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::rules::{StoredMode, StoredRules};
use crate::{settings::Settings, texts::Language};

#[derive(Clone)]
pub(super) struct Setting {
    pub name: String,
    pub value: Value,
}

impl Setting {
    pub(super) fn key(&self) -> String {
        format!("setting/{}", self.name)
    }

    /// The settings with this one changed, unless its value makes no sense.
    pub(super) fn applied_to(&self, settings: Settings) -> Option<Settings> {
        let mut fields = fields(settings);
        fields.insert(self.name.clone(), self.value.clone());
        serde_json::from_value::<StoredSettings>(fields.into()).ok()?.load()
    }
}

pub(super) fn all(settings: Settings) -> impl Iterator<Item = Setting> {
    fields(settings).into_iter().map(|(name, value)| Setting { name, value })
}

pub(super) fn differences(old: Settings, new: Settings) -> impl Iterator<Item = Setting> {
    let old = fields(old);
    all(new).filter(move |setting| old[&setting.name] != setting.value)
}

fn fields(settings: Settings) -> Map<String, Value> {
    match serde_json::to_value(StoredSettings::from(settings)) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct of plain fields is an object"),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct StoredSettings {
    level: String,
    mode: StoredMode,
    name: String,
    explain_losses: bool,
    show_statistics: bool,
    knows_practice: bool,
    #[serde(flatten)]
    rules: StoredRules,
    hold_to_question: bool,
    negative_counter: bool,
    small_beginner: bool,
    long_press: u16,
    zoom: Option<u8>,
    language: Option<StoredLanguage>,
}

#[derive(Serialize, Deserialize)]
enum StoredLanguage {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl From<Settings> for StoredSettings {
    fn from(settings: Settings) -> Self {
        Self {
            level: settings.level.to_string(),
            mode: settings.mode.into(),
            name: settings.name.to_string(),
            explain_losses: settings.explain_losses,
            show_statistics: settings.show_statistics,
            knows_practice: settings.knows_practice,
            rules: settings.rules.into(),
            hold_to_question: settings.hold_to_question,
            negative_counter: settings.negative_counter,
            small_beginner: settings.small_beginner,
            long_press: settings.long_press as u16,
            zoom: settings.zoom,
            language: settings.language.map(|language| match language {
                Language::English => StoredLanguage::English,
                Language::Chinese => StoredLanguage::Chinese,
            }),
        }
    }
}

impl StoredSettings {
    fn load(self) -> Option<Settings> {
        let zoom_exists = self.zoom.is_none_or(|zoom| (1..=Settings::MAX_ZOOM).contains(&zoom));
        zoom_exists.then_some(Settings {
            level: self.level.parse().ok()?,
            mode: self.mode.into(),
            name: self.name.parse().ok()?,
            explain_losses: self.explain_losses,
            show_statistics: self.show_statistics,
            knows_practice: self.knows_practice,
            rules: self.rules.into(),
            hold_to_question: self.hold_to_question,
            negative_counter: self.negative_counter,
            small_beginner: self.small_beginner,
            long_press: self.long_press.into(),
            flag_mode: false,
            zoom: self.zoom,
            language: self.language.map(|language| match language {
                StoredLanguage::English => Language::English,
                StoredLanguage::Chinese => Language::Chinese,
            }),
        })
    }
}
