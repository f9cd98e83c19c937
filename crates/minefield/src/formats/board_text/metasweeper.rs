//! Metasweeper's `.board` file: a header, the mines under `[real]`, and what the player sees under `[view]`.

use super::{
    Error, Reading, TextBoard, TextForm,
    grid::{Row, read_cells, rows_of},
    layout_of,
};
use crate::{Layout, Seen, Size, VisibleBoard};

const DAMAGED: Error = Error::Damaged(TextForm::BoardFile);

pub(super) fn read(text: &str) -> Reading {
    let is_heading = |row: &Row, name: &str| row.signs.iter().copied().eq(name.chars());
    let section = |name: &'static str| -> Vec<Row> {
        let rows = rows_of(text).skip_while(|row| !is_heading(row, name)).skip(1);
        rows.take_while(|row| row.signs[0] != '[').take(usize::from(Size::MAX_SIDE) + 1).collect()
    };
    let is_board_file = text.contains("minesweeper-board") || text.contains("[real]");
    is_board_file.then(|| read_sections(text, section("[real]"), section("[view]")))
}

fn read_sections(text: &str, mut real: Vec<Row>, mut view: Vec<Row>) -> Result<TextBoard, Error> {
    let number = |key: &str| -> Result<usize, Error> {
        let value = text.lines().find_map(|line| line.trim().strip_prefix(key)?.trim_start().strip_prefix(':'));
        value.and_then(|value| value.trim().parse().ok()).ok_or(DAMAGED)
    };
    let (columns, rows) = (number("columns")?, number("rows")?);
    // A comment starts with the same sign as a wrong flag, but is no whole row of cells.
    let is_comment = |row: &Row| {
        row.signs[0] == '#' && (row.signs.len() != columns || !row.signs.iter().all(|&sign| seen(sign).is_some()))
    };
    real.retain(|row| row.signs[0] != '#');
    view.retain(|row| !is_comment(row));
    let is_mine =
        |sign: char| if ['*', '💣'].contains(&sign) { Some(true) } else { sign.is_digit(9).then_some(false) };
    let mined = read_cells(&real, columns, is_mine)?;
    if real.len() != rows || ![0, rows].contains(&view.len()) {
        return Err(DAMAGED);
    }
    let layout = layout_of(columns, rows, &mined)?;
    if number("mines")? != layout.size().mines() as usize {
        return Err(DAMAGED);
    }
    let position = position_of(&read_cells(&view, columns, seen)?, &layout)?;
    Ok(TextBoard { position, ..layout.into() })
}

/// A mine that a lost game shows counts as covered.
fn seen(sign: char) -> Option<Seen> {
    match sign {
        '0'..='8' => Some(Seen::Number(sign as u8 - b'0')),
        'f' | '#' | '🚩' | '❌' => Some(Seen::Flag),
        'u' | '?' | 'x' | '@' | '⬜' | '❓' | '💥' | '💣' => Some(Seen::Covered),
        _ => None,
    }
}

/// There is no position if the view shows nothing. Its numbers must be those of the mines.
fn position_of(view: &[Seen], layout: &Layout) -> Result<Option<VisibleBoard>, Error> {
    let mut position = VisibleBoard::new(layout.size());
    for ((cell, &seen), count) in layout.size().cells().zip(view).zip(layout.counts()) {
        if matches!(seen, Seen::Number(number) if number != count || layout.is_mine(cell)) {
            return Err(DAMAGED);
        }
        position.set(cell, seen);
    }
    Ok(view.iter().any(|&seen| seen != Seen::Covered).then_some(position))
}
