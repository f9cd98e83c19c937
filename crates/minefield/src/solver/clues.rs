//! What is known of every cell, kept settled under all that single numbers prove.

use std::ops::{Range, RangeInclusive};

use super::Contradiction;
use crate::{Cell, Position, Seen, Size, job::Meter};

/// The most neighbours that a cell has, which bounds the lists that are kept without allocation.
pub(super) const MAX_NEIGHBOURS: usize = 8;

/// A cell's index on the board with a rim around it, which gives every cell eight neighbours.
pub(super) type Spot = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Unknown,
    /// Covered, and proved safe.
    Safe,
    Mine,
    Number(u8),
    Rim,
}

#[derive(Clone, Copy, Debug)]
struct Square {
    fact: Fact,
    /// A bit for each direction in which the neighbour is unknown.
    unknown_around: u8,
    /// Proved mines.
    mines_around: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Clues {
    size: Size,
    /// To the neighbours, row by row, so that direction `7 - d` is opposite to `d`.
    offsets: [i32; 8],
    squares: Vec<Square>,
    /// Numbers whose surroundings have changed since they were looked at.
    unsettled: Vec<Spot>,
    /// Covered cells that are proved safe and have not been handed out.
    proved_safe: Vec<Spot>,
    unknown_cells: usize,
    proved_mines: usize,
}

impl Clues {
    /// The position, settled.
    pub(super) async fn read(position: &Position, meter: &Meter) -> Result<Self, Contradiction> {
        let size = position.size();
        let stride = i32::from(size.columns()) + 2;
        let rim = Square { fact: Fact::Rim, unknown_around: 0, mines_around: 0 };
        let mut clues = Self {
            size,
            offsets: [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1],
            squares: vec![rim; stride as usize * (usize::from(size.rows()) + 2)],
            unsettled: Vec::new(),
            proved_safe: Vec::new(),
            unknown_cells: 0,
            proved_mines: 0,
        };
        for row in 0..size.rows() {
            for cell in (0..size.columns()).map(|column| Cell::new(column, row)) {
                clues.enter(clues.spot(cell), position.get(cell));
            }
            meter.spend(size.columns().into()).await;
        }
        let is_too_great = |&&spot: &&Spot| clues.need(spot) > clues.unknown_count(spot) as i32;
        if let Some(&spot) = clues.unsettled.iter().find(is_too_great) {
            return Err(Contradiction::Number(clues.cell(spot)));
        }
        clues.settle(meter).await?;
        Ok(clues)
    }

    fn enter(&mut self, spot: Spot, seen: Seen) {
        if let Seen::Number(number) = seen {
            self.squares[spot as usize].fact = Fact::Number(number);
            self.unsettled.push(spot);
        } else {
            self.squares[spot as usize].fact = Fact::Unknown;
            self.unknown_cells += 1;
            for (direction, near) in self.neighbours(spot).into_iter().enumerate() {
                self.squares[near as usize].unknown_around |= 0x80 >> direction;
            }
        }
    }

    /// Decides an unknown cell. [`Clues::settle`] draws the consequences.
    pub(super) fn learn(&mut self, spot: Spot, fact: Fact) {
        let is_mine = fact == Fact::Mine;
        self.squares[spot as usize].fact = fact;
        self.unknown_cells -= 1;
        self.proved_mines += usize::from(is_mine);
        if fact == Fact::Safe {
            self.proved_safe.push(spot);
        }
        for (direction, near) in self.neighbours(spot).into_iter().enumerate() {
            let square = &mut self.squares[near as usize];
            square.unknown_around &= !(0x80 >> direction);
            square.mines_around += u8::from(is_mine);
            if let Fact::Number(_) = square.fact {
                self.unsettled.push(near);
            }
        }
    }

