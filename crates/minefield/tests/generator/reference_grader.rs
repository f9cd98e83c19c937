//! A slow reference grader, which follows the definitions directly and uses only what a player sees.

use std::collections::BTreeSet;

use minefield::*;

type Cells = BTreeSet<Cell>;

/// A set of cells, and the number of mines among them.
struct Clue {
    cells: Cells,
    mines: usize,
}

#[derive(Default)]
struct Proof {
    safe: Cells,
    mines: Cells,
}

pub fn grade(layout: &Layout, first: Cell) -> Option<Grade> {
    Some(difficulty(layout, first)?.grade)
}

pub fn difficulty(layout: &Layout, first: Cell) -> Option<Difficulty> {
    let size = layout.size();
    let (mut position, mut known_mines) = (VisibleBoard::new(size), Cells::new());
    let mut proof = Proof { safe: [first].into(), mines: Cells::new() };
    let (mut grade, mut hard_steps) = (Grade::Single, 0);
    loop {
        for &cell in &proof.safe {
            assert!(!layout.is_mine(cell));
            position.set(cell, Seen::Number(size.neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8));
        }
        known_mines.extend(proof.mines);
        if size.cells().filter(|&cell| position.get(cell) == Seen::Covered).count() == size.mines() as usize {
            return Some(Difficulty { grade, hard_steps });
        }
        let (needed, next) = [Grade::Single, Grade::Pair, Grade::Deep]
            .into_iter()
            .map(|logic| (logic, prove(logic, &position, &known_mines)))
            .find(|(_, proof)| !proof.safe.is_empty() || !proof.mines.is_empty())?;
        hard_steps += u32::from(needed == Grade::Deep);
        (grade, proof) = (grade.max(needed), next);
    }
}

fn prove(logic: Grade, position: &VisibleBoard, known_mines: &Cells) -> Proof {
    let clues = clues(position, known_mines);
    let mut proof = Proof::default();
    match logic {
        Grade::Single => clues.iter().for_each(|clue| proof.add(clue, clue)),
        Grade::Pair => {
            for a in &clues {
                clues.iter().filter(|b| !a.cells.is_disjoint(&b.cells)).for_each(|b| proof.add(a, b));
            }
        }
        Grade::Deep => {
            let analysis = solver::analyse(position).finish().unwrap();
            proof.safe.extend(analysis.safe());
            proof.mines.extend(analysis.mines().iter().filter(|mine| !known_mines.contains(mine)));
        }
    }
    proof
}

fn clues(position: &VisibleBoard, known_mines: &Cells) -> Vec<Clue> {
    let size = position.size();
    let clue = |cell| {
        let Seen::Number(number) = position.get(cell) else { return None };
        let covered = size.neighbours(cell).filter(|&near| position.get(near) == Seen::Covered);
        let (mines, cells): (Cells, Cells) = covered.partition(|near| known_mines.contains(near));
        (!cells.is_empty()).then(|| Clue { cells, mines: usize::from(number) - mines.len() })
    };
    size.cells().filter_map(clue).collect()
}

impl Proof {
    /// Adds the cells of `a` that are safe or mines however many mines it shares with `b`.
    fn add(&mut self, a: &Clue, b: &Clue) {
        let (shared, own) = (&a.cells & &b.cells, &a.cells - &b.cells);
        let least = a.mines.saturating_sub(own.len()).max(b.mines.saturating_sub(b.cells.len() - shared.len()));
        let most = shared.len().min(a.mines).min(b.mines);
        for (cells, least, most) in [(shared, least, most), (own, a.mines - most, a.mines - least)] {
            if most == 0 {
                self.safe.extend(cells);
            } else if least == cells.len() {
                self.mines.extend(cells);
            }
        }
    }
}
