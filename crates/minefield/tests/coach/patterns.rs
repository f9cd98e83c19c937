//! The name of each pattern, any way round.

use minefield::{
    Cell, Seen, Size, VisibleBoard,
    coach::{self, Claim, Hint, Walk},
};

use crate::{harness::position, reader::check_walk};

/// The position turned and mirrored in all eight ways.
fn orientations(position: &VisibleBoard) -> impl Iterator<Item = VisibleBoard> {
    let size = position.size();
    (0..8).map(move |way| {
        let (columns, rows) = if way & 4 == 0 { (size.columns(), size.rows()) } else { (size.rows(), size.columns()) };
        let mut turned = VisibleBoard::new(Size::new(columns.into(), rows.into(), size.mines()).unwrap());
        for cell in size.cells() {
            let column = if way & 1 == 0 { cell.column } else { size.columns() - 1 - cell.column };
            let row = if way & 2 == 0 { cell.row } else { size.rows() - 1 - cell.row };
            turned.set(if way & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }, position.get(cell));
        }
        turned
    })
}

/// Checks the name of the hint in every orientation, and returns the walk as drawn.
#[track_caller]
fn check(picture: &str, id: &str) -> Walk {
    let walk_of = |position: VisibleBoard| {
        let Some(Hint::Step(step)) = coach::hint(&position).finish().unwrap() else { panic!("no step in {picture}") };
        let flags: Vec<Cell> = position.size().cells().filter(|&cell| position.get(cell) == Seen::Flag).collect();
        check_walk(&position, &step, &flags);
        step.walk
    };
    let mut walks: Vec<Walk> = orientations(&position(picture)).map(walk_of).collect();
    assert_eq!(walks.iter().map(|walk| walk.pattern.id()).collect::<Vec<_>>(), [id; 8], "{picture}");
    walks.swap_remove(0)
}

fn columns(cells: Vec<Cell>) -> Vec<u16> {
    cells.into_iter().map(|cell| cell.column).collect()
}

#[test]
fn one_number_is_satisfied_or_filled() {
    check("5x1x2 1H1HH", "filled");
    check("5x1x2 1F1HH", "satisfied");
}

#[test]
fn two_numbers_are_named_by_their_needs() {
    assert_eq!(check("4x3x3 HHHH HHHH 11HH", "1-1").lines.len(), 3);
    assert_eq!(check("6x5x8 HHHHHH HH411H HH201H HH421H HHHHHH", "1-2").lines.len(), 5);
}

#[test]
fn a_wall_is_walked_as_a_whole() {
    let walk = check("3x2x2 HHH 121", "1-2-1");
    assert_eq!((columns(walk.mines()), columns(walk.safe())), (vec![0, 2], vec![1]));
    let walk = check("4x2x2 HHHH 1221", "1-2-2-1");
    assert_eq!((columns(walk.mines()), columns(walk.safe())), (vec![1, 2], vec![0, 3]));
}

#[test]
fn a_pattern_is_found_behind_flags_and_the_reduction_is_said() {
    let walk = check("3x4x5 HHH 353 FFF 232", "1-2-1");
    assert_eq!(walk.lines[0].claim, Claim::Reduced { has: 2, needs: 1 });
    check("4x4x6 HHHH 3553 FFFF 2332", "1-2-2-1");
}

#[test]
fn an_outer_corner_is_named() {
    assert_eq!(check("6x5x8 HHHHHH HH213H HH101H HH223H HHHHHH", "corner").lines.len(), 7);
    assert_eq!(check("6x5x8 HHHHHH H2112H H2002H H3222H HHHHHH", "corner").lines.len(), 11);
    let behind_flags = check("6x5x8 HF3F10 HF3110 H31000 H22221 HHHHHH", "corner");
    assert!(behind_flags.lines.iter().any(|line| line.claim == Claim::Reduced { has: 1, needs: 2 }));
}

#[test]
fn several_numbers_make_a_group_or_a_chain() {
    check("6x5x8 HHH1HH H21122 H2001F H43221 HFFF10", "group");
    check("6x2x3 1HHHHH 1H21HH", "chain");
}

#[test]
fn the_total_makes_a_count_and_a_supposition_makes_cases() {
    let claims: Vec<Claim> = check("8x1x2 H1HHH1HH", "count").lines.iter().map(|line| line.claim).collect();
    let group = Claim::Bounds { needs: 1, holds: coach::Holds::Exactly(1) };
    let sum = Claim::GroupsHold { holds: coach::Holds::Exactly(2) };
    assert_eq!(claims, [Claim::MinesLeft { left: 2 }, group, group, sum, Claim::TotalUsedUp { left: 2 }]);
    check("6x5x8 HHHHHH HH111H HH101H HH111H HHHHHH", "cases");
}
