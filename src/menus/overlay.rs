//! What is open over the game.

use bevy::prelude::*;

use super::{
    command::{Dialog, Menu},
    targets::Target,
};

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Overlay {
    /// A menu of the bar, and perhaps a submenu.
    pub(super) menus: Vec<OpenMenu>,
    pub(super) dialog: Option<OpenDialog>,
    /// It was opened by touch, so everything in it is large.
    pub(super) by_finger: bool,
    pub(super) is_pointer_on_item: bool,
    /// The button of the coach's panel that is held down.
    pub(super) pressed_offer: Option<usize>,
}

impl Overlay {
    pub(crate) fn is_open(&self) -> bool {
        !self.menus.is_empty() || self.dialog.is_some()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct OpenMenu {
    pub menu: Menu,
    pub highlighted: Option<usize>,
    /// In logical pixels.
    pub scroll: f32,
}

impl OpenMenu {
    pub(super) fn new(menu: Menu) -> Self {
        Self { menu, highlighted: None, scroll: 0.0 }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct OpenDialog {
    pub dialog: Dialog,
    pub cursor: Cursor,
    /// In logical pixels.
    pub scroll: f32,
    /// The dialog stopped the clock, so closing it starts the clock again.
    pub paused_game: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Cursor {
    /// An index into the dialog's controls.
    pub focused: usize,
    pub hovered: Option<Target>,
    pub pressed: Option<Target>,
    /// The focused field has been typed in. Until then its text is selected.
    pub is_editing: bool,
}
