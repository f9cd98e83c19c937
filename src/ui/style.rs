//! The colours and measures that menus and dialogs share. Lengths are logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::overlay::Overlay;
use crate::{
    app::Host,
    layout::Room,
    theme::{Look, Palette},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Style {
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

#[derive(SystemParam)]
pub(crate) struct Styles<'w> {
    pub room: Res<'w, Room>,
    look: Res<'w, Look>,
    overlay: Res<'w, Overlay>,
}

impl Styles<'_> {
    /// The style of the open menu or dialog, which is large if a finger opened it.
    pub(crate) fn of_overlay(&self) -> Style {
        if self.overlay.by_finger { self.for_finger() } else { self.fixed() }
    }

    /// The style of what stays on screen, which keeps its size whatever opens the menus.
    pub(crate) fn fixed(&self) -> Style {
        let for_mouse = Style { is_for_finger: false, text: 13.0, row: 23.0, control: 26.0, ..self.for_finger() };
        if self.room.host == Host::Handheld { self.for_finger() } else { for_mouse }
    }

    fn for_finger(&self) -> Style {
        let bar = self.room.menu_bar().y as f32 / self.room.scale;
        let room = (self.room.size().as_vec2() / self.room.scale - Vec2::Y * bar).floor();
        Style { palette: self.look.palette, is_for_finger: true, text: 15.0, row: 44.0, control: 44.0, bar, room }
    }
}

impl Style {
    pub(super) fn corners(self) -> BorderRadius {
        BorderRadius::all(px(self.palette.corner))
    }
}
