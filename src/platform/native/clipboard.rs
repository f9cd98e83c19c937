//! The system's clipboard, for sharing.

use bevy::{
    clipboard::{Clipboard, ClipboardError},
    prelude::*,
};

use crate::app::{Msg, Phrase, TextPasted, Toast};

pub(super) fn copy(
    In((text, confirmation)): In<(String, Phrase)>,
    mut clipboard: ResMut<Clipboard>,
    mut toasts: MessageWriter<Toast>,
) {
    toasts.write(clipboard.set_text(&text).map_or_else(failure_toast, |()| Toast(confirmation)));
}

pub(super) fn paste(mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) => commands.trigger(TextPasted(text)),
        None | Some(Err(ClipboardError::ContentNotAvailable)) => commands.trigger(TextPasted(String::new())),
        Some(Err(error)) => _ = commands.write_message(failure_toast(error)),
    }
}

fn failure_toast(error: ClipboardError) -> Toast {
    Toast(Msg::ClipboardFailed.phrase().text("cause", error))
}
