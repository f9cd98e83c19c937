//! What a dialog shows, as plain data.

use super::command::{Command, Context};
use crate::texts::{Msg, Phrase};

#[derive(Clone, PartialEq)]
pub(super) struct Form {
    pub title: String,
    pub blocks: Vec<Block>,
    /// Fields and buttons in the order of Tab. Blocks refer to them by index.
    pub controls: Vec<Control>,
    /// The first of the closing row of buttons, which are the last controls. Enter in a field presses it.
    pub default: usize,
    /// What Escape and the close box do.
    pub cancel: Command,
    pub is_wide: bool,
    /// Its height varies, so it hangs from the top, and its first buttons stay under the pointer.
    pub is_pinned: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Block {
    Text(String),
    Note(String),
    Complaint(String),
    /// Rows with equally many cells.
    Table(Vec<TableRow>),
    Fields(Vec<Field>),
    /// A row of buttons.
    Choices(Vec<usize>),
    Charts(Vec<Bars>),
    /// A row of an on-screen keypad.
    Keys(Vec<Key>),
    /// A caption between a "previous" and a "next" button.
    Pager {
        caption: String,
        previous: usize,
        next: usize,
    },
}

#[derive(Clone, PartialEq)]
pub(super) struct Field {
    pub label: String,
    pub control: usize,
}

#[derive(Clone, PartialEq)]
pub(super) struct Key {
    pub label: String,
    pub edit: Edit,
}

/// A change to the focused field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Type(char),
    Backspace,
    Clear,
}

#[derive(Clone, PartialEq)]
pub(super) struct TableRow {
    pub cells: Vec<TableCell>,
    pub stands_out: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum TableCell {
    Heading(String),
    Words(String),
    Figure(String),
    Control(usize),
}

#[derive(Clone, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "nearly every control is a button")]
pub(super) enum Control {
    Field(String),
    Button { label: String, command: Command },
}

impl Form {
    pub(super) fn new(context: &Context, title: Msg) -> Self {
        let title = context.texts.say(title);
        Self {
            title,
            blocks: Vec::new(),
            controls: Vec::new(),
            default: 0,
            cancel: Command::Close,
            is_wide: false,
            is_pinned: false,
        }
    }

    /// Returns the control's index.
    pub(super) fn add(&mut self, control: Control) -> usize {
        self.controls.push(control);
        self.controls.len() - 1
    }

    pub(super) fn text(mut self, context: &Context, phrase: impl Into<Phrase>) -> Self {
        self.blocks.push(Block::Text(context.texts.say(phrase)));
        self
    }

    /// The closing row of buttons. The first is the default.
    pub(super) fn buttons(mut self, context: &Context, buttons: impl IntoIterator<Item = (Msg, Command)>) -> Self {
        self.default = self.controls.len();
        let button = |(name, command)| Control::Button { label: context.texts.say(name), command };
        self.controls.extend(buttons.into_iter().map(button));
        self
    }

    /// The first field, or else the default button.
    pub(super) fn first_focus(&self) -> usize {
        self.controls.iter().position(|control| matches!(control, Control::Field(_))).unwrap_or(if self.is_pinned {
            0
        } else {
            self.default
        })
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Bars {
    pub caption: String,
    /// From 0 to 1.
    pub heights: Vec<f32>,
}

impl Edit {
    pub(super) fn apply_to(self, text: &mut String) {
        match self {
            Self::Type(character) => text.push(character),
            Self::Backspace => _ = text.pop(),
            Self::Clear => text.clear(),
        }
    }
}

impl TableCell {
    pub(super) fn words(&self) -> Option<&str> {
        match self {
            Self::Heading(text) | Self::Words(text) | Self::Figure(text) => Some(text),
            Self::Control(_) => None,
        }
    }
}
