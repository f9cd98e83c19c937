//! The system's clipboard, for sharing.

use bevy::{
    clipboard::{Clipboard, ClipboardError},
    prelude::*,
};

use crate::{
    notices::Toast,
    sharing::{CopyText, PasteWanted, Pasted},
    texts::Msg,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(paste);
}

fn copy(copy: On<CopyText>, mut clipboard: ResMut<Clipboard>, mut toasts: MessageWriter<Toast>) {
    toasts.write(clipboard.set_text(&copy.text).map_or_else(failure, |()| Toast(copy.confirmation.clone())));
}

fn paste(_: On<PasteWanted>, mut clipboard: ResMut<Clipboard>, mut commands: Commands) {
    match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) => commands.trigger(Pasted(text)),
        None | Some(Err(ClipboardError::ContentNotAvailable)) => commands.trigger(Pasted(String::new())),
        Some(Err(error)) => _ = commands.write_message(failure(error)),
    }
}

fn failure(error: ClipboardError) -> Toast {
    Toast(Msg::ClipboardFailed.phrase().text("cause", error))
}
