//! Finds what a position proves by trying every layout of the cells beside its numbers. It shares no code with the solver.

use minefield::{Cell, Seen, VisibleBoard};

/// For each covered cell, row by row, the share of the fitting layouts that have a mine there.
pub fn risks(position: &VisibleBoard) -> Vec<(Cell, f64)> {
    let touched = cells_beside(position, &numbers(position));
    let untouched = covered(position).len() - touched.len();
    let (mut total, mut on_touched, mut on_untouched) = (0.0, vec![0.0; touched.len()], 0.0);
    each_layout(position, &numbers(position), &touched, &mut Vec::new(), &mut |layout| {
        let placed = layout.iter().filter(|&&is_mine| is_mine).count();
        let Some(rest) = (position.size().mines() as usize).checked_sub(placed).filter(|&rest| rest <= untouched)
        else {
            return;
        };
        let ways: f64 = (0..rest).map(|taken| (untouched - taken) as f64 / (taken + 1) as f64).product();
        total += ways;
        on_untouched += ways * (rest as f64 / untouched.max(1) as f64);
        layout.iter().zip(&mut on_touched).filter(|(is_mine, _)| **is_mine).for_each(|(_, sum)| *sum += ways);
    });
    let risk =
        |cell| touched.iter().position(|&own| own == cell).map_or(on_untouched, |place| on_touched[place]) / total;
    covered(position).into_iter().map(|cell| (cell, risk(cell))).collect()
}

pub fn cells_with_risk(position: &VisibleBoard, wanted: f64) -> Vec<Cell> {
    risks(position).into_iter().filter(|&(_, risk)| risk == wanted).map(|(cell, _)| cell).collect()
}

/// The unflagged cells that these numbers decide without the mine total, taking the flags for mines: safe ones, then mines.
pub fn proved_by(position: &VisibleBoard, numbers: &[Cell]) -> [Vec<Cell>; 2] {
    let cells = cells_beside(position, numbers);
    let mut can_be = vec![[false; 2]; cells.len()];
    each_layout(position, numbers, &cells, &mut Vec::new(), &mut |layout| {
        if cells.iter().zip(layout).all(|(&cell, &is_mine)| is_mine || position.get(cell) != Seen::Flag) {
            can_be.iter_mut().zip(layout).for_each(|(can_be, &is_mine)| can_be[usize::from(is_mine)] = true);
        }
    });
    let never = |content: usize| {
        let unflagged = cells.iter().zip(&can_be).filter(|&(&cell, _)| position.get(cell) == Seen::Covered);
        unflagged.filter(|(_, can_be)| !can_be[content]).map(|(&cell, _)| cell).collect()
    };
    [never(1), never(0)]
}

/// The numbers that touch a covered cell.
pub fn numbers(position: &VisibleBoard) -> Vec<Cell> {
    let is_number = |&cell: &Cell| matches!(position.get(cell), Seen::Number(_));
    position.size().cells().filter(is_number).filter(|&cell| !cells_beside(position, &[cell]).is_empty()).collect()
}

fn covered(position: &VisibleBoard) -> Vec<Cell> {
    position.size().cells().filter(|&cell| !matches!(position.get(cell), Seen::Number(_))).collect()
}

fn cells_beside(position: &VisibleBoard, numbers: &[Cell]) -> Vec<Cell> {
    covered(position).into_iter().filter(|cell| numbers.iter().any(|&number| cell.touches(number))).collect()
}

fn each_layout(
    position: &VisibleBoard,
    numbers: &[Cell],
    cells: &[Cell],
    layout: &mut Vec<bool>,
    visit: &mut impl FnMut(&[bool]),
) {
    let Some(&next) = cells.get(layout.len()) else { return visit(layout) };
    for is_mine in [false, true] {
        layout.push(is_mine);
        let can_be_met = |&number: &Cell| {
            let mines = cells.iter().zip(&*layout).filter(|&(cell, &is_mine)| is_mine && cell.touches(number)).count();
            let undecided = cells[layout.len()..].iter().filter(|cell| cell.touches(number)).count();
            (mines..=mines + undecided).any(|count| position.get(number) == Seen::Number(count as u8))
        };
        if numbers.iter().filter(|number| number.touches(next)).all(can_be_met) {
            each_layout(position, numbers, cells, layout, visit);
        }
        layout.pop();
    }
}
