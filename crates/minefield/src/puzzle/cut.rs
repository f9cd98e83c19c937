//! The part of a board that a puzzle is cut from. It begins where a patch does, so its cells keep their polygons.

use crate::{Cell, Level, Neighbourhood, Size};

/// A cut has at least this side, where the board does.
const USUAL_SIDE: u16 = 8;
/// A board of at most this side is never cut.
const UNCUT_SIDE: u16 = 9;
/// A mistake whose proof needs a longer side than this, and than Expert has, makes no puzzle.
const LONGEST_SIDE: u16 = 32;

#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub(super) columns: Span,
    pub(super) rows: Span,
    pub(super) neighbourhood: Neighbourhood,
}

/// Some columns or rows in a run, which may go on across the edge of a board that wraps.
#[derive(Clone, Copy)]
pub(super) struct Span {
    start: u16,
    pub(super) length: u16,
    /// The lines of the whole board.
    side: u16,
}

impl Cut {
    /// The smallest cuts that hold all of the `needed` cells, with the most central one first.
    pub(super) fn all_around(needed: &[Cell], size: Size) -> Vec<Self> {
        let Neighbourhood { shape, wraps } = size.neighbourhood();
        let [across, down] = shape.tiling().period().map(|period| period as u16);
        let columns = spans(needed.iter().map(|cell| cell.column).collect(), size.columns(), across, wraps);
        let rows = spans(needed.iter().map(|cell| cell.row).collect(), size.rows(), down, wraps);
        let cuts =
            columns.iter().flat_map(|&columns| rows.iter().filter_map(move |&rows| Self::new(columns, rows, size)));
        cuts.collect()
    }

    /// The whole board, unless it is too large for a puzzle.
    pub(super) fn whole(size: Size) -> Option<Self> {
        Self::new(Span::whole(size.columns()), Span::whole(size.rows()), size)
    }

    /// A cut wraps only if it is the whole of a board that does.
    fn new(columns: Span, rows: Span, size: Size) -> Option<Self> {
        let Neighbourhood { shape, wraps } = size.neighbourhood();
        let is_whole = columns.length == columns.side && rows.length == rows.side;
        let longest = LONGEST_SIDE.max(Level::Expert.size(size.neighbourhood()).columns());
        let neighbourhood = Neighbourhood { shape, wraps: wraps && is_whole };
        (columns.length.max(rows.length) <= longest).then_some(Self { columns, rows, neighbourhood })
    }

    /// The cells of the whole board that are in the cut.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |row| (0..self.columns.length).map(move |column| self.on_whole_board(Cell::new(column, row)));
        (0..self.rows.length).flat_map(row)
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        self.columns.contains(cell.column) && self.rows.contains(cell.row)
    }

    pub(super) fn on_whole_board(self, cell: Cell) -> Cell {
        let line = |span: Span, line: u16| (span.start + line) % span.side;
        Cell::new(line(self.columns, cell.column), line(self.rows, cell.row))
    }
}

impl Span {
    fn whole(side: u16) -> Self {
        Self { start: 0, length: side, side }
    }

    fn contains(self, line: u16) -> bool {
        (line + self.side - self.start) % self.side < self.length
    }
}

/// The shortest spans of a side that hold all of the `needed` lines, with the most central one first.
fn spans(mut needed: Vec<u16>, side: u16, period: u16, wraps: bool) -> Vec<Span> {
    needed.sort_unstable();
    let (Some(&lowest), Some(&highest)) = (needed.first(), needed.last()) else { return Vec::new() };
    if !wraps && side <= UNCUT_SIDE {
        return vec![Span::whole(side)];
    }
    // On a board that wraps, a run may leave out any gap between needed lines. It is counted a lap on, to stay above 0.
    let lap = if wraps { side } else { 0 };
    let across_edge = needed.array_windows().filter(|_| wraps).map(|&[before, after]| (after, before + side + 1));
    let shortest = across_edge.fold((lowest, highest + 1), |a, b| if b.1 - b.0 < a.1 - a.0 { b } else { a });
    let (first, end) = (shortest.0 + lap, shortest.1 + lap);

    let least = if side <= UNCUT_SIDE { side } else { USUAL_SIDE };
    let of_length = |length: u16| {
        let last_start = if wraps { first } else { first.min(side - length) };
        let starts = (end.saturating_sub(length)..=last_start).filter(|start| start % period == 0);
        let mut starts = Vec::from_iter(starts);
        starts.sort_by_key(|&start| (2 * start + length).abs_diff(first + end));
        Vec::from_iter(starts.into_iter().map(|start| Span { start: start % side, length, side }))
    };
    let found = (least.max(end - first)..=side).map(of_length).find(|spans| !spans.is_empty());
    found.unwrap_or_else(|| vec![Span::whole(side)])
}
