//! The colours and measures that menus and dialogs share. Lengths are logical pixels.

use bevy::prelude::*;

use super::overlay::Overlay;
use crate::{launch::Host, view::Screen};

pub(super) const INK: Color = Color::BLACK;
pub(super) const FAINT_INK: Color = Color::srgb_u8(0x40, 0x3E, 0x38);
pub(super) const RULE: Color = Color::srgb_u8(0xAC, 0xA8, 0x99);
pub(super) const PAPER: Color = Color::WHITE;
pub(super) const PANEL: Color = Color::srgb_u8(0xEC, 0xE9, 0xD8);
pub(super) const SELECTION: Color = Color::srgb_u8(0x31, 0x6A, 0xC5);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Metrics {
    pub is_for_finger: bool,
    pub text: f32,
    /// The height of a menu's item.
    pub row: f32,
    /// The height of a button or a field.
    pub control: f32,
    pub bar: f32,
    /// The most that a panel can have.
    pub room: Vec2,
}

impl Metrics {
    pub(super) fn new(screen: &Screen, overlay: &Overlay) -> Self {
        let bar = screen.menu_bar().y as f32 / screen.scale;
        let room = (screen.room().as_vec2() / screen.scale - Vec2::Y * bar).floor();
        if overlay.by_finger || screen.host == Host::Handheld {
            Self { is_for_finger: true, text: 15.0, row: 44.0, control: 44.0, bar, room }
        } else {
            Self { is_for_finger: false, text: 13.0, row: 23.0, control: 26.0, bar, room }
        }
    }
}
