//! The player's choice of theme and of motion, and what the system prefers.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::Setting;

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Classic,
    Light,
    Dark,
    /// The theme is light or dark, as the system is.
    System,
    Contrast,
    /// The player's own tiles show in the classic frame. Without tiles, as in a browser, it is the classic theme.
    Skin,
}

impl Setting for Theme {
    const KEY: &'static str = "theme";
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Motion {
    /// Only the modern themes are animated, and not if the system asks for less motion.
    #[default]
    ByTheme,
    Full,
    Reduced,
}

impl Setting for Motion {
    const KEY: &'static str = "motion";
}

/// What the player has asked of the desktop or the browser.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct SystemPreferences {
    pub dark: bool,
    pub reduced_motion: bool,
}

pub(crate) fn is_animated(theme: Res<Theme>, motion: Res<Motion>, system: Res<SystemPreferences>) -> bool {
    match *motion {
        Motion::ByTheme => matches!(*theme, Theme::Light | Theme::Dark | Theme::System) && !system.reduced_motion,
        Motion::Full => true,
        Motion::Reduced => false,
    }
}
