//! The dialog for a board of any size.

use minefield::Size;

use super::{
    command::{Command, Context, CustomFields, Dialog},
    form::{Block, Control, Edit, Field, Form, Key},
    style::Style,
};
use crate::{
    actions::Action,
    texts::{Msg, Phrase},
};

const LABELS: [Msg; 3] = [Msg::CustomColumns, Msg::CustomRows, Msg::CustomMines];
/// One more than the largest number allowed, so that too large a number is refused and not cut short.
const MOST_DIGITS: usize = 7;

pub(super) fn dialog(size: Size) -> Dialog {
    let texts = [size.columns().to_string(), size.rows().to_string(), size.mines().to_string()];
    Dialog::Custom(CustomFields { texts, complaint: None })
}

pub(super) fn form(context: &Context, fields: &CustomFields, style: Style) -> Form {
    let mut form = Form::new(context, Msg::CustomTitle);
    let field = |(name, text): (Msg, &String)| Field {
        label: context.texts.say(name),
        control: form.add(Control::Field(text.clone())),
    };
    let row = LABELS.into_iter().zip(&fields.texts).map(field).collect();
    form.blocks.push(Block::Fields(row));
    let size = fields.size();
    form.blocks.push(match (&fields.complaint, &size) {
        (Some(complaint), _) => Block::Complaint(context.texts.say(complaint.clone())),
        (None, Ok(size)) => {
            let percent = format!("{:.1}", 100.0 * f64::from(size.mines()) / size.area() as f64);
            Block::Note(context.texts.say(Msg::CustomDensity.phrase().text("percent", percent)))
        }
        (None, Err(reason)) => Block::Note(context.texts.say(reason.clone())),
    });
    // A canvas cannot call up a phone's own keyboard.
    if style.is_for_finger {
        let digits = |digits: &'static str| digits.chars().map(|digit| (digit.to_string(), Edit::Type(digit)));
        for (row, name, edit) in [("12345", Msg::KeyBackspace, Edit::Backspace), ("67890", Msg::KeyClear, Edit::Clear)]
        {
            let keys = digits(row).chain([(context.texts.say(name), edit)]);
            form.blocks.push(Block::Keys(keys.map(|(label, edit)| Key { label, edit }).collect()));
        }
    }
    let submit = match size {
        Ok(size) => Command::Do(Action::ChooseLevel(size)),
        Err(reason) => Command::Show(Dialog::Custom(CustomFields { complaint: Some(reason), ..fields.clone() })),
    };
    form.buttons(context, [(Msg::ButtonOk, submit), (Msg::ButtonCancel, Command::Close)])
}

impl CustomFields {
    /// Changes the text of a field, if `control` is one.
    pub(super) fn edit(&mut self, control: usize, change: Edit) {
        if let Some(text) = self.texts.get_mut(control) {
            change.apply_to(text);
            text.retain(|character| character.is_ascii_digit());
            text.truncate(MOST_DIGITS);
            self.complaint = None;
        }
    }

    fn size(&self) -> Result<Size, Phrase> {
        // An empty field counts as out of range, so that its message gives the range.
        let [columns, rows, mines] = self.texts.each_ref().map(|text| text.parse().unwrap_or(u32::MAX));
        Ok(Size::new(columns, rows, mines)?)
    }
}
