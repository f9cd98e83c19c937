//! The dialog for a board of any size.

use minefield::Size;

use super::{
    command::{Command, Context, CustomFields, Dialog},
    form::{Block, Control, Form},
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

pub(super) fn form(context: &Context, fields: &CustomFields) -> Form {
    let mut form = Form::new(context, Msg::CustomTitle);
    for (name, text) in LABELS.into_iter().zip(&fields.texts) {
        let control = form.add(Control::Field(text.clone()));
        form.blocks.push(Block::Field { label: context.texts.say(name), control });
    }
    let size = fields.size().and_then(|size| context.screen.admit(size).map(|()| size));
    form.blocks.push(match (&fields.complaint, &size) {
        (Some(complaint), _) => Block::Complaint(context.texts.say(complaint.clone())),
        (None, Ok(size)) => {
            let percent = format!("{:.1}", 100.0 * f64::from(size.mines()) / size.area() as f64);
            Block::Note(context.texts.say(Msg::CustomDensity.phrase().text("percent", percent)))
        }
        (None, Err(reason)) => Block::Note(context.texts.say(reason.clone())),
    });
    let submit = match size {
        Ok(size) => Command::Do(Action::ChooseLevel(size)),
        Err(reason) => Command::Show(Dialog::Custom(CustomFields { complaint: Some(reason), ..fields.clone() })),
    };
    form.buttons(context, [(Msg::ButtonOk, submit), (Msg::ButtonCancel, Command::Close)])
}

impl CustomFields {
    /// Changes the text of a field, if `control` is one.
    pub(super) fn edit(&mut self, control: usize, change: impl FnOnce(&mut String)) {
        if let Some(text) = self.texts.get_mut(control) {
            change(text);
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
