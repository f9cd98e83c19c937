//! An item of a menu.

use bevy::prelude::*;

use super::command::Command;

/// A key that runs an item while no menu is open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shortcut {
    Function(KeyCode),
    Character(char),
    /// With Ctrl, or Cmd on macOS.
    Control(char),
}

#[derive(Clone, PartialEq)]
pub(super) struct Item {
    /// `&` stands before the letter that chooses it.
    pub label: String,
    /// Absent while the item does not apply.
    pub command: Option<Command>,
    /// The first is the one shown.
    pub shortcuts: Vec<Shortcut>,
    pub is_ticked: bool,
    pub starts_group: bool,
}

impl Item {
    pub(super) fn letter(&self) -> Option<char> {
        self.label.split_once('&')?.1.chars().next().map(|letter| letter.to_ascii_lowercase())
    }

    pub(super) fn function_key(mut self, key: KeyCode) -> Self {
        self.shortcuts.push(Shortcut::Function(key));
        self
    }

    pub(super) fn key(mut self, character: char) -> Self {
        self.shortcuts.push(Shortcut::Character(character));
        self
    }

    pub(super) fn control_key(mut self, character: char) -> Self {
        self.shortcuts.push(Shortcut::Control(character));
        self
    }

    pub(super) fn ticked(self, is_ticked: bool) -> Self {
        Self { is_ticked, ..self }
    }

    pub(super) fn only_if(self, applies: bool) -> Self {
        Self { command: self.command.filter(|_| applies), ..self }
    }

    pub(super) fn new_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}
