//! The colours and measures that menus and dialogs share. Lengths are logical pixels.

use bevy::prelude::*;

use crate::view::Screen;

pub(super) const TEXT_SIZE: f32 = 13.0;

pub(super) const INK: Color = Color::BLACK;
pub(super) const FAINT_INK: Color = Color::srgb_u8(0x40, 0x3E, 0x38);
pub(super) const RULE: Color = Color::srgb_u8(0xAC, 0xA8, 0x99);
pub(super) const PAPER: Color = Color::WHITE;
pub(super) const PANEL: Color = Color::srgb_u8(0xEC, 0xE9, 0xD8);
pub(super) const SELECTION: Color = Color::srgb_u8(0x31, 0x6A, 0xC5);

pub(super) fn bar_height(screen: &Screen) -> f32 {
    screen.menu_bar().y as f32 / screen.scale
}

/// All of the window under the menu bar.
pub(super) fn under_bar(bar_height: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: px(bar_height),
        bottom: px(0),
        left: px(0),
        right: px(0),
        ..default()
    }
}

pub(super) fn shadow() -> BoxShadow {
    BoxShadow::new(Color::BLACK.with_alpha(0.55), px(2), px(2), px(0), px(3))
}
