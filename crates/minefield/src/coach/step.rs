//! One step of a proof, with the facts that are needed to put it into words.

use super::Walk;
use crate::Cell;

/// Some numbers, perhaps with the mine total, and cells that they prove. Every list is sorted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The numbers to look at. None can be dropped.
    pub numbers: Vec<Cell>,
    /// Whether the proof needs the mine total.
    pub total: bool,
    /// The cells proved safe.
    pub safe: Vec<Cell>,
    /// The cells proved to be mines.
    pub mines: Vec<Cell>,
    /// Mines proved earlier that the argument counts: those around its numbers, or all of them if it uses the total.
    ///
    /// The "more mines" and "mines left" of a [`Reason`] come on top of these, and its "cells" never include them.
    pub known_mines: Vec<Cell>,
    /// The reason why the cells are proved.
    pub reason: Reason,
    /// The proof, line by line.
    pub walk: Walk,
}

/// The shape of a step's argument. The model sentences show a step's numbers in blue, unless they name them orange.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// One number, which proves safe cells.
    ///
    /// "This 2 already touches 2 mines, so its other cells are safe."
    Satisfied {
        /// The number that the cell shows, which may be 0.
        number: u8,
    },
    /// One number, which proves mines.
    ///
    /// "This 3 touches only 3 covered cells, so all of them are mines."
    Filled {
        /// The number that the cell shows.
        number: u8,
    },
    /// A count between two groups of numbers. The step's mines are the `needed - allowed` cells that only `needing`
    /// touches, and its safe cells are those that only `limiting` touches. One of the two lists may be empty.
    ///
    /// "Blue needs 3 more mines, and orange allows at most 2 in the cells that they share. So blue's 1 other cell is a
    /// mine, and orange's other cells are safe."
    ///
    /// With no mines: "Blue needs 1 more mine, all in cells that orange touches too. That is all that orange allows, so
    /// its other cells are safe."
    Compared {
        /// The blue numbers. No two of them share a cell.
        needing: Vec<Cell>,
        /// The mines that they still need between them.
        needed: u32,
        /// The orange numbers.
        limiting: Vec<Cell>,
        /// The mines that they still allow between them. It is 0 only in a verdict or for a wrong flag.
        allowed: u32,
        /// The cells that both groups touch.
        shared: Vec<Cell>,
    },
    /// The numbers take every mine that is left, which proves safe cells.
    ///
    /// "Only 3 mines are left, and these numbers, which share no cell, need all 3. So every other cell is safe."
    ///
    /// With no numbers, `left` is 0: "Every mine is found, so all other cells are safe."
    TotalUsedUp {
        /// The mine total minus the known mines.
        left: u32,
    },
    /// The numbers cannot take the mines that are left, which proves `left - allowed` mines.
    ///
    /// "5 mines are left, and these numbers allow at most 3. So the 2 cells that they do not touch are mines."
    ///
    /// With no numbers, `allowed` is 0: "2 mines are left and only 2 cells, so both are mines."
    TotalOverflows {
        /// The mine total minus the known mines.
        left: u32,
        /// The mines that the numbers still allow between them.
        allowed: u32,
    },
    /// A proof by cases that ends at one number. The step has safe cells or mines, never both.
    ///
    /// "If this cell were a mine, then however the blue numbers were met, the orange one would get at most 1 more mine.
    /// It needs 2, so the cell is safe."
    BreaksNumber {
        /// The orange number, which is one of the step's.
        number: Cell,
        /// The mines that it still needs.
        needed: u32,
        /// The mines that it would get if any one of the proved cells were the opposite.
        would_get: Bound,
    },
    /// A proof by cases that ends at the mine total. The step has safe cells or mines, never both.
    ///
    /// "If this cell were a mine, then however these numbers were met, the board would hold at least 5 more mines.
    /// There are 4 left, so the cell is safe."
    BreaksTotal {
        /// The mine total minus the known mines.
        left: u32,
        /// The mines that the board would hold if any one of the proved cells were the opposite.
        would_hold: Bound,
    },
}

/// The way in which a count of mines misses the required count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The count is too high: "at least 3".
    AtLeast(u32),
    /// The count is too low: "at most 1".
    AtMost(u32),
    /// The count can be too high or too low, but is never right.
    NeverExact,
}
