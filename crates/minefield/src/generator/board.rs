//! A board under proof: its mines, and which of its cells logic has decided so far.

use rand::rngs::ChaCha8Rng;

use super::ring::Ring;
use crate::{Cell, Layout, Position, Seen, Size, board::below, job::Meter};

/// Blank squares around the board, so that two steps from any cell need no check.
const MARGIN: usize = 2;

/// Where a square is in a [`Board`].
#[derive(Clone, Copy)]
pub(super) struct Place(usize);

/// When a square needs another look. It does once its ring of hidden mines or safe cells falls below this value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(u16)]
enum Wakes {
    /// It is no clue, or waits among the obvious ones.
    #[default]
    Never = 0,
    /// It waits among the changed clues.
    WhenObvious = 1,
    /// It has told all that it can as it stands.
    WhenChanged = 256,
}

#[derive(Clone, Copy, Default)]
// One machine word, which is quicker to index and to load.
#[repr(align(8))]
pub(super) struct Square {
    pub(super) is_mine: bool,
    /// Open, or known to be a mine.
    pub(super) is_decided: bool,
    wakes: Wakes,
    mines: Ring,
    /// The undecided neighbours, indexed by whether they are mines.
    hidden: [Ring; 2],
}

impl Square {
    /// Whether it is an open number with something left to tell.
    fn is_clue(self) -> bool {
        self.is_decided & !self.is_mine & !self.undecided().is_empty()
    }

    /// Whether it is a clue that needs no other: its undecided neighbours are all safe or all mines.
    fn is_obvious(self) -> bool {
        self.is_clue() & (self.hidden_mines().is_empty() | self.hidden_safe().is_empty())
    }

    /// Whether it is a clue that proves nothing alone.
    pub(super) fn is_stuck(self) -> bool {
        self.wakes != Wakes::Never
    }

    pub(super) fn undecided(self) -> Ring {
        self.hidden_safe() | self.hidden_mines()
    }

    pub(super) fn hidden_safe(self) -> Ring {
        self.hidden[0]
    }

    pub(super) fn hidden_mines(self) -> Ring {
        self.hidden[1]
    }

    pub(super) fn known_mines(self) -> Ring {
        self.mines & !self.hidden_mines()
    }
}

/// Counts of the undecided cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Hidden {
    pub(super) safe: u32,
    pub(super) mines: u32,
}

pub(super) struct Board {
    size: Size,
    stride: usize,
    /// From a square to its neighbour in each direction of a [`Ring`].
    steps: [isize; 8],
    squares: Vec<Square>,
    hidden: Hidden,
    /// Every clue, among open cells that have ceased to be one.
    opened: Vec<Place>,
    /// Clues that prove something alone.
    obvious: Vec<Place>,
    /// Other clues that are new, or whose neighbours have changed.
    changed: Vec<Place>,
}

impl Board {
    /// The board with only `first` open, which must be a safe cell.
    pub(super) async fn new(layout: &Layout, first: Cell, meter: &Meter) -> Self {
        let size = layout.size();
        // The margin after one row is also the margin before the next.
        let stride = usize::from(size.columns()) + MARGIN;
        let down = stride as isize;
        let mut board = Self {
            size,
            stride,
            steps: [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1],
            squares: vec![Square::default(); (usize::from(size.rows()) + 2 * MARGIN) * stride + MARGIN],
            hidden: Hidden { safe: size.area() as u32 - size.mines(), mines: size.mines() },
            opened: Vec::new(),
            obvious: Vec::new(),
            changed: Vec::new(),
        };
        for (row, mined) in (0..).zip(layout.mined().chunks(size.columns().into())) {
            let start = board.place(Cell::new(0, row)).0;
            for (column, &is_mine) in (0..).zip(mined) {
                board.enter(Place(start + usize::from(column)), Ring::on_board(size, Cell::new(column, row)), is_mine);
            }
            meter.spend(row_cost(size)).await;
        }
        board.decide(board.place(first));
        board
    }

