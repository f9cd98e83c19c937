//! Input that is meant for the menus.

use bevy::prelude::*;

use crate::{
    board::Region,
    keymap::{Key, Usage},
    menus::targets::Target,
};

#[derive(Event, Clone, Copy)]
pub(crate) enum MenuInput {
    Hover(Option<Target>),
    Press(Option<Target>),
    Release(Option<Target>),
    /// A finger's press and release.
    Tap(Option<Target>),
    /// Moves the content of the topmost panel up by so many logical pixels.
    Scroll(f32),
    Key(Keystroke),
    FocusLost,
    OfferRegion(Region),
}

#[derive(Clone, Copy)]
pub(crate) struct Keystroke {
    pub code: KeyCode,
    /// The lower-case letter, the digit or the sign that the key stands for.
    pub character: Option<char>,
    /// What it would write in a text.
    pub typed: Option<char>,
    pub shift: bool,
    pub alt: bool,
    /// Ctrl, or Cmd on macOS.
    pub control: bool,
    /// The key is being held, not struck.
    pub repeats: bool,
}

impl Keystroke {
    /// Absent if it cannot be bound.
    pub(super) fn key(self) -> Option<Key> {
        self.character.map_or(Key::named(self.code), Key::printed)
    }
}

/// A bound key that no menu item has.
#[derive(Event, Clone, Copy)]
pub(crate) struct BoardKey {
    pub usage: Usage,
    pub stroke: Keystroke,
}
