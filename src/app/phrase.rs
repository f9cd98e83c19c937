//! Messages for the player, before they are put into a language.

use minefield::{Cell, LayoutError, Millis, Size, SizeError};

// `build.rs` makes the enum `Msg`, with a variant for each message in `assets/locales/en.ftl`.
include!(concat!(env!("OUT_DIR"), "/msg.rs"));

/// A message with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    pub message: Msg,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Number(f64),
    Text(String),
    Phrase(Phrase),
    Ringed(RingedNumber),
}

/// A number of the board that a sentence points at. It wears the same ring in both places, and speech gives its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RingedNumber {
    pub cell: Cell,
    pub digit: u8,
    pub ring: Ring,
}

/// Each ring has a colour of its own as well as a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ring {
    Circle,
    Square,
    Hexagon,
    Corners,
}

impl Msg {
    pub(crate) fn phrase(self) -> Phrase {
        Phrase { message: self, arguments: Vec::new() }
    }

    /// Fills in a message that takes `$columns`, `$rows` and `$mines`.
    pub(crate) fn of_size(self, size: Size) -> Phrase {
        self.phrase().number("columns", size.columns()).number("rows", size.rows()).number("mines", size.mines())
    }
}

impl From<Msg> for Phrase {
    fn from(message: Msg) -> Self {
        message.phrase()
    }
}

impl From<SizeError> for Phrase {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Columns => Msg::SizeBadColumns.phrase().number("most", Size::MAX_SIDE),
            SizeError::Rows => Msg::SizeBadRows.phrase().number("most", Size::MAX_SIDE),
            SizeError::Mines { most } => Msg::SizeBadMines.phrase().number("most", most),
            _ => Msg::SizeBadForm.phrase(),
        }
    }
}

impl From<LayoutError> for Phrase {
    fn from(error: LayoutError) -> Self {
        let (message, cell) = match error {
            LayoutError::OffBoard(cell) => (Msg::FileMineOffBoard, cell),
            LayoutError::Repeated(cell) => (Msg::FileMineRepeated, cell),
            _ => return Msg::FileMineCount.into(),
        };
        message.phrase().number("column", cell.column).number("row", cell.row)
    }
}

impl Phrase {
    /// A figure with so many decimals, or a dash if there is none.
    pub(crate) fn decimal(figure: Option<f64>, decimals: usize) -> Self {
        figure.map_or(Msg::BestVacant.into(), |figure| Self::verbatim(format!("{figure:.decimals$}")))
    }

    /// A time in seconds, to a tenth.
    pub(crate) fn rough_seconds(time: Millis) -> Self {
        Msg::Seconds.phrase().text("seconds", Self::tenths(time))
    }

    /// The figure of [`Self::rough_seconds`], without its unit.
    pub(crate) fn tenths(time: Millis) -> String {
        format!("{}.{}", time / 1000, time % 1000 / 100)
    }

    /// A share from 0 to 1 as a whole percentage. It is rounded down, so that only all reads as 100%.
    pub(crate) fn whole_percent(share: f64) -> Self {
        Msg::Percent.phrase().text("percent", (100.0 * share + 1e-9) as u32)
    }
    /// Puts another fact after this one, on the same line.
    pub(crate) fn beside(self, second: impl Into<Self>) -> Self {
        Msg::TwoFacts.phrase().nested("first", self).nested("second", second)
    }
    /// Text that is the same in every language.
    pub(crate) fn verbatim<T: ToString>(text: T) -> Self {
        Msg::Verbatim.phrase().text("text", text)
    }

    /// A time in seconds, to the millisecond.
    pub(crate) fn seconds(time: Millis) -> Self {
        Msg::Seconds.phrase().text("seconds", format!("{}.{:03}", time / 1000, time % 1000))
    }

    /// A cell's row and column as they are spoken, counting from 1.
    pub(crate) fn place(cell: Cell) -> Self {
        Msg::SpeechPlace.phrase().text("row", cell.row + 1).text("column", cell.column + 1)
    }

    /// This sentence with another after it.
    pub(crate) fn followed_by(self, next: impl Into<Self>) -> Self {
        Msg::TwoSentences.phrase().nested("first", self).nested("second", next)
    }

    pub(crate) fn number(mut self, name: &'static str, value: impl Into<f64>) -> Self {
        self.arguments.push((name, Argument::Number(value.into())));
        self
    }

    pub(crate) fn count<T>(self, name: &'static str, items: &[T]) -> Self {
        self.number(name, items.len() as f64)
    }

    pub(crate) fn text(mut self, name: &'static str, value: impl ToString) -> Self {
        self.arguments.push((name, Argument::Text(value.to_string())));
        self
    }

    pub(crate) fn ringed(mut self, name: &'static str, number: RingedNumber) -> Self {
        self.arguments.push((name, Argument::Ringed(number)));
        self
    }

    pub(crate) fn nested(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        self.arguments.push((name, Argument::Phrase(value.into())));
        self
    }
}
