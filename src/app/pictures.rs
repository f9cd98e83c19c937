//! Pictures on their way into the game. The desktop decodes them on a thread, and in a page the browser does.

use bevy::prelude::*;
use picture_reader::{Picture, PictureError};

use super::phrase::{Msg, Phrase};

/// A picture that the player has pasted, dropped, opened or shared, or the reason why it cannot be used.
#[derive(Event, Clone)]
pub(crate) struct PictureArrived(pub Result<Picture, Phrase>);

pub(crate) fn explain_picture_size(error: PictureError) -> Phrase {
    match error {
        PictureError::TooLarge { width, height } => Msg::PictureTooLarge
            .phrase()
            .text("width", width)
            .text("height", height)
            .text("millions", Picture::MAX_PIXELS / 1_000_000)
            .text("side", Picture::MAX_SIDE),
        PictureError::Length => Msg::PictureDamaged.into(),
    }
}
