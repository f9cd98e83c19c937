//! What is open over the game.

use bevy::prelude::*;

use super::command::{Dialog, Menu};

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Overlay {
    /// A menu of the bar, and perhaps a submenu.
    pub(super) menus: Vec<OpenMenu>,
    pub(super) dialog: Option<OpenDialog>,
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
}

#[derive(Clone, PartialEq)]
pub(super) struct OpenDialog {
    pub dialog: Dialog,
    pub cursor: Cursor,
    /// The dialog stopped the clock, so closing it starts the clock again.
    pub paused_game: bool,
}

/// Indices into the dialog's controls.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Cursor {
    pub focused: usize,
    pub hovered: Option<usize>,
    pub pressed: Option<usize>,
    /// The focused field has been typed in. Until then its text is selected.
    pub is_editing: bool,
}
