//! The stored form of the settings: one key for each.

use minefield::{FirstClick, NumberClick, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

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

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct StoredRules {
    first_click: StoredFirstClick,
    question_marks: bool,
    number_click: StoredNumberClick,
    loose_chords: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredFirstClick {
    Opening,
    Safe,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredNumberClick {
    Single,
    Double,
    Never,
}

impl From<Rules> for StoredRules {
    fn from(rules: Rules) -> Self {
        Self {
            first_click: match rules.first_click {
                FirstClick::Opening => StoredFirstClick::Opening,
                FirstClick::Safe => StoredFirstClick::Safe,
            },
            question_marks: rules.question_marks,
            number_click: match rules.number_click {
                NumberClick::Single => StoredNumberClick::Single,
                NumberClick::Double => StoredNumberClick::Double,
                NumberClick::Never => StoredNumberClick::Never,
            },
            loose_chords: rules.loose_chords,
        }
    }
}

impl From<StoredRules> for Rules {
    fn from(stored: StoredRules) -> Self {
        let mut rules = Self::default();
        rules.first_click = match stored.first_click {
            StoredFirstClick::Opening => FirstClick::Opening,
            StoredFirstClick::Safe => FirstClick::Safe,
        };
        rules.question_marks = stored.question_marks;
        rules.number_click = match stored.number_click {
            StoredNumberClick::Single => NumberClick::Single,
            StoredNumberClick::Double => NumberClick::Double,
            StoredNumberClick::Never => NumberClick::Never,
        };
        rules.loose_chords = stored.loose_chords;
        rules
    }
}
