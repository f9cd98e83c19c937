//! The dialog for a board of any size.

use bevy::prelude::*;
use minefield::{Size, SizeError};

use crate::{
    app::{Action, Msg, Phrase},
    ui::{Block, Control, Dialog, Field, FieldEdit, Form, Handler, KeypadKey, Response, Styles},
};

const LABELS: [Msg; 3] = [Msg::CustomColumns, Msg::CustomRows, Msg::CustomMines];
/// A field takes no more characters than this. A full field is refused, since it may have been cut short.
const MOST_CHARACTERS: usize = 10;

#[derive(Clone)]
struct CustomFields {
    title: Msg,
    /// Columns, rows and mines, as typed.
    texts: [String; 3],
    complaint: Option<BadField>,
    on_choose: fn(Size) -> Action,
}

#[derive(Clone)]
struct BadField {
    place: usize,
    reason: Phrase,
}

pub(crate) fn dialog(title: Msg, size: Size, on_choose: fn(Size) -> Action) -> Dialog {
    let texts = [size.columns().to_string(), size.rows().to_string(), size.mines().to_string()];
    Dialog::with(custom_form, CustomFields { title, texts, complaint: None, on_choose })
}

fn custom_form(In(fields): In<CustomFields>, styles: Styles) -> Form {
    let mut form = Form::new(fields.title);
    let row =
        (0..3).map(|place| Field { label: LABELS[place].into(), control: form.add(fields.control(place)) }).collect();
    form.blocks.push(Block::Fields(row));
    // The fields are the first controls.
    form.wanted_focus = fields.complaint.as_ref().map(|bad| bad.place);
    let size = fields.size();
    form.blocks.push(match (&fields.complaint, &size) {
        (Some(complaint), _) => Block::Complaint(complaint.reason.clone()),
        (None, Ok(size)) => {
            let percent = format!("{:.1}", 100.0 * f64::from(size.mines()) / size.area() as f64);
            Block::Note(Msg::CustomDensity.phrase().text("percent", percent))
        }
        (None, Err(bad)) => Block::Note(bad.reason.clone()),
    });
    // A canvas cannot call up a phone's own keyboard.
    if styles.of_overlay().is_for_finger {
        for (digits, name, edit) in
            [("12345", Msg::KeyBackspace, FieldEdit::Backspace), ("67890", Msg::KeyClear, FieldEdit::Clear)]
        {
            let keys =
                digits.chars().map(|digit| KeypadKey { label: Phrase::verbatim(digit), edit: FieldEdit::Type(digit) });
            form.blocks.push(Block::Keypad(keys.chain([KeypadKey { label: name.into(), edit }]).collect()));
        }
    }
    let submit = match size {
        Ok(size) => (fields.on_choose)(size).into(),
        Err(bad) => Dialog::with(custom_form, CustomFields { complaint: Some(bad), ..fields }).into(),
    };
    form.buttons([(Msg::ButtonOk, submit), (Msg::ButtonCancel, Response::Close)])
}

impl CustomFields {
    fn control(&self, place: usize) -> Control {
        let fields = Self { complaint: None, ..self.clone() };
        let on_edit = Handler::new(move |text: String| {
            let mut fields = fields.clone();
            fields.texts[place] = text;
            Dialog::with(custom_form, fields)
        });
        Control::Field { text: self.texts[place].clone(), most_bytes: MOST_CHARACTERS, on_edit }
    }

    fn size(&self) -> Result<Size, BadField> {
        Size::new(self.number(0)?, self.number(1)?, self.number(2)?).map_err(|error| {
            let place = match error {
                SizeError::Columns | SizeError::Syntax | SizeError::Wrap { .. } => 0,
                SizeError::Rows => 1,
                SizeError::Mines { .. } => 2,
            };
            BadField { place, reason: error.into() }
        })
    }

    fn number(&self, place: usize) -> Result<u32, BadField> {
        let text = &self.texts[place];
        if !text.trim().chars().all(|sign| sign.is_ascii_digit()) {
            let reason = Msg::CustomNotANumber.phrase().nested("field", LABELS[place]).text("text", text.trim());
            return Err(BadField { place, reason });
        }
        // An empty or a full field counts as out of range, so that its message gives the range.
        Ok(text.trim().parse().ok().filter(|_| text.len() < MOST_CHARACTERS).unwrap_or(u32::MAX))
    }
}
