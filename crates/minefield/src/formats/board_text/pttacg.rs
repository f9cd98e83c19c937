//! PTTACG's link, `?b=SIZE&m=MINES`. The mines have five cells to a digit of base 32.

use super::{Error, Reading, TextBoard, TextForm, bits_of, layout_of};
use crate::{Layout, Size, formats::code::parameter};

const SITE: &str = "https://llamasweeper.com/#/game/board-editor";
/// The sizes that are written as 1, 2 and 3.
const LEVELS: [Size; 3] = [Size::BEGINNER, Size::INTERMEDIATE, Size::EXPERT];
const RADIX: u32 = 32;
const CELLS_PER_DIGIT: usize = 5;
const DAMAGED: Error = Error::Damaged(TextForm::PttacgLink);

pub(super) fn read(text: &str) -> Reading {
    let size = parameter(text, "b")?;
    Some(decode(&size, &parameter(text, "m").unwrap_or_default()).map(TextBoard::from))
}

fn decode(size: &str, mines: &str) -> Result<Layout, Error> {
    let level = (1..).zip(LEVELS).find(|(number, _)| number.to_string() == size);
    // The rows may have one digit more than the columns, as in 912 for 9 × 12.
    let (columns, rows) = match (level, size.split_at_checked(size.len() / 2)) {
        (Some((_, level)), _) => (level.columns().into(), level.rows().into()),
        (None, Some((columns, rows))) => columns.parse().ok().zip(rows.parse().ok()).ok_or(DAMAGED)?,
        _ => return Err(DAMAGED),
    };
    let area = Size::new(columns, rows, 0)?.area();
    let mined =
        (mines.len() == area.div_ceil(CELLS_PER_DIGIT)).then(|| bits_of(mines, RADIX)).flatten().ok_or(DAMAGED)?;
    layout_of(columns as usize, rows as usize, &mined[..area])
}

/// The most columns or rows that a link is written for, because `LlamaSweeper` takes no more.
pub const MAX_PTTACG_SIDE: u16 = 100;

/// Writes a link that opens the board in `LlamaSweeper`. PTTACG's tools and `JSMinesweeper` take the same parameters.
///
/// Returns `None` if a side is longer than [`MAX_PTTACG_SIDE`], or if the board is not made of plain squares.
/// [`PlainFormat::check`](crate::formats::plain_only::PlainFormat::check) gives the refusal for that.
pub fn write_pttacg_link(layout: &Layout) -> Option<String> {
    let (columns, rows) = (layout.size().columns(), layout.size().rows());
    if columns.max(rows) > MAX_PTTACG_SIDE || !layout.size().is_plain() {
        return None;
    }
    let level = LEVELS.iter().position(|level| (level.columns(), level.rows()) == (columns, rows));
    let width = columns.max(rows).to_string().len().max(2);
    let size = level.map_or(format!("{columns:0width$}{rows:0width$}"), |place| (place + 1).to_string());
    let digit = |cells: &[bool]| {
        let value = cells.iter().fold(0, |high, &is_mine| high << 1 | u32::from(is_mine));
        char::from_digit(value << (CELLS_PER_DIGIT - cells.len()), RADIX)
    };
    let mines: String = layout.mined().chunks(CELLS_PER_DIGIT).filter_map(digit).collect();
    Some(format!("{SITE}?b={size}&m={mines}"))
}
