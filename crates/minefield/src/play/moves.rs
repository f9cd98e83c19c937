//! Applies moves to the cells of a grid.

use super::flood_fill::open_cells;
use crate::{Cell, Change, Cover, Grid, Move, Rules, Size, Surroundings};

/// Applies the move and returns the cells that it changed, each once.
pub(crate) fn apply(player_move: Move, size: Size, rules: Rules, grid: &mut impl Grid) -> Vec<Change> {
    let cell = player_move.cell();
    match (player_move, grid.cover(cell)) {
        (Move::Open(_), _) => open_cells([cell], size, grid),
        (Move::Chord(_), _) if can_chord(cell, size, rules, grid) => open_cells(size.neighbours(cell), size, grid),
        (Move::Mark(_), Cover::Blank) => vec![replace_cover(cell, Cover::Flag, grid)],
        (Move::Mark(_), Cover::Flag) if rules.question_marks => vec![replace_cover(cell, Cover::Question, grid)],
        (Move::Question(_), Cover::Blank) => vec![replace_cover(cell, Cover::Question, grid)],
        (Move::Mark(_), Cover::Flag | Cover::Question) | (Move::Question(_), Cover::Question) => {
            vec![replace_cover(cell, Cover::Blank, grid)]
        }
        _ => Vec::new(),
    }
}

/// The cells that the move would open by the player's choice. Those of the flood fill are not among them.
pub(crate) fn chosen_cells(player_move: Move, size: Size, rules: Rules, grid: &impl Grid) -> Vec<Cell> {
    let aimed_at = match player_move {
        Move::Open(cell) => vec![cell],
        Move::Chord(cell) if can_chord(cell, size, rules, grid) => size.neighbours(cell).collect(),
        _ => Vec::new(),
    };
    aimed_at.into_iter().filter(|&cell| grid.cover(cell).can_open()).collect()
}

pub(crate) fn is_open_number(cell: Cell, grid: &impl Grid) -> bool {
    grid.cover(cell) == Cover::Open && grid.adjacent(cell) > 0
}

pub(super) fn surroundings(cell: Cell, size: Size, grid: &impl Grid) -> Surroundings {
    Surroundings::new(grid.adjacent(cell), size.neighbours(cell).map(|near| grid.cover(near)))
}

fn can_chord(cell: Cell, size: Size, rules: Rules, grid: &impl Grid) -> bool {
    let Surroundings { number, flags, .. } = surroundings(cell, size, grid);
    grid.cover(cell) == Cover::Open && (flags == number || (rules.loose_chords && flags > number))
}

pub(crate) fn replace_cover(cell: Cell, cover: Cover, grid: &mut impl Grid) -> Change {
    let before = grid.cover(cell);
    grid.set_cover(cell, cover);
    Change { cell, before }
}
