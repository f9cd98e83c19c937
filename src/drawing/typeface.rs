//! The typeface, which `scripts/font` cuts to the glyphs in use.

use bevy::{asset::uuid_handle, prelude::*, text::LineHeight};

pub(crate) const LINE_HEIGHT: f32 = 1.35;
pub(super) const REGULAR_FILE: &[u8] = include_bytes!("../../assets/fonts/interface.otf");
const BOLD_FILE: &[u8] = include_bytes!("../../assets/fonts/interface-bold.otf");
const BOLD: Handle<Font> = uuid_handle!("5a1f0c52-7c0e-4d0b-9a57-0d6f3b8e21c4");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (id, file) in [(AssetId::default(), REGULAR_FILE), (BOLD.id(), BOLD_FILE)] {
        fonts.insert(id, Font::from_bytes(file.to_vec())).expect("an id that is a UUID is always free to set");
    }
}

/// Text of a size in logical pixels.
pub(crate) fn label(text: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    text_in(Handle::default(), text.into(), size, colour)
}

/// The bold font has only Latin-1, because small Chinese characters clog when they are bold.
pub(crate) fn bold_label(text: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    let text = text.into();
    text_in(if text.chars().all(|sign| sign <= 'ÿ') { BOLD } else { Handle::default() }, text, size, colour)
}

fn text_in(font: Handle<Font>, text: String, size: f32, colour: Color) -> impl Bundle {
    let font = TextFont { font: font.into(), ..TextFont::from_font_size(size) };
    (Text::new(text), font, TextColor(colour), LineHeight::RelativeToFont(LINE_HEIGHT))
}
