//! The lines of a walked proof, as facts that can be drawn and put into words.

use std::collections::BTreeMap;

use super::{Group, GroupLetter, Holds};
use crate::{Cell, coach::Pattern};

/// A proof as a player reads it, one line after another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The name of the main argument.
    pub pattern: Pattern,
    /// The lines. There is at least one.
    pub lines: Vec<Line>,
    /// How many of the first lines only prove the unflagged mines that the main argument counts.
    pub premises: usize,
}

/// One short claim, and the picture that goes with it. Every list of cells is sorted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// What the line says.
    pub claim: Claim,
    /// The numbers to ring. A claim that says "this 2" has exactly one.
    pub numbers: Vec<Cell>,
    /// The groups that it speaks of, in the order of their letters. No two of them share a cell.
    pub groups: Vec<Group>,
    /// The mines that the line counts, apart from supposed ones. Each is flagged, or proved by an earlier line.
    pub known_mines: Vec<Cell>,
    /// The covered cells round its numbers that earlier lines have proved safe, and that it therefore leaves out.
    pub known_safe: Vec<Cell>,
    /// The cells that the line finds to be safe. They are proved, unless there is a supposition.
    pub safe: Vec<Cell>,
    /// The cells that the line finds to be mines. They are proved, unless there is a supposition.
    pub mines: Vec<Cell>,
    /// What is supposed at this line, if anything is.
    pub supposition: Option<Supposition>,
}

/// The cells that are supposed, with all that has followed from them up to and including a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Supposition {
    /// The cells that would be safe.
    pub safe: Vec<Cell>,
    /// The cells that would be mines.
    pub mines: Vec<Cell>,
}

/// The kind of a line, with the figures that its sentence quotes. Each kind has a model sentence.
///
/// `needs` is always the ringed number less the mines around it that are known or supposed, and `left` is the mine
/// total less all such mines. A number's "cells" are its covered neighbours that are still undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// "This 3 already touches 2 mines, so it acts as a 1."
    Reduced {
        /// The mines that it touches.
        has: u32,
        /// The mines that it still needs.
        needs: u32,
    },
    /// "This 2 has all its mines, so its other cells are safe."
    Satisfied,
    /// "This 3 needs 2 more mines and has only 2 cells left, so they are mines."
    Filled {
        /// The mines that it still needs.
        needs: u32,
    },
    /// One number by itself says what a group of its cells holds.
    ///
    /// - Exactly: "This 1 touches two covered cells. Call them A. They hold its one mine."
    /// - At most: "This 1 touches the two cells marked A. It needs only 1 mine, so A holds at most 1."
    Bounds {
        /// The mines that it still needs.
        needs: u32,
        /// What the group holds. It is never a lower bound, which takes [`Claim::Divides`] and [`Claim::Passes`].
        holds: Holds,
    },
    /// "This 3 needs 3 mines from A, the two cells marked B, and one other cell." [`Claim::Passes`] follows.
    Divides {
        /// The mines that it still needs.
        needs: u32,
        /// How many of its cells lie in no group.
        others: u32,
    },
    /// "A holds at most 1 mine, and the other cell at most 1. That leaves at least 1 for B."
    Passes {
        /// The mines that the number still needs.
        needs: u32,
        /// What the given groups hold between them, if there are any.
        given: Option<Holds>,
        /// How many of the number's cells lie in no group. They matter only to a lower bound.
        others: u32,
        /// What the remaining group holds.
        holds: Holds,
    },
    /// "This 2 needs 2 mines. It touches all of A, which holds at most 1." The next line says what comes of that.
    Weighs {
        /// The mines that it still needs.
        needs: u32,
        /// What the groups hold between them.
        given: Holds,
    },
    /// "A gives this 1 all that it needs, so its other cells are safe."
    SatisfiedByGroups {
        /// The mines that it still needs.
        needs: u32,
    },
    /// "This 2 needs 1 mine outside A, and has only one cell there. So that cell is a mine."
    FilledBeyondGroups {
        /// The mines that it still needs.
        needs: u32,
        /// The most that the groups can hold between them.
        in_groups: u32,
    },
    /// "This 2 still needs 1 mine, and only A can hold it. So A holds exactly 1."
    ///
    /// It turns upper bounds into exact counts. If the line has no number, it is the mine total that does so.
    GroupsFull {
        /// The mines that the number or the total still needs, which is the most that the groups can hold.
        needs: u32,
        /// What each of the groups holds whose count the line finds.
        each: u32,
    },
    /// "A cannot hold more, or this 1 would have too many. So A holds exactly 1."
    ///
    /// It turns lower bounds into exact counts. If the line has no number, it is the mine total that does so.
    GroupsCapped {
        /// What each of the groups holds whose count the line finds.
        each: u32,
    },
    /// "Suppose this cell were a mine", or "were safe". It may come within another supposition, as one of two cases.
    Suppose,
    /// "But then this 1 would touch at least 2 mines."
    TooMany {
        /// The fewest mines that it would touch, known ones included.
        least: u32,
    },
    /// "But then this 2 needs 2 mines outside A, and has only one cell there." There may be no group.
    TooFew {
        /// The fewest mines that it would need outside the groups.
        needs: u32,
        /// The cells that it has there.
        cells: u32,
    },
    /// "So this cell is safe", or "is a mine". It ends the latest supposition.
    Refuted,
    /// "The same argument holds for these cells." They touch the same numbers as the cell of the line before.
    Likewise,
    /// "3 mines are left."
    MinesLeft {
        /// The mines that are left.
        left: u32,
    },
    /// "Together, A and B hold exactly 3 mines."
    GroupsHold {
        /// What the groups hold between them.
        holds: Holds,
    },
    /// "A and B hold all 3 mines that are left, so every other cell is safe." With no group, `left` is 0.
    TotalUsedUp {
        /// The mines that are left.
        left: u32,
    },
    /// "That leaves 2 mines for the two cells outside A and B. So both are mines." There may be no group.
    TotalFills {
        /// The mines that are left.
        left: u32,
        /// The most that the groups can hold between them.
        in_groups: u32,
    },
    /// "But then A and B hold more mines than are left." There may be no group.
    TotalExceeded,
    /// "But then 3 mines must lie outside A and B, and the board has only two cells there." There may be no group.
    TotalUnmet {
        /// The fewest mines that would lie outside the groups.
        needs: u32,
        /// The undecided cells there.
        cells: u32,
    },
    /// "There is no short proof. Only 3 layouts fit these numbers." That many [`Claim::Layout`] lines follow.
    NoShortWalk {
        /// The number of layouts, or `None` if there are too many to show.
        layouts: Option<u32>,
        /// Whether the layouts must fit the mine total too.
        uses_total: bool,
    },
    /// "This is layout 2." The line's supposition is the layout of the cells around the numbers.
    Layout {
        /// Its place among the layouts, from 1.
        ordinal: u32,
    },
    /// "In every layout that fits, these cells are safe", or "are mines".
    LayoutsAgree,
}

