//! The one font, which `scripts/font` cuts to the glyphs in use.

use bevy::prelude::*;

pub(crate) const LINE_HEIGHT: f32 = 1.35;
const FONT: &[u8] = include_bytes!("../../assets/fonts/interface.otf");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    fonts.insert(AssetId::default(), Font::from_bytes(FONT.to_vec())).expect("the default id is always free to set");
}

/// Text of a size in logical pixels.
pub(crate) fn label(text: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    (
        Text::new(text),
        TextFont::from_font_size(size),
        TextColor(colour),
        bevy::text::LineHeight::RelativeToFont(LINE_HEIGHT),
    )
}
