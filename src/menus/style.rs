//! The colours and measures that menus and dialogs share. Lengths are logical pixels.

use bevy::prelude::*;

use super::{command::Context, overlay::Overlay};
use crate::{launch::Host, theme::Palette};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub palette: &'static Palette,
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

impl Style {
    pub(super) fn new(context: &Context, overlay: &Overlay) -> Self {
        let (screen, palette) = (&context.screen, context.look.palette);
        let bar = screen.menu_bar().y as f32 / screen.scale;
        let room = (screen.room().as_vec2() / screen.scale - Vec2::Y * bar).floor();
        if overlay.by_finger || screen.host == Host::Handheld {
            Self { palette, is_for_finger: true, text: 15.0, row: 44.0, control: 44.0, bar, room }
        } else {
            Self { palette, is_for_finger: false, text: 13.0, row: 23.0, control: 26.0, bar, room }
        }
    }

    /// For what stays on screen, which keeps its size whatever opens the menus.
    pub(super) fn fixed(context: &Context) -> Self {
        Self::new(context, &Overlay::default())
    }

    pub(super) fn corners(self) -> BorderRadius {
        BorderRadius::all(px(self.palette.corner))
    }
}
