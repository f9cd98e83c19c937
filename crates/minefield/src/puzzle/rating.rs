//! Estimates how hard a puzzle is. No players' results went into these figures.

use super::PuzzleBoard;
use crate::{
    Cell, Seen, Size,
    coach::{Claim, Pattern, Walk},
};

/// For each number that must be reduced by its flags.
const PER_REDUCTION: i32 = 70;
/// For each other thought of the proof.
const PER_THOUGHT: i32 = 40;
/// For each group whose cells lie apart.
const PER_SPLIT_GROUP: i32 = 60;
/// For each number that still touches a covered cell, and so must be looked at.
const PER_NUMBER: i32 = 15;
/// To be sure that no cell is safe, a player must rule out every number.
const PER_NUMBER_RULED_OUT: i32 = 55;
const NO_SAFE_CELL: i32 = 800;
/// The rating falls by this much for each safe cell beyond the first, up to [`MOST_WAYS`] of them.
const PER_OTHER_WAY: i32 = 25;
const MOST_WAYS: usize = 7;
/// The thoughts and the numbers that a pattern's usual rating allows for.
const USUAL_THOUGHTS: i32 = 2;
const USUAL_NUMBERS: i32 = 8;

/// The rating of a plain puzzle of this pattern.
pub(super) fn usual_rating(pattern: Pattern) -> i32 {
    match pattern {
        Pattern::Satisfied => 700,
        Pattern::Filled => 750,
        Pattern::OneOne => 950,
        Pattern::OneTwo | Pattern::OneTwoOne => 1150,
        Pattern::OneTwoTwoOne => 1250,
        Pattern::Corner => 1450,
        Pattern::Count => 1500,
        Pattern::Group => 1550,
        Pattern::Chain => 1650,
        Pattern::Cases => 1850,
    }
}

pub(super) fn rate(board: &PuzzleBoard, walk: Option<&Walk>, safe_cells: usize) -> u32 {
    let (position, size) = (board.position(), board.position().size());
    let is_unfinished = |&cell: &_| size.neighbours(cell).any(|near| position.get(near) == Seen::Covered);
    let is_number = |&cell: &_| matches!(position.get(cell), Seen::Number(_));
    let numbers = size.cells().filter(is_number).filter(is_unfinished).count() as i32;
    let rating = walk.map_or(NO_SAFE_CELL + PER_NUMBER_RULED_OUT * numbers, |walk| {
        let reductions = count_reductions(walk) as i32;
        let new_groups = walk.lines.iter().flat_map(|line| &line.groups).filter(|group| group.is_new);
        usual_rating(walk.pattern)
            + PER_SPLIT_GROUP * new_groups.filter(|group| is_split(&group.cells, size)).count() as i32
            + PER_REDUCTION * reductions
            + PER_THOUGHT * (count_thoughts(walk) as i32 - reductions - USUAL_THOUGHTS)
            + PER_NUMBER * (numbers - USUAL_NUMBERS)
            - PER_OTHER_WAY * (safe_cells.clamp(1, MOST_WAYS) as i32 - 1)
    });
    rating.unsigned_abs()
}

/// Whether one of the cells lies apart from all the others. Squares lie together only if they share a side.
fn is_split(cells: &[Cell], size: Size) -> bool {
    let lie_together = |one: Cell, other: Cell| match size.neighbourhood().shape.has_square_cells() {
        true => size.distance_squared(one, other) == 1,
        false => one != other && size.touches(one, other),
    };
    cells.len() > 1 && cells.iter().any(|&cell| cells.iter().all(|&other| !lie_together(cell, other)))
}

pub(super) fn count_reductions(walk: &Walk) -> usize {
    walk.lines.iter().filter(|line| matches!(line.claim, Claim::Reduced { .. })).count()
}

/// Counts the lines, apart from those that only spell out another.
pub(super) fn count_thoughts(walk: &Walk) -> usize {
    walk.lines.iter().filter(|line| !line.claim.only_spells_out()).count()
}