impl Walk {
    /// Makes a walk of the lines, and gives their groups letters in the order in which they come up.
    pub(crate) fn new(pattern: Pattern, mut lines: Vec<Line>, premises: usize) -> Self {
        let mut letters = BTreeMap::new();
        for line in &mut lines {
            for group in &mut line.groups {
                let unused = GroupLetter(letters.len());
                group.letter = *letters.entry(group.cells.clone()).or_insert(unused);
                group.is_new = group.letter == unused;
            }
            line.groups.sort_by_key(|group| group.letter);
        }
        Self { pattern, lines, premises }
    }

    /// Every cell that the walk proves safe. It may prove more than its step does.
    pub fn safe(&self) -> Vec<Cell> {
        self.proved(|line| &line.safe)
    }

    /// Every mine that the walk proves, its premises included.
    pub fn mines(&self) -> Vec<Cell> {
        self.proved(|line| &line.mines)
    }

    /// Whether the main argument is walked, and not merely shown to hold in every layout.
    pub fn is_short(&self) -> bool {
        !self.lines.last().is_some_and(|line| line.claim == Claim::LayoutsAgree)
    }

    fn proved(&self, cells_of: impl Fn(&Line) -> &Vec<Cell>) -> Vec<Cell> {
        let unconditional = self.lines.iter().filter(|line| line.supposition.is_none());
        crate::coach::step::sorted(unconditional.flat_map(cells_of).copied())
    }
}

impl Line {
    /// A line with an empty picture.
    pub(super) fn new(claim: Claim) -> Self {
        Self {
            claim,
            numbers: Vec::new(),
            groups: Vec::new(),
            known_mines: Vec::new(),
            known_safe: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            supposition: None,
        }
    }
}

impl Claim {
    /// Whether such a line only spells out a part of the line before or after it, and so makes a proof no harder.
    pub(crate) fn only_spells_out(self) -> bool {
        matches!(self, Self::Divides { .. } | Self::Weighs { .. } | Self::GroupsFull { .. } | Self::GroupsCapped { .. })
    }
}
