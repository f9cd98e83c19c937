//! Text fields, and a keypad for them.
//!
//! Bevy's `EditableText` keeps the caret on its entity, which our dialogs replace at each change, and it applies its
//! edits after all input, so Enter would confirm the text as it was. We use the editor inside it, and its `TextEdit`s.

mod draw;
mod editor;
mod input;

use bevy::{prelude::*, text::TextEdit};

use crate::{
    app::{AppSystems, Phrase, TextPasted},
    ui::overlay::refresh_overlay,
};
pub(super) use draw::spawn_field;
pub(super) use editor::{EditorState, FieldView};
pub(super) use input::{edit_of_key, point_in_field};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<editor::EditorState>()
        .add_observer(input::edit_field)
        .add_observer(|pasted: On<TextPasted>, mut commands: Commands| commands.trigger(EditField::insert(&pasted.0)))
        .add_systems(Update, editor::measure_field.after(refresh_overlay).in_set(AppSystems::Measure));
}

#[derive(Clone, PartialEq)]
pub(crate) struct Field {
    pub label: Phrase,
    pub control: usize,
}

#[derive(Clone, PartialEq)]
pub(crate) struct KeypadKey {
    pub label: Phrase,
    pub edit: FieldEdit,
}

/// What a key of the keypad does to the focused field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FieldEdit {
    Type(char),
    Backspace,
    Clear,
}

/// Edits the focused field, if there is one.
#[derive(Event)]
pub(crate) struct EditField(pub Vec<TextEdit>);

impl EditField {
    pub(crate) fn insert(text: &str) -> Self {
        Self(vec![TextEdit::clear_ime_compose(), TextEdit::Insert(text.into())])
    }
}

impl From<FieldEdit> for EditField {
    fn from(edit: FieldEdit) -> Self {
        match edit {
            FieldEdit::Type(sign) => Self::insert(&sign.to_string()),
            FieldEdit::Backspace => Self(vec![TextEdit::Backspace]),
            FieldEdit::Clear => Self(vec![TextEdit::SelectAll, TextEdit::Delete]),
        }
    }
}
