//! Logs the graphics in use, and every notice and toast.

use std::sync::LazyLock;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};

use crate::{
    app::{Notices, Phrase, Toast, log},
    locale::{Language, Texts},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, log_graphics).add_systems(Last, log_messages);
}

pub(super) fn log_start(system: &str) {
    log(&format!("Minesweeper {} starts on {system}.", env!("CARGO_PKG_VERSION")));
}

/// The log is in English, whatever language the player reads.
pub(super) fn log_message(message: Phrase) {
    static ENGLISH: LazyLock<Texts> = LazyLock::new(|| Texts::new(Language::for_locales(&[])));
    log(&format!("Message: {}", ENGLISH.say(message).replace(char::is_control, " ")));
}

fn log_graphics(info: Res<RenderAdapterInfo>) {
    log(&format!("Graphics: {} on {}, with the driver {} {}.", info.backend, info.name, info.driver, info.driver_info));
}

fn log_messages(mut notices: ResMut<Notices>, mut toasts: MessageReader<Toast>) {
    notices.take_unlogged().into_iter().chain(toasts.read().map(|toast| toast.0.clone())).for_each(log_message);
}
