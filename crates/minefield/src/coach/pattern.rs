//! The names that players give to arguments.

use super::{Claim, Holds, Line, argument::Argument, knowledge::Knowledge};
use crate::Cell;

/// The name of an argument. A number counts as what it still needs besides the known mines, and a shape may lie any way
/// round.
///
/// 1-2-1, 1-2-2-1 and the corner are named only on plain squares. The other names hold in every neighbourhood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Pattern {
    /// One number has all its mines.
    Satisfied,
    /// One number has only as many cells as it needs.
    Filled,
    /// Two numbers need the same, and the cells of one all lie among the other's.
    OneOne,
    /// One number needs more than another, by as many mines as it has cells of its own.
    OneTwo,
    /// 1, 2 and 1 stand in a row along a straight wall of covered cells.
    OneTwoOne,
    /// 1, 2, 2 and 1 stand in a row along a straight wall of covered cells.
    OneTwoTwoOne,
    /// 1-3-1 or 2-2-2 stands round an outer corner.
    Corner,
    /// Three or more numbers are weighed against each other.
    Group,
    /// What a group of cells holds is handed along several numbers.
    Chain,
    /// The argument needs the mine total.
    Count,
    /// The argument supposes a cell, or goes through the layouts.
    Cases,
}

impl Pattern {
    /// Every pattern, from the simplest to the hardest.
    pub const ALL: &'static [Self] = &[
        Self::Satisfied,
        Self::Filled,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Corner,
        Self::Group,
        Self::Chain,
        Self::Count,
        Self::Cases,
    ];

    /// The pattern that has this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|pattern| pattern.id() == id)
    }

    /// The name that scripts see, such as `1-2-1`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Satisfied => "satisfied",
            Self::Filled => "filled",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Corner => "corner",
            Self::Group => "group",
            Self::Chain => "chain",
            Self::Count => "count",
            Self::Cases => "cases",
        }
    }
}

/// Names an argument that is no part of a [`Wall`], from its clues and the lines that walk it.
pub(super) fn name(argument: &Argument, lines: &[Line], knowledge: &Knowledge<'_>) -> Pattern {
    let claims = || lines.iter().map(|line| line.claim);
    if argument.clues.total {
        return Pattern::Count;
    }
    if claims().any(|claim| matches!(claim, Claim::Suppose | Claim::LayoutsAgree)) {
        return Pattern::Cases;
    }
    // Only a line with groups weighs one number against another.
    let compared = super::step::sorted(
        lines.iter().filter(|line| !line.groups.is_empty()).flat_map(|line| line.numbers.iter().copied()),
    );
    let is_handed_on = claims().any(|claim| matches!(claim, Claim::Passes { given: Some(_), .. }));
    let is_exact =
        lines.iter().flat_map(|line| &line.groups).filter_map(|group| group.fact.holds()).all(Holds::is_exact);
    match compared[..] {
        [] if claims().next_back() == Some(Claim::Satisfied) => Pattern::Satisfied,
        [] => Pattern::Filled,
        [_, _] if claims().any(|claim| matches!(claim, Claim::FilledBeyondGroups { .. })) => Pattern::OneTwo,
        [_, _] => Pattern::OneOne,
        [a, b, c] if knowledge.size().is_plain() && is_corner([a, b, c], argument, knowledge) => Pattern::Corner,
        _ if is_handed_on && (is_exact || argument.is_by_cases) => Pattern::Chain,
        _ => Pattern::Group,
    }
}

/// Whether three numbers form an L of 1-3-1 or 2-2-2, and the argument decides the cell beyond its bend.
fn is_corner([a, b, c]: [Cell; 3], argument: &Argument, knowledge: &Knowledge<'_>) -> bool {
    [[a, b, c], [b, c, a], [c, a, b]].into_iter().any(|row @ [one, bend, other]| {
        let (Some(from_one), Some(from_other)) =
            (PatternOffset::between(one, bend), PatternOffset::between(other, bend))
        else {
            return false;
        };
        let Some(corner) = from_one.apply(bend).and_then(|beyond| from_other.apply(beyond)) else { return false };
        match row.map(|number| knowledge.still_needed(number)) {
            [1, 3, 1] => argument.mines.contains(&corner),
            [2, 2, 2] => argument.safe.contains(&corner),
            _ => false,
        }
    })
}

/// A 1-2-1 or a 1-2-2-1.
pub(super) struct Wall {
    pub(super) pattern: Pattern,
    /// The numbers, in their row.
    pub(super) numbers: Vec<Cell>,
}

impl Wall {
    /// Finds the whole shape of which an argument from a 1 and a 2 is the beginning.
    pub(super) fn around(argument: &Argument, knowledge: &Knowledge<'_>) -> Option<Self> {
        let &[first, second] = &argument.clues.numbers[..] else { return None };
        let (one, two) = match [first, second].map(|number| knowledge.still_needed(number)) {
            [1, 2] if argument.only_counts(2) => (first, second),
            [2, 1] if argument.only_counts(2) => (second, first),
            _ => return None,
        };
        let along = PatternOffset::between(one, two).filter(|_| knowledge.size().is_plain())?;
        let is_number = |cell: &Cell| knowledge.size().contains(*cell) && knowledge.number(*cell).is_some();
        let row = std::iter::successors(Some(one), |&cell| along.apply(cell)).take_while(is_number);
        let mut numbers: Vec<Cell> = row.take(4).collect();
        let (pattern, length) = match numbers.iter().map(|&cell| knowledge.still_needed(cell)).collect::<Vec<_>>()[..] {
            [1, 2, 1, ..] => (Pattern::OneTwoOne, 3),
            [1, 2, 2, 1] => (Pattern::OneTwoTwoOne, 4),
            _ => return None,
        };
        numbers.truncate(length);
        let faces = |side: PatternOffset, number: Cell| {
            side.apply(number).is_some_and(|facing| {
                let is_in_wall =
                    |cell: Cell| if side.right == 0 { cell.row == facing.row } else { cell.column == facing.column };
                knowledge.unknown_around(number).any(|cell| cell == facing)
                    && knowledge.unknown_around(number).all(is_in_wall)
            })
        };
        let stands = along.sides().into_iter().any(|side| numbers.iter().all(|&number| faces(side, number)));
        stands.then_some(Self { pattern, numbers })
    }
}

/// One move along a row or a column.
#[derive(Clone, Copy)]
struct PatternOffset {
    right: i16,
    down: i16,
}

impl PatternOffset {
    /// The move from one cell to another, if they share a side.
    fn between(from: Cell, to: Cell) -> Option<Self> {
        let (right, down) = (to.column as i16 - from.column as i16, to.row as i16 - from.row as i16);
        (right.abs() + down.abs() == 1).then_some(Self { right, down })
    }

    fn apply(self, cell: Cell) -> Option<Cell> {
        Some(Cell::new(cell.column.checked_add_signed(self.right)?, cell.row.checked_add_signed(self.down)?))
    }

    /// The two moves at right angles to this one.
    fn sides(self) -> [Self; 2] {
        [Self { right: self.down, down: self.right }, Self { right: -self.down, down: -self.right }]
    }
}