    /// Enters the number that an unknown or a safe cell shows. [`Clues::settle`] draws the consequences.
    pub(super) fn open(&mut self, spot: Spot, number: u8) {
        match self.fact(spot) {
            Fact::Unknown => self.learn(spot, Fact::Number(number)),
            _ => self.squares[spot as usize].fact = Fact::Number(number),
        }
        self.unsettled.push(spot);
    }

    /// Hands out each cell that is proved safe, once.
    pub(super) fn take_safe(&mut self) -> Option<Spot> {
        self.proved_safe.pop()
    }

    pub(super) fn safe_count(&self) -> usize {
        self.proved_safe.len()
    }

    /// Decides every cell that a single number proves, until none proves more.
    pub(super) async fn settle(&mut self, meter: &Meter) -> Result<(), Contradiction> {
        while !self.unsettled.is_empty() {
            let mut looked_at = 0;
            while looked_at < 1000
                && let Some(number) = self.unsettled.pop()
            {
                self.apply(number)?;
                looked_at += 1;
            }
            meter.spend(looked_at).await;
        }
        if self.proved_mines > self.size.mines() as usize || self.mines_left() > self.unknown_cells {
            return Err(Contradiction::Total);
        }
        Ok(())
    }

    fn apply(&mut self, number: Spot) -> Result<(), Contradiction> {
        let room = self.unknown_count(number) as i32;
        let fact = match self.need(number) {
            0 => Fact::Safe,
            need if need == room => Fact::Mine,
            need if (0..room).contains(&need) => return Ok(()),
            _ => return Err(Contradiction::Conflict(self.cell(number))),
        };
        self.unknown_around(number).for_each(|spot| self.learn(spot, fact));
        Ok(())
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        (u32::from(cell.row) + 1) * self.stride() + u32::from(cell.column) + 1
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot % self.stride() - 1) as u16, (spot / self.stride() - 1) as u16)
    }

    fn stride(&self) -> u32 {
        u32::from(self.size.columns()) + 2
    }

    /// Row by row, the rim included.
    pub(super) fn spots(&self) -> Range<Spot> {
        0..self.squares.len() as Spot
    }

    pub(super) fn fact(&self, spot: Spot) -> Fact {
        self.squares[spot as usize].fact
    }

    pub(super) fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        self.offsets.map(|offset| spot.wrapping_add_signed(offset))
    }

    pub(super) fn are_neighbours(&self, one: Spot, other: Spot) -> bool {
        let distance = one.abs_diff(other);
        distance == 1 || distance.abs_diff(self.stride()) <= 1
    }

    /// The unknown neighbours, row by row.
    pub(super) fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        let (mut directions, offsets) = (self.squares[spot as usize].unknown_around, self.offsets);
        std::iter::from_fn(move || {
            let offset = offsets.get(directions.trailing_zeros() as usize)?;
            directions &= directions - 1;
            Some(spot.wrapping_add_signed(*offset))
        })
    }

    pub(super) fn unknown_count(&self, spot: Spot) -> usize {
        self.squares[spot as usize].unknown_around.count_ones() as usize
    }

    /// Whether this is a number that still has unknown neighbours.
    pub(super) fn is_clue(&self, spot: Spot) -> bool {
        let square = self.squares[spot as usize];
        square.unknown_around != 0 && matches!(square.fact, Fact::Number(_))
    }

    /// The mines that a number has yet to find.
    pub(super) fn need(&self, number: Spot) -> i32 {
        let square = self.squares[number as usize];
        let Fact::Number(shown) = square.fact else { unreachable!("only a number needs mines") };
        i32::from(shown) - i32::from(square.mines_around)
    }

    /// The numbers that a covered cell might show, judging by its neighbours alone.
    pub(super) fn numbers_for(&self, spot: Spot) -> RangeInclusive<u8> {
        let least = self.squares[spot as usize].mines_around;
        least..=least + self.unknown_count(spot) as u8
    }

    pub(super) fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    /// The mines among the unknown cells.
    pub(super) fn mines_left(&self) -> usize {
        self.size.mines() as usize - self.proved_mines
    }
}
