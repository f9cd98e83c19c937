//! A plain grid, with `*` for a mine and `.` for a safe cell.

use super::{Error, Reading, TextBoard, layout_of};
use crate::{Cell, formats::code::SharedBoard};

/// A row of cells, and the line that it stands on, counted from 1.
pub(super) struct Row {
    pub line: usize,
    pub signs: Vec<char>,
}

/// Spaces are left out, and so are the marks that turn a digit into an emoji.
pub(super) fn rows_of(text: &str) -> impl Iterator<Item = Row> {
    let is_sign = |sign: &char| !sign.is_whitespace() && !['\u{fe0f}', '\u{20e3}', '\u{200b}'].contains(sign);
    let rows =
        (1..).zip(text.lines()).map(move |(line, row)| Row { line, signs: row.chars().filter(is_sign).collect() });
    rows.filter(|row| !row.signs.is_empty())
}

/// Reads each sign of the rows, which must all be of this length.
pub(super) fn read_cells<T>(rows: &[Row], columns: usize, read: impl Fn(char) -> Option<T>) -> Result<Vec<T>, Error> {
    let mut cells = Vec::new();
    for row in rows {
        let signs: Option<Vec<T>> = row.signs.iter().map(|&sign| read(sign)).collect();
        cells.extend(signs.filter(|signs| signs.len() == columns).ok_or(Error::Row(row.line))?);
    }
    Ok(cells)
}

pub(super) fn read(text: &str) -> Reading {
    let is_mine = |sign| ['*', '.'].contains(&sign).then_some(sign == '*');
    let mut rows = rows_of(text).peekable();
    let title = rows.next_if(|row| row.signs.starts_with(&['s', 'e', 'e', 'd']));
    let start = title.and_then(|title| start_in(&String::from_iter(title.signs)));
    // One row more than a board can have is enough to refuse it.
    let rows: Vec<Row> = rows.take(usize::from(crate::Size::MAX_SIDE) + 1).collect();
    let columns = rows.first().filter(|row| row.signs.iter().all(|&sign| is_mine(sign).is_some()))?.signs.len();
    let layout = read_cells(&rows, columns, is_mine).and_then(|mined| layout_of(columns, rows.len(), &mined));
    Some(layout.map(|layout| {
        let first = start.filter(|&start| layout.is_safe(start));
        TextBoard { board: SharedBoard { layout, first }, position: None }
    }))
}

/// The starting cell in the line that `minefield generate` prints above a grid, without its spaces.
fn start_in(title: &str) -> Option<Cell> {
    let (column, row) = title.split_once("start(")?.1.split_once(')')?.0.split_once(',')?;
    Some(Cell::new(column.parse().ok()?, row.parse().ok()?))
}
