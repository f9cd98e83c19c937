//! The fields in which the columns, the rows and the mines of any board are typed.

use minefield::{Neighbourhood, Size, SizeError};

use crate::{
    app::{Msg, Phrase},
    ui::{Block, Control, Dialog, Field, FieldEdit, Form, Handler, KeypadKey},
};

const LABELS: [Msg; 3] = [Msg::CustomColumns, Msg::CustomRows, Msg::CustomMines];
/// A field takes no more characters than this. A full field is refused, since it may have been cut short.
const MOST_CHARACTERS: usize = 10;

/// Columns, rows and mines, as typed.
#[derive(Clone)]
pub(super) struct SizeFields([String; 3]);

#[derive(Clone)]
pub(super) struct BadField {
    pub place: usize,
    pub reason: Phrase,
}

impl SizeFields {
    pub(super) fn of(size: Size) -> Self {
        Self([size.columns().to_string(), size.rows().to_string(), size.mines().to_string()])
    }

    /// `with_fields` gives the dialog as it is with other texts.
    pub(super) fn add_to(&self, form: &mut Form, with_fields: impl Fn(Self) -> Dialog + Clone + Send + Sync + 'static) {
        let field = |place: usize| {
            let (fields, with_fields) = (self.clone(), with_fields.clone());
            let on_edit = Handler::new(move |text: String| {
                let mut fields = fields.clone();
                fields.0[place] = text;
                with_fields(fields)
            });
            let control = Control::Field { text: self.0[place].clone(), most_bytes: MOST_CHARACTERS, on_edit };
            Field { label: LABELS[place].into(), control: form.add(control) }
        };
        let row = (0..LABELS.len()).map(field).collect();
        form.blocks.push(Block::Fields(row));
    }

    pub(super) fn size(&self, neighbourhood: Neighbourhood) -> Result<Size, BadField> {
        let columns = self.number(0)?;
        let plain = Size::new(columns, self.number(1)?, self.number(2)?);
        plain.and_then(|size| size.with_neighbourhood(neighbourhood)).map_err(|error| {
            let place = match error {
                SizeError::Wrap { columns: nearest, .. } => usize::from(u32::from(nearest) == columns),
                SizeError::Columns | SizeError::Syntax | SizeError::Shape => 0,
                SizeError::Rows => 1,
                SizeError::Mines { .. } => 2,
            };
            BadField { place, reason: error.into() }
        })
    }

    fn number(&self, place: usize) -> Result<u32, BadField> {
        let text = &self.0[place];
        if !text.trim().chars().all(|sign| sign.is_ascii_digit()) {
            let reason = Msg::CustomNotANumber.phrase().nested("field", LABELS[place]).text("text", text.trim());
            return Err(BadField { place, reason });
        }
        // An empty or a full field counts as out of range, so that its message gives the range.
        Ok(text.trim().parse().ok().filter(|_| text.len() < MOST_CHARACTERS).unwrap_or(u32::MAX))
    }
}

/// A canvas cannot call up a phone's own keyboard, so a phone gets these two rows of keys.
pub(crate) fn keypad() -> [Block; 2] {
    [("12345", Msg::KeyBackspace, FieldEdit::Backspace), ("67890", Msg::KeyClear, FieldEdit::Clear)].map(
        |(digits, name, edit)| {
            let keys =
                digits.chars().map(|digit| KeypadKey { label: Phrase::verbatim(digit), edit: FieldEdit::Type(digit) });
            Block::Keypad(keys.chain([KeypadKey { label: name.into(), edit }]).collect())
        },
    )
}
