//! What a dialog or a screen shows, as plain data.

mod draw;
mod input;
mod panels;
mod picture;
mod setting_rows;

use std::sync::Arc;

use crate::{
    app::{Action, Msg, Phrase},
    ui::{ButtonKind, Chart, Dialog, Field, Handler, KeypadKey, Keystroke, List, NamedValue, PushButton, Response},
};
pub(super) use draw::FormPainter;
pub(super) use input::{OpenForm, use_form};
pub(crate) use panels::Panel;
pub(crate) use picture::MarkedPicture;
pub(super) use picture::point_in_picture;
pub(crate) use setting_rows::{AddSettingRows, SettingRow, SettingsPage, describe_rows};

#[derive(Clone, PartialEq)]
pub(crate) struct Form {
    pub title: Phrase,
    pub blocks: Vec<Block>,
    /// Fields and buttons in the order of Tab. Blocks refer to them by index.
    pub controls: Vec<Control>,
    /// The buttons that turn the dialog's pages. They lie above the blocks, and do not scroll.
    pub tabs: Vec<usize>,
    /// The first of the closing row of buttons, which are the last controls. Enter in a field presses it.
    pub default: usize,
    /// What Escape and the close box do.
    pub cancel: Response,
    pub is_wide: bool,
    /// The dialog's height varies, so it hangs from the top, and its first buttons stay under the pointer.
    pub is_pinned: bool,
    /// The buttons that stand at the right of a screen's tabs.
    pub filters: Vec<usize>,
    /// The control that gets the focus when the form is shown, such as a field with a mistake in it.
    pub wanted_focus: Option<usize>,
    /// While this is present, it gets every key in place of the dialog's own handling.
    pub on_any_key: Option<Handler<Keystroke, Option<Response>>>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Block {
    Text(Phrase),
    Note(Phrase),
    Complaint(Phrase),
    /// A few large words.
    Headline(Phrase),
    /// Faint words that take only the room they need.
    Aside(Phrase),
    /// Sheets of paper side by side.
    Panels(Vec<Panel>),
    /// Small buttons in so many columns, under a row of headings if there are any. A place may be empty.
    Stamps {
        columns: u16,
        headings: Vec<Phrase>,
        places: Vec<Option<usize>>,
    },
    /// Rows with equally many cells.
    Table(Vec<TableRow>),
    Fields(Vec<Field>),
    /// A name with its controls beside it, and a line that explains it.
    Setting {
        name: Phrase,
        explanation: Phrase,
        controls: Vec<usize>,
    },
    /// Charts side by side. The first has the most room.
    Charts(Vec<Arc<Chart>>),
    Picture(MarkedPicture),
    /// Large figures side by side.
    Values(Vec<NamedValue>),
    /// A form that fills the window may have one list, as its last block.
    List(List),
    /// A bar that is filled to this share, from 0 to 1.
    Progress(f32),
    /// Buttons of one size, in as many columns as fit.
    Choices(Vec<usize>),
    /// Buttons that share a row, and of which one is on.
    Segments(Vec<usize>),
    /// The buttons of shapes, in rows of five where there is room.
    Gallery(Vec<usize>),
    /// A row of an on-screen keypad.
    Keypad(Vec<KeypadKey>),
    /// A caption between a "previous" and a "next" button.
    Pager {
        caption: Phrase,
        previous: usize,
        next: usize,
    },
}

#[derive(Clone, PartialEq)]
pub(crate) struct TableRow {
    pub cells: Vec<TableCell>,
    pub stands_out: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum TableCell {
    Heading(Phrase),
    Words(Phrase),
    Figure(Phrase),
    Control(usize),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Control {
    Field {
        text: String,
        /// What is typed or pasted is cut short, so that the text never gets longer than this.
        most_bytes: usize,
        /// Gives the dialog with another text in this field.
        on_edit: Handler<String, Dialog>,
    },
    Button(PushButton),
}

impl Form {
    /// The first control of a screen's form is its Back button.
    pub(super) const BACK: usize = 0;

    pub(crate) fn new(title: impl Into<Phrase>) -> Self {
        Self {
            title: title.into(),
            blocks: Vec::new(),
            controls: Vec::new(),
            tabs: Vec::new(),
            default: 0,
            cancel: Response::Close,
            is_wide: false,
            is_pinned: false,
            filters: Vec::new(),
            wanted_focus: None,
            on_any_key: None,
        }
    }

    /// Starts a form that fills the window. Back and Escape run `leave`, and the title shows unless there are tabs.
    pub(crate) fn for_screen(title: Msg, leave: Action) -> Self {
        let cancel = Response::StayAndDo(leave);
        let back = Control::Button(PushButton::new(Msg::ButtonBackToGame, cancel.clone()));
        Self { controls: vec![back], cancel, ..Self::new(title) }
    }

    /// Returns the control's index.
    pub(crate) fn add(&mut self, control: Control) -> usize {
        self.controls.push(control);
        self.controls.len() - 1
    }

    /// Returns the button's index.
    pub(crate) fn add_button(&mut self, button: PushButton) -> usize {
        self.add(Control::Button(button))
    }

    pub(crate) fn add_row(
        &mut self,
        name: impl Into<Phrase>,
        explanation: impl Into<Phrase>,
        buttons: Vec<PushButton>,
    ) {
        let controls = buttons.into_iter().map(|button| self.add_button(button)).collect();
        self.blocks.push(Block::Setting { name: name.into(), explanation: explanation.into(), controls });
    }

    pub(crate) fn add_pager(&mut self, caption: impl Into<Phrase>, previous: Dialog, next: Dialog) {
        let previous = self.add_button(PushButton::new(Msg::ButtonPrevious, previous).spoken(Msg::SpeechPreviousPage));
        let next = self.add_button(PushButton::new(Msg::ButtonNext, next).spoken(Msg::SpeechNextPage));
        self.blocks.push(Block::Pager { caption: caption.into(), previous, next });
    }

    pub(crate) fn block(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }

    pub(crate) fn text(self, phrase: impl Into<Phrase>) -> Self {
        self.block(Block::Text(phrase.into()))
    }

    /// Adds the closing row of buttons. The first is the default.
    pub(crate) fn buttons(mut self, buttons: impl IntoIterator<Item = (Msg, Response)>) -> Self {
        self.default = self.controls.len();
        for (label, response) in buttons {
            let kind = if self.controls.len() == self.default { ButtonKind::Main } else { ButtonKind::Plain };
            self.add_button(PushButton::new(label, response).kind(kind));
        }
        self
    }

    /// Adds a closing row that has only OK.
    pub(crate) fn okay(self) -> Self {
        self.buttons([(Msg::ButtonOk, Response::Close)])
    }

    /// Ends a form whose own buttons are the choices. It has no closing row, and the focus starts on the first choice.
    pub(crate) fn choices_only(self) -> Self {
        self.buttons([])
    }

    pub(crate) fn button(&self, control: usize) -> Option<&PushButton> {
        if let Control::Button(button) = self.controls.get(control)? { Some(button) } else { None }
    }

    /// Every block, with those of each panel after the row of panels.
    pub(crate) fn all_blocks(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().flat_map(|block| {
            let panels = if let Block::Panels(panels) = block { &panels[..] } else { &[] };
            [block].into_iter().chain(panels.iter().flat_map(Panel::all_blocks))
        })
    }

    pub(super) fn list(&self) -> Option<&List> {
        if let Block::List(list) = self.blocks.last()? { Some(list) } else { None }
    }

    /// Every chart, in the order in which they are numbered.
    pub(super) fn charts(&self) -> impl Iterator<Item = &Arc<Chart>> {
        self.blocks.iter().flat_map(|block| if let Block::Charts(charts) = block { &charts[..] } else { &[] })
    }

    /// The place among [`Form::tabs`] of the page that shows.
    pub(super) fn open_tab(&self) -> Option<usize> {
        self.tabs.iter().position(|&tab| self.button(tab).is_some_and(|button| button.is_on))
    }

    /// The open tab, the first field or the chosen one of several choices, or else the default button.
    pub(super) fn first_focus(&self) -> usize {
        let starts_at_top = self.is_pinned || self.default == self.controls.len();
        let first = self.open_tab().map(|tab| self.tabs[tab]).or(self.controls.iter().position(Control::holds_value));
        self.wanted_focus.or(first).unwrap_or(if starts_at_top { 0 } else { self.default })
    }
}

impl Control {
    /// Whether this is a field, or the chosen one of several choices. The focus starts there, and Enter confirms the dialog.
    pub(super) fn holds_value(&self) -> bool {
        match self {
            Self::Field { .. } => true,
            Self::Button(button) => button.is_on && matches!(button.kind, ButtonKind::Segment | ButtonKind::Shape(_)),
        }
    }
}

impl Block {
    /// The words of a block that is a single line or paragraph.
    pub(crate) fn words(&self) -> Option<&Phrase> {
        match self {
            Self::Text(words) | Self::Note(words) | Self::Complaint(words) | Self::Headline(words) => Some(words),
            Self::Aside(words) | Self::Pager { caption: words, .. } => Some(words),
            _ => None,
        }
    }

    /// A table with a heading and its words in each row.
    pub(crate) fn two_columns(rows: impl IntoIterator<Item = [Phrase; 2]>) -> Self {
        let row = |[heading, words]: [Phrase; 2]| TableRow {
            cells: vec![TableCell::Heading(heading), TableCell::Words(words)],
            stands_out: false,
        };
        Self::Table(rows.into_iter().map(row).collect())
    }
}

impl TableCell {
    pub(crate) fn words(&self) -> Option<&Phrase> {
        match self {
            Self::Heading(text) | Self::Words(text) | Self::Figure(text) => Some(text),
            Self::Control(_) => None,
        }
    }
}