    /// Sets up a square, of which only some neighbours may be set up yet.
    fn enter(&mut self, place: Place, on_board: Ring, is_mine: bool) {
        let square = &mut self.squares[place.0];
        square.hidden[0] = on_board & !square.mines;
        if is_mine {
            self.toggle_mine(place);
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn hidden(&self) -> Hidden {
        self.hidden
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.hidden.safe == 0
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        Place((usize::from(cell.row) + MARGIN) * self.stride + usize::from(cell.column) + MARGIN)
    }

    pub(super) fn at(&self, place: Place) -> Square {
        self.squares[place.0]
    }

    /// The place up to two columns right and two rows down.
    pub(super) fn beside(&self, place: Place, right: isize, down: isize) -> Place {
        Place(place.0.wrapping_add_signed(down * self.stride as isize + right))
    }

    pub(super) fn neighbour(&self, place: Place, direction: usize) -> Place {
        Place(place.0.wrapping_add_signed(self.steps[direction]))
    }

    /// Opens a safe cell, or marks a mine as known.
    pub(super) fn decide(&mut self, place: Place) {
        let square = &mut self.squares[place.0];
        if std::mem::replace(&mut square.is_decided, true) {
            return;
        }
        let is_mine = square.is_mine;
        if is_mine {
            self.hidden.mines -= 1;
        } else {
            self.hidden.safe -= 1;
            self.opened.push(place);
            self.notice(place);
        }
        // Few neighbours wake, and a branch for each would be guessed wrong too often.
        let mut woken = Ring::default();
        for direction in 0..8 {
            let neighbour = self.neighbour(place, direction);
            let square = &mut self.squares[neighbour.0];
            let alike = &mut square.hidden[usize::from(is_mine)];
            alike.toggle(7 - direction);
            woken.add_if(direction, u16::from(alike.bits()) < square.wakes as u16);
        }
        woken.directions().for_each(|direction| self.notice(self.neighbour(place, direction)));
    }

    pub(super) fn decide_around(&mut self, place: Place, ring: Ring) {
        ring.directions().for_each(|direction| self.decide(self.neighbour(place, direction)));
    }

    /// Exchanges a mine and a safe cell. The proof so far holds only if both are undecided.
    pub(super) fn exchange(&mut self, one: Place, other: Place) {
        for place in [one, other] {
            self.toggle_mine(place);
            (0..8).for_each(|direction| self.notice(self.neighbour(place, direction)));
        }
    }

    pub(super) fn next_obvious(&mut self) -> Option<Place> {
        // An exchange or another step may have spoilt a clue while it waited.
        std::iter::from_fn(|| self.obvious.pop()).find(|place| self.squares[place.0].is_obvious())
    }

    pub(super) fn next_changed(&mut self) -> Option<Place> {
        let place = std::iter::from_fn(|| self.changed.pop()).find(|place| self.squares[place.0].is_stuck())?;
        self.squares[place.0].wakes = Wakes::WhenChanged;
        Some(place)
    }

    /// A clue at random, if there is one.
    pub(super) async fn any_clue(&mut self, rng: &mut ChaCha8Rng, meter: &Meter) -> Option<Place> {
        while !self.opened.is_empty() {
            let pick = below(rng, self.opened.len());
            if self.at(self.opened[pick]).is_clue() {
                return Some(self.opened[pick]);
            }
            self.opened.swap_remove(pick);
            meter.spend(1).await;
        }
        None
    }

    /// The cells whose squares pass a test, row by row.
    pub(super) async fn cells_where(&self, test: impl Fn(Square) -> bool, meter: &Meter) -> Vec<Cell> {
        let mut cells = Vec::new();
        for row in 0..self.size.rows() {
            cells.extend(row_of(self.size, row).filter(|&cell| test(self.at(self.place(cell)))));
            meter.spend(row_cost(self.size)).await;
        }
        cells
    }

    pub(super) async fn layout(&self, meter: &Meter) -> Layout {
        let mines = self.cells_where(|square| square.is_mine, meter).await;
        Layout::new(self.size, mines).expect("an exchange keeps the number of mines")
    }

    /// What a player would see by now.
    pub(super) async fn position(&self, meter: &Meter) -> Position {
        let mut position = Position::new(self.size);
        for row in 0..self.size.rows() {
            for cell in row_of(self.size, row) {
                let square = self.at(self.place(cell));
                if square.is_decided && !square.is_mine {
                    position.set(cell, Seen::Number(square.mines.count()));
                }
            }
            meter.spend(row_cost(self.size)).await;
        }
        position
    }

    fn toggle_mine(&mut self, place: Place) {
        self.squares[place.0].is_mine ^= true;
        let is_hidden = !self.at(place).is_decided;
        for direction in 0..8 {
            let neighbour = self.neighbour(place, direction);
            let square = &mut self.squares[neighbour.0];
            square.mines.toggle(7 - direction);
            if is_hidden {
                square.hidden.iter_mut().for_each(|ring| ring.toggle(7 - direction));
            }
        }
    }

    /// Puts a clue in line to be looked at.
    fn notice(&mut self, place: Place) {
        let square = &mut self.squares[place.0];
        if !square.is_clue() {
            square.wakes = Wakes::Never;
        } else if square.is_obvious() {
            square.wakes = Wakes::Never;
            self.obvious.push(place);
        } else if std::mem::replace(&mut square.wakes, Wakes::WhenObvious) != Wakes::WhenObvious {
            self.changed.push(place);
        }
    }
}

pub(super) fn row_of(size: Size, row: u16) -> impl Iterator<Item = Cell> {
    (0..size.columns()).map(move |column| Cell::new(column, row))
}

/// The work of a plain pass along one row.
pub(super) fn row_cost(size: Size) -> u64 {
    u64::from(size.columns()).div_ceil(8)
}
