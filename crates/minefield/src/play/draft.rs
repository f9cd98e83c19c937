//! Mines and safe cells that a player supposes, and what the open numbers make of them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use crate::{Cell, Cover, Move, Size};

/// What a player supposes a covered cell to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supposed {
    /// The cell has a mine.
    Mine,
    /// The cell has none.
    Safe,
}

/// A player's suppositions, in steps that can be taken back. It is only ever told what the player sees, so it cannot
/// give a mine away.
///
/// Its text has a word for each step, such as `m3,4` for a mine, `s2,2+s2,3` for two safe cells and `x3,4` for a
/// supposition that was withdrawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    steps: Vec<Vec<Stroke>>,
}

/// One cell of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stroke {
    cell: Cell,
    supposed: Option<Supposed>,
}

const SIGNS: [(Option<Supposed>, char); 3] = [(Some(Supposed::Mine), 'm'), (Some(Supposed::Safe), 's'), (None, 'x')];

/// What the numbers beside a draft make of it. Flags count as mines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DraftCheck {
    /// The numbers that have exactly their mines.
    pub satisfied: Vec<Cell>,
    /// The numbers that have too many mines, or too few cells left for them.
    pub broken: Vec<Cell>,
}

impl Draft {
    /// Reads the text that [`Display`](fmt::Display) writes. It returns `None` for any other, or if a cell is off the board.
    pub fn read(text: &str, size: Size) -> Option<Self> {
        let stroke = |text: &str| {
            let (supposed, place) = SIGNS.iter().find_map(|&(own, sign)| Some((own, text.strip_prefix(sign)?)))?;
            let (column, row) = place.split_once(',')?;
            let cell = Cell::new(column.parse().ok()?, row.parse().ok()?);
            size.contains(cell).then_some(Stroke { cell, supposed })
        };
        let steps = text.split_whitespace().map(|step| step.split('+').map(stroke).collect());
        Some(Self { steps: steps.collect::<Option<_>>()? })
    }

    /// Whether there is no step to take back.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// What is supposed of each cell.
    pub fn cells(&self) -> BTreeMap<Cell, Supposed> {
        let latest: BTreeMap<_, _> = self.steps.iter().flatten().map(|stroke| (stroke.cell, stroke.supposed)).collect();
        latest.into_iter().filter_map(|(cell, supposed)| Some((cell, supposed?))).collect()
    }

    /// Supposes this of a cell, or withdraws it if it is supposed already.
    pub fn toggle(&mut self, cell: Cell, supposed: Supposed) {
        let supposed = (self.cells().get(&cell) != Some(&supposed)).then_some(supposed);
        self.steps.push(vec![Stroke { cell, supposed }]);
    }

    /// Does in the draft what a chord does on the board: if the number has its mines, its other cells are supposed safe.
    pub fn chord(&mut self, cell: Cell, number: u8, size: Size, cover: impl Fn(Cell) -> Cover) {
        let Around { mines, undecided } = Around::of(cell, &self.cells(), size, &cover);
        if mines == usize::from(number) && !undecided.is_empty() {
            self.steps
                .push(undecided.into_iter().map(|cell| Stroke { cell, supposed: Some(Supposed::Safe) }).collect());
        }
    }

    /// Takes the last step back.
    pub fn step_back(&mut self) {
        self.steps.pop();
    }

    /// Withdraws every supposition, in one step that can be taken back.
    pub fn clear(&mut self) {
        let step = Vec::from_iter(self.cells().into_keys().map(|cell| Stroke { cell, supposed: None }));
        self.steps.extend((!step.is_empty()).then_some(step));
    }

    /// Forgets the cells that have been opened or flagged since they were supposed.
    pub fn keep_covered(&mut self, cover: impl Fn(Cell) -> Cover) {
        self.steps.iter_mut().for_each(|step| step.retain(|stroke| cover(stroke.cell).can_open()));
        self.steps.retain(|step| !step.is_empty());
    }

    /// Holds the draft against each number beside it. `number` is `None` for a cell that is not open.
    pub fn check(&self, size: Size, cover: impl Fn(Cell) -> Cover, number: impl Fn(Cell) -> Option<u8>) -> DraftCheck {
        let (cells, mut check) = (self.cells(), DraftCheck::default());
        for cell in BTreeSet::from_iter(cells.keys().flat_map(|&cell| size.neighbours(cell))) {
            let Some(number) = number(cell).map(usize::from) else { continue };
            let Around { mines, undecided } = Around::of(cell, &cells, size, &cover);
            if mines > number || mines + undecided.len() < number {
                check.broken.push(cell);
            } else if mines == number {
                check.satisfied.push(cell);
            }
        }
        check
    }

    /// The moves that flag the supposed mines, and then open the safe cells.
    pub fn moves(&self, cover: impl Fn(Cell) -> Cover) -> Vec<Move> {
        let (mines, safe): (Vec<_>, Vec<_>) = self.cells().into_iter().partition(|&(_, own)| own == Supposed::Mine);
        let flags = mines.into_iter().flat_map(|(cell, _)| Move::to_flag(cell, cover(cell)));
        flags.chain(safe.into_iter().map(|(cell, _)| Move::Open(cell))).collect()
    }
}

/// The neighbours of a number, as the flags and the draft have them.
struct Around {
    mines: usize,
    undecided: Vec<Cell>,
}

impl Around {
    fn of(number: Cell, draft: &BTreeMap<Cell, Supposed>, size: Size, cover: impl Fn(Cell) -> Cover) -> Self {
        let is_mine = |near: &Cell| cover(*near) == Cover::Flag || draft.get(near) == Some(&Supposed::Mine);
        let is_undecided = |near: &Cell| cover(*near).can_open() && !draft.contains_key(near);
        Self {
            mines: size.neighbours(number).filter(is_mine).count(),
            undecided: size.neighbours(number).filter(is_undecided).collect(),
        }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |&Stroke { cell, supposed }: &Stroke| {
            let sign: String = SIGNS.iter().filter(|(own, _)| *own == supposed).map(|(_, sign)| sign).collect();
            format!("{sign}{},{}", cell.column, cell.row)
        };
        let steps = self.steps.iter().map(|step| Vec::from_iter(step.iter().map(word)).join("+"));
        f.write_str(&Vec::from_iter(steps).join(" "))
    }
}
