//! The player's choices. Each is a resource of the folder that obeys it, and is stored under a key of its own.

use std::marker::PhantomData;

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// A resource that is stored, backed up and restored. Its serde form is its stored form, so that must never change.
pub(crate) trait Setting: Resource + Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The name under which it is stored.
    const KEY: &'static str;

    /// Whether a backup brings it to another device.
    const IS_PORTABLE: bool = true;

    /// Whether a value that was read makes sense.
    fn is_valid(&self) -> bool {
        true
    }
}

/// A setting that is on or off.
pub(crate) trait Switch: Setting + From<bool> + std::ops::Deref<Target = bool> {}

/// Defines a [`Switch`] from its name, its key and its default.
macro_rules! switch {
    ($(#[$doc:meta])* $visibility:vis struct $name:ident, stored as $key:literal, default $default:literal) => {
        $(#[$doc])*
        #[derive(Resource, Clone, Copy, PartialEq, Deref, serde::Serialize, serde::Deserialize)]
        $visibility struct $name(pub bool);

        impl Default for $name {
            fn default() -> Self {
                Self($default)
            }
        }

        impl From<bool> for $name {
            fn from(is_on: bool) -> Self {
                Self(is_on)
            }
        }

        impl $crate::app::Setting for $name {
            const KEY: &'static str = $key;
        }

        impl $crate::app::Switch for $name {}
    };
}
pub(crate) use switch;

/// The player or a restored backup has changed the setting.
#[derive(Event)]
pub(crate) struct SettingChanged<S: Setting>(PhantomData<S>);

/// The command that gives a setting a value, and tells its observers if the value is new.
pub(crate) fn change_setting<S: Setting>(value: S) -> impl Command<Out = ()> {
    move |world: &mut World| {
        if *world.resource::<S>() != value {
            world.insert_resource(value);
            world.trigger(SettingChanged::<S>(PhantomData));
            world.flush();
        }
    }
}

pub(crate) trait AddSetting {
    fn add_setting<S: Setting>(&mut self) -> &mut Self;
}

impl AddSetting for App {
    fn add_setting<S: Setting>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<SettingForms>().0.push(SettingForm::of::<S>());
        self.init_resource::<S>()
    }
}

/// Every setting that has been added.
#[derive(Resource, Clone, Default, Deref)]
pub(crate) struct SettingForms(Vec<SettingForm>);

impl SettingForms {
    pub(crate) fn named(&self, key: &str) -> Option<&SettingForm> {
        self.iter().find(|form| form.key == key)
    }
}

/// Lets storage and backups handle a setting without knowing its type.
#[derive(Clone, Copy)]
pub(crate) struct SettingForm {
    pub key: &'static str,
    pub is_portable: bool,
    pub accepts: fn(&Value) -> bool,
    pub is_default: fn(&Value) -> bool,
    pub current: fn(&World) -> Value,
    /// Whether the resource has been written since the calling system last ran.
    pub was_written: fn(&World) -> bool,
    /// Takes the value that was stored, before the first game starts.
    pub load: fn(&mut World, &Value),
    /// Takes the value from a backup, unless the player has already made a choice here.
    pub restore: fn(&mut World, &Value),
}

impl SettingForm {
    fn of<S: Setting>() -> Self {
        fn parse<S: Setting>(value: &Value) -> Option<S> {
            S::deserialize(value).ok().filter(S::is_valid)
        }
        Self {
            key: S::KEY,
            is_portable: S::IS_PORTABLE,
            accepts: |value| parse::<S>(value).is_some(),
            is_default: |value| parse::<S>(value) == Some(S::default()),
            current: |world| serde_json::to_value(world.resource::<S>()).expect("a setting's maps have text as keys"),
            was_written: World::is_resource_changed::<S>,
            load: |world, value| world.insert_resource(parse::<S>(value).unwrap_or_default()),
            restore: |world, value| {
                if let Some(offered) = parse::<S>(value)
                    && *world.resource::<S>() == S::default()
                {
                    change_setting(offered).apply(world);
                }
            },
        }
    }
}
