//! Drafts, on a board whose top row is covered and whose bottom row shows 1, 2, 1.

use minefield::{Supposed::*, *};

fn size() -> Size {
    "3x2x2".parse().unwrap()
}

fn cover(cell: Cell) -> Cover {
    if cell.row == 1 { Cover::Open } else { Cover::Blank }
}

/// The columns of the numbers that are satisfied, and of those that are broken.
fn check(draft: &Draft, cover: impl Fn(Cell) -> Cover) -> [Vec<u16>; 2] {
    let check = draft.check(size(), cover, |cell| (cell.row == 1).then(|| [1, 2, 1][usize::from(cell.column)]));
    [check.satisfied, check.broken].map(|cells| cells.iter().map(|cell| cell.column).collect())
}

fn top(column: u16) -> Cell {
    Cell::new(column, 0)
}

#[test]
fn each_number_tells_whether_the_draft_satisfies_or_breaks_it() {
    let mut draft = Draft::default();
    draft.toggle(top(1), Mine);
    assert_eq!(check(&draft, cover), [vec![0, 2], vec![]]);
    draft.chord(Cell::new(0, 1), 1, size(), cover);
    draft.chord(Cell::new(2, 1), 1, size(), cover);
    assert_eq!(check(&draft, cover), [vec![0, 2], vec![1]]);
    draft.step_back();
    draft.toggle(top(0), Mine);
    assert_eq!(check(&draft, cover), [vec![1, 2], vec![0]]);
}

#[test]
fn a_flag_counts_as_a_mine() {
    let draft = Draft::read("m2,0", size()).unwrap();
    assert_eq!(check(&draft, |cell| if cell == top(0) { Cover::Flag } else { cover(cell) }), [vec![1, 2], vec![]]);
}

#[test]
fn clearing_can_be_taken_back_and_the_text_keeps_every_step() {
    let mut draft = Draft::read("s1,0 m0,0", size()).unwrap();
    draft.clear();
    assert!(draft.cells().is_empty());
    let mut draft = Draft::read(&draft.to_string(), size()).unwrap();
    draft.step_back();
    assert_eq!(draft.moves(cover), [Move::Mark(top(0)), Move::Open(top(1))]);
    draft.keep_covered(|cell| if cell == top(1) { Cover::Open } else { cover(cell) });
    assert_eq!(draft.to_string(), "m0,0");
    assert!(["m3,0", "q0,0", "m0", "m0,0+", "m-1,0"].iter().all(|text| Draft::read(text, size()).is_none()));
}
