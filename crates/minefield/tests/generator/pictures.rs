//! Boards as rows of `*` and `.`, with a space between rows.

use minefield::*;

pub fn layout(picture: &str) -> Layout {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as u32, rows.len() as u32, picture.matches('*').count() as u32).unwrap();
    Layout::new(size, size.cells().filter(|cell| rows[cell.row as usize][cell.column as usize] == b'*')).unwrap()
}

pub fn picture(layout: &Layout) -> String {
    let size = layout.size();
    let symbol = |column, row| if layout.is_mine(Cell::new(column, row)) { '*' } else { '.' };
    let row = |row| (0..size.columns()).map(|column| symbol(column, row)).collect();
    (0..size.rows()).map(row).collect::<Vec<String>>().join(" ")
}
