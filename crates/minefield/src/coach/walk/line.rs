//! The lines of a walked proof, as facts that can be drawn and put into words.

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
    /// The groups to outline. No two of them share a cell.
    pub groups: Vec<Group>,
    /// The mines that the line counts, apart from supposed ones. Each is flagged, or proved by an earlier line.
    pub known_mines: Vec<Cell>,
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

/// Covered cells that are outlined together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The cells, which need not touch each other.
    pub cells: Vec<Cell>,
    /// The mines among them.
    pub holds: Holds,
    /// Whether this line brings the group in. Otherwise an earlier line did, and this one builds on it.
    pub is_new: bool,
}

/// What is known about a count of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// There are just so many.
    Exactly(u32),
    /// There are so many or fewer.
    AtMost(u32),
    /// There are so many or more.
    AtLeast(u32),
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
    /// One number says what a new group of its cells holds.
    ///
    /// - Exactly: "This 1 has its mine in the outlined cells."
    /// - At most: "This 1 lets the outlined cells hold 1 mine at most."
    /// - At least: "This 2 has room for only 1 mine elsewhere, so the outlined cells hold at least 1."
    Bounds {
        /// The mines that it still needs.
        needs: u32,
        /// What the group holds.
        holds: Holds,
    },
    /// One number takes what earlier groups hold, and says what a new group of its other cells holds.
    ///
    /// "This 2 gets exactly 1 mine from its other cells, so the new group holds exactly 1."
    Passes {
        /// The mines that it still needs.
        needs: u32,
        /// What all its cells outside the new group hold, by the earlier groups.
        elsewhere: Holds,
        /// What the new group holds.
        holds: Holds,
    },
    /// "The outlined cells give this 1 all that it needs, so its other cells are safe."
    SatisfiedByGroups {
        /// The mines that it still needs.
        needs: u32,
    },
    /// "This 2 needs 2 mines. So its other cell is a mine, and the outlined cells hold exactly 1."
    FilledBeyondGroups {
        /// The mines that it still needs.
        needs: u32,
        /// The most that the groups could hold between them, which they now must.
        outlined: u32,
    },
    /// "Suppose this cell were a mine", or "were safe". It may come within another supposition, as one of two cases.
    Suppose,
    /// "But then this 1 would touch at least 2 mines."
    TooMany {
        /// The fewest mines that it would touch, known ones included.
        least: u32,
    },
    /// "But then this 2 could touch 1 mine at most."
    TooFew {
        /// The most mines that it could touch, known ones included.
        most: u32,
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
    /// Several numbers each bring in one group: "These numbers put 3 mines in the outlined groups."
    GroupsHold {
        /// What the groups hold between them.
        holds: Holds,
    },
    /// "The outlined groups hold all 3 mines, so every other cell is safe." With no group, `left` is 0.
    TotalUsedUp {
        /// The mines that are left.
        left: u32,
    },
    /// "The outlined groups hold only 3 of the 5 mines, so the 2 other cells are mines." There may be no group.
    TotalFills {
        /// The mines that are left.
        left: u32,
        /// The most that the groups can hold between them.
        outlined: u32,
    },
    /// "But then the board would hold too many mines."
    TotalExceeded,
    /// "But then the board would have no room for all its mines."
    TotalUnmet,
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
            safe: Vec::new(),
            mines: Vec::new(),
            supposition: None,
        }
    }
}

impl Holds {
    /// The figure, whatever kind of bound it is.
    pub fn mines(self) -> u32 {
        let (Self::Exactly(mines) | Self::AtMost(mines) | Self::AtLeast(mines)) = self;
        mines
    }
}
