//! The grid between corners that a player has marked.

use std::array;

use minefield::{Meter, Size};

use super::{
    Area, Board, foothold,
    geometry::{Block, Lattice, Ruler},
    refitted, repeats,
    survey::Survey,
};
use crate::{ReadError, pyramid::Pyramid};

/// The fewest pixels on the side of a cell.
const LEAST_PITCH: f32 = 5.0;
/// The most lattices that are read in full.
const MOST_TRIES: usize = 4;

/// What a player has said about where a board is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners {
    /// The rectangle between two opposite corners of the board, which may have been marked in any order.
    pub area: Area,
    /// The numbers of columns and rows, for a board whose cells the reader cannot count.
    pub sides: Option<Sides>,
}

/// How many cells a board has across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    /// The width in cells.
    pub columns: u16,
    /// The height in cells.
    pub rows: u16,
}

pub(crate) async fn between(corners: Corners, pyramid: &Pyramid, meter: &Meter) -> Result<Board, ReadError> {
    if [corners.area.left, corners.area.top, corners.area.right, corners.area.bottom].into_iter().any(f32::is_nan) {
        return Err(ReadError::Corners);
    }
    let area = Area::spanning(array::from_fn(|axis| {
        let span = corners.area.span(axis);
        span.start.min(span.end).max(0.0)..span.start.max(span.end).min(pyramid.extent()[axis])
    }));
    let counts = corners.sides.map(|sides| [sides.columns, sides.rows]);
    let has_room = |axis: usize| {
        let (span, count) = (area.span(axis), counts.map_or(2, |counts| counts[axis]));
        (1..=Size::MAX_SIDE).contains(&count) && span.end - span.start >= LEAST_PITCH * f32::from(count)
    };
    if !(0..2).all(has_room) {
        return Err(ReadError::Corners);
    }

    let mut boards = Vec::new();
    for repeat in repeats::find(pyramid, area, meter).await {
        if boards.len() < MOST_TRIES
            && let Some(foothold) = foothold::find(&repeat, pyramid, meter).await
        {
            let block = Block(array::from_fn(|axis| {
                let border = |position| foothold.survey.lattice.0[axis].cells_to(position).round() as i32;
                border(area.span(axis).start)..border(area.span(axis).end)
            }));
            let has_count = |axis: usize| counts.is_none_or(|counts| block.0[axis].len() == counts[axis].into());
            if (0..2).all(|axis| !block.0[axis].is_empty() && has_count(axis)) {
                boards.extend(Board::of(&block, refitted(&block, foothold.survey).await).await);
            }
        }
    }
    if let Some(counts) = counts {
        let lattice = Lattice(array::from_fn(|axis| {
            let span = area.span(axis);
            Ruler { origin: span.start, pitch: (span.end - span.start) / f32::from(counts[axis]) }
        }));
        let block = Block(counts.map(|count| 0..count.into()));
        boards.extend(Board::of(&block, Survey::new(lattice, pyramid, meter)).await);
    }
    boards.into_iter().max_by(|a, b| a.worth().total_cmp(&b.worth())).ok_or(ReadError::NoBoard)
}
