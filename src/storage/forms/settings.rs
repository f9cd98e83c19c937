//! The stored form of the settings: one key for each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::rules::{StoredMode, StoredRules};
use crate::{
    keymap::{Key, Keymap, Slot, Usage},
    settings::{Language, Motion, Settings, Theme},
};

#[derive(Clone)]
pub(crate) struct Setting {
    pub name: String,
    pub value: Value,
}

impl Setting {
    pub(crate) fn key(&self) -> String {
        format!("setting/{}", self.name)
    }

    /// The settings with this one changed, unless its value makes no sense.
    pub(crate) fn applied_to(&self, settings: Settings) -> Option<Settings> {
        let mut fields = fields(settings);
        fields.insert(self.name.clone(), self.value.clone());
        serde_json::from_value::<StoredSettings>(fields.into()).ok()?.load()
    }
}

pub(crate) fn all(settings: Settings) -> impl Iterator<Item = Setting> {
    fields(settings).into_iter().map(|(name, value)| Setting { name, value })
}

pub(crate) fn differences(old: Settings, new: Settings) -> impl Iterator<Item = Setting> {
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
    language: Option<String>,
    theme: String,
    motion: String,
    volume: u8,
    swap_buttons: bool,
    /// The names of two keys, by what they do.
    keys: BTreeMap<String, [Option<String>; 2]>,
}

const LANGUAGES: [(Language, &str); 2] = [(Language::English, "en"), (Language::Chinese, "zh-CN")];
const THEMES: [(Theme, &str); 6] = [
    (Theme::Classic, "classic"),
    (Theme::Light, "light"),
    (Theme::Dark, "dark"),
    (Theme::System, "system"),
    (Theme::Contrast, "contrast"),
    (Theme::Skin, "skin"),
];
const MOTIONS: [(Motion, &str); 3] =
    [(Motion::ByTheme, "by-theme"), (Motion::Full, "full"), (Motion::Reduced, "reduced")];

fn name_of<T: PartialEq>(value: T, names: &[(T, &str)]) -> String {
    names.iter().find(|(other, _)| *other == value).expect("the tables are complete").1.to_owned()
}

fn named<T: Copy>(name: &str, names: &[(T, &str)]) -> Option<T> {
    names.iter().find(|(_, other)| *other == name).map(|&(value, _)| value)
}

/// A usage that is not listed has its usual keys, as far as those are free.
fn load_keys(stored: &BTreeMap<String, [Option<String>; 2]>) -> Option<Keymap> {
    let mut keys = Keymap::default();
    for usage in Usage::all() {
        for (place, name) in stored.get(usage.name()).into_iter().flatten().enumerate() {
            keys.bind(Slot { usage, place }, if let Some(name) = name { Some(Key::from_name(name)?) } else { None });
        }
    }
    Some(keys)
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
            language: settings.language.map(|language| name_of(language, &LANGUAGES)),
            theme: name_of(settings.theme, &THEMES),
            motion: name_of(settings.motion, &MOTIONS),
            volume: settings.volume,
            swap_buttons: settings.swap_buttons,
            keys: Usage::all()
                .map(|usage| (usage.name().to_owned(), settings.keys.keys(usage).map(|key| key.map(Key::name))))
                .collect(),
        }
    }
}

impl StoredSettings {
    fn load(self) -> Option<Settings> {
        let zoom_exists = self.zoom.is_none_or(|zoom| (1..=Settings::MAX_ZOOM).contains(&zoom));
        (zoom_exists && self.volume <= 100).then_some(Settings {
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
            language: if let Some(name) = self.language { Some(named(&name, &LANGUAGES)?) } else { None },
            theme: named(&self.theme, &THEMES)?,
            motion: named(&self.motion, &MOTIONS)?,
            volume: self.volume,
            swap_buttons: self.swap_buttons,
            keys: load_keys(&self.keys)?,
        })
    }
}
