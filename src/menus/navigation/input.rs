//! Input that is meant for the menus.

use bevy::prelude::*;

use crate::menus::targets::Target;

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
}

#[derive(Clone, Copy)]
pub(crate) struct Keystroke {
    pub code: KeyCode,
    /// The lower-case letter or the digit that the key stands for.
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
