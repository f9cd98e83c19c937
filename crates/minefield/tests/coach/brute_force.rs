//! Finds what clues prove by trying every layout. A set of cells is a bit mask, so a board has at most 64 cells.

use minefield::{Cell, Seen, VisibleBoard};

/// The cells that are the same in every layout, without the known mines.
pub struct Proved {
    pub safe: u64,
    pub mines: u64,
}

pub fn mask(position: &VisibleBoard, cells: &[Cell]) -> u64 {
    cells.iter().fold(0, |mask, &cell| mask | 1 << position.size().index(cell))
}

pub fn covered(position: &VisibleBoard) -> u64 {
    let cells = position.size().cells().filter(|&cell| !matches!(position.get(cell), Seen::Number(_)));
    mask(position, &cells.collect::<Vec<_>>())
}

pub fn around(position: &VisibleBoard, numbers: &[Cell]) -> u64 {
    let cells = numbers.iter().flat_map(|&number| position.size().neighbours(number));
    mask(position, &cells.collect::<Vec<_>>()) & covered(position)
}

/// The numbers that touch a covered cell.
pub fn frontier(position: &VisibleBoard) -> Vec<Cell> {
    let numbers = position.size().cells().filter(|&cell| matches!(position.get(cell), Seen::Number(_)));
    numbers.filter(|&number| around(position, &[number]) != 0).collect()
}

pub fn shown(position: &VisibleBoard, number: Cell) -> u32 {
    let Seen::Number(shown) = position.get(number) else { panic!("{number:?} is covered") };
    shown.into()
}

/// The layouts of the cells in `scope` that have the known mines and satisfy the numbers.
pub fn layouts(position: &VisibleBoard, numbers: &[Cell], scope: u64, known: u64) -> Vec<u64> {
    let counts: Vec<_> = numbers.iter().map(|&number| (around(position, &[number]), shown(position, number))).collect();
    let free = scope & !known;
    let subsets = std::iter::successors(Some(free), |&subset| (subset != 0).then(|| (subset - 1) & free));
    let fits = |layout: &u64| counts.iter().all(|&(cells, mines)| (layout & cells).count_ones() == mines);
    subsets.map(|subset| subset | known).filter(fits).collect()
}

pub fn prove(position: &VisibleBoard, numbers: &[Cell], total: bool, known: u64) -> Proved {
    let scope = if total { covered(position) } else { around(position, numbers) };
    let all = Proved { safe: scope & !known, mines: scope & !known };
    layouts(position, numbers, scope, known)
        .into_iter()
        .filter(|layout| !total || layout.count_ones() == position.size().mines())
        .fold(all, |proved, layout| Proved { safe: proved.safe & !layout, mines: proved.mines & layout })
}
