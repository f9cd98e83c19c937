//! The system's clipboard, for sharing.

use bevy::{
    clipboard::{Clipboard, ClipboardError},
    prelude::*,
};
use picture_reader::Picture;

use crate::{
    app::{Action, Msg, Phrase, PictureArrived, TextPasted, Toast, explain_picture_size, on_thread},
    features::sharing::read_text,
    ui::Overlay,
};

pub(super) fn copy(
    In((text, confirmation)): In<(String, Phrase)>,
    mut clipboard: ResMut<Clipboard>,
    mut toasts: MessageWriter<Toast>,
) {
    toasts.write(clipboard.set_text(&text).map_or_else(failure_toast, |()| Toast(confirmation)));
}

/// A copied picture may come with some text, such as its address. So text goes first only if it is a board, or if a
/// field waits for it.
pub(super) fn paste(mut clipboard: ResMut<Clipboard>, overlay: Res<Overlay>, mut commands: Commands) {
    let text = match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) => text,
        None | Some(Err(ClipboardError::ContentNotAvailable)) => String::new(),
        Some(Err(error)) => {
            commands.write_message(failure_toast(error));
            return;
        }
    };
    if overlay.focused_field().is_some() || read_text(text.as_bytes()).is_ok() {
        commands.trigger(TextPasted(text));
    } else {
        commands.queue(on_thread(move || paste_picture_or(text)));
    }
}

fn paste_picture_or(text: String) -> Action {
    let picture = match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image()) {
        Ok(image) => Picture::from_rgba(image.width as u32, image.height as u32, image.bytes.into_owned()),
        Err(arboard::Error::ConversionFailure) => {
            return Action::trigger(PictureArrived(Err(Msg::PictureDamaged.into())));
        }
        Err(_) => return Action::new(move |commands| commands.trigger(TextPasted(text.clone()))),
    };
    Action::trigger(PictureArrived(picture.map_err(explain_picture_size)))
}

fn failure_toast(error: ClipboardError) -> Toast {
    Toast(Msg::ClipboardFailed.phrase().text("cause", error))
}
