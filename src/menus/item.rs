//! An item of a menu.

use super::command::Command;
use crate::keymap::Usage;

/// A way to run an item while no menu is open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shortcut {
    /// Whichever keys are bound to this.
    Bound(Usage),
    /// With Ctrl, or Cmd on macOS.
    Control(char),
    F1,
}

#[derive(Clone, PartialEq)]
pub(super) struct Item {
    /// `&` stands before the letter that chooses it.
    pub label: String,
    /// Absent while the item does not apply.
    pub command: Option<Command>,
    pub shortcuts: Vec<Shortcut>,
    /// The keys of the first shortcut, as shown.
    pub shortcut: String,
    pub is_ticked: bool,
    pub starts_group: bool,
}

impl Item {
    pub(super) fn new(label: String, command: Command) -> Self {
        let (shortcuts, shortcut) = Default::default();
        Self { label, command: Some(command), shortcuts, shortcut, is_ticked: false, starts_group: false }
    }

    pub(super) fn letter(&self) -> Option<char> {
        self.label.split_once('&')?.1.chars().next().map(|letter| letter.to_ascii_lowercase())
    }

    pub(super) fn shortcut(mut self, shortcut: Shortcut) -> Self {
        self.shortcuts.push(shortcut);
        self
    }

    pub(super) fn key(self, usage: Usage) -> Self {
        self.shortcut(Shortcut::Bound(usage))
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
