//! The board of a puzzle: a game that has been played up to some point.

use std::fmt;

use super::turn::Turn;
use crate::{Cell, Entry, Event, Game, Layout, Move, Neighbourhood, Phase, PlainGrid, Rules, Seen, Size, VisibleBoard};

/// What a cell of a puzzle holds and shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Square {
    Open,
    CoveredSafe,
    CoveredMine,
    FlaggedMine,
    /// The covered mine that the player is to find.
    WantedMine,
    /// The covered cell that the player opened on a guess.
    GuessedSafe,
    GuessedMine,
}

const SIGNS: [(Square, char); 7] = [
    (Square::Open, '_'),
    (Square::CoveredSafe, '.'),
    (Square::CoveredMine, '*'),
    (Square::FlaggedMine, 'F'),
    (Square::WantedMine, '!'),
    (Square::GuessedSafe, '?'),
    (Square::GuessedMine, '#'),
];

/// An unfinished game, whose flags are all on mines.
///
/// Its text has a word for each row, with `_` for an open cell, `.` for a covered safe one, `*` for a covered mine, `F`
/// for a flagged one and `!` for the mine that is to be found. A cell that the player guessed is `?` if safe, and else `#`.
/// Any neighbourhood but plain squares comes first, as a word such as `hexagons:wrap`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleBoard {
    layout: Layout,
    position: VisibleBoard,
    wanted_mine: Option<Cell>,
    guess: Option<Cell>,
}

impl PuzzleBoard {
    /// Does the same as [`PuzzleBoard::on`] for plain squares.
    pub(super) fn new(columns: u16, rows: u16, square: impl Fn(Cell) -> Square) -> Option<Self> {
        Self::on(Neighbourhood::PLAIN, columns, rows, square)
    }

    /// Returns `None` unless some safe cell is open and some other is covered. An open 0 opens its neighbours.
    pub(super) fn on(
        neighbourhood: Neighbourhood,
        columns: u16,
        rows: u16,
        square: impl Fn(Cell) -> Square,
    ) -> Option<Self> {
        let shape = Size::new(columns.into(), rows.into(), 0).ok()?;
        let having = |wanted: Square| shape.cells().filter(|&cell| square(cell) == wanted).collect::<Vec<_>>();
        let (flags, wanted) = (having(Square::FlaggedMine), having(Square::WantedMine));
        let mines = [&having(Square::CoveredMine)[..], &flags, &wanted, &having(Square::GuessedMine)].concat();
        let size =
            Size::new(columns.into(), rows.into(), mines.len() as u32).ok()?.with_neighbourhood(neighbourhood).ok()?;
        let layout = Layout::new(size, mines).ok()?;

        let (mut game, mut grid) = (Game::new(size, Rules::RANKED), PlainGrid::new(size));
        for entry in opening_entries(&layout, &having(Square::Open), &flags) {
            game.apply(entry, &mut grid);
        }
        let guess = shape.cells().find(|&cell| matches!(square(cell), Square::GuessedSafe | Square::GuessedMine));
        let board =
            Self { guess, layout, position: VisibleBoard::of(size, &grid), wanted_mine: wanted.first().copied() };
        (game.phase() == Phase::Playing).then_some(board)
    }

    /// Reads the text that [`Display`](fmt::Display) writes. It returns `None` for any other.
    pub fn read(text: &str) -> Option<Self> {
        let square = |sign: char| SIGNS.iter().find(|&&(_, own)| own == sign).map(|&(square, _)| square);
        let named = text.split_whitespace().next()?.parse::<Neighbourhood>().ok();
        let rows: Vec<Vec<Square>> = text
            .split_whitespace()
            .skip(named.is_some().into())
            .map(|row| row.chars().map(square).collect())
            .collect::<Option<_>>()?;
        let columns = rows.first().map(Vec::len).filter(|&columns| rows.iter().all(|row| row.len() == columns))?;
        let at = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.column)];
        Self::on(named.unwrap_or(Neighbourhood::PLAIN), columns.try_into().ok()?, rows.len().try_into().ok()?, at)
    }

    /// Where the mines are.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What the player sees.
    pub fn position(&self) -> &VisibleBoard {
        &self.position
    }

    /// The mine to be found, on a board that was lost by opening it although it could be proved.
    pub fn wanted_mine(&self) -> Option<Cell> {
        self.wanted_mine
    }

    /// The cell that the player opened on a needless guess, if the board was cut from such a game.
    pub fn guess(&self) -> Option<Cell> {
        self.guess
    }

    /// The board as releases that kept no guess stored it.
    pub fn without_guess(&self) -> Self {
        Self { guess: None, ..self.clone() }
    }

    /// The entries that bring a new game of this size to the position.
    pub fn entries(&self) -> Vec<Entry> {
        let cells = |square| self.layout.size().cells().filter(|&cell| self.square(cell) == square).collect::<Vec<_>>();
        opening_entries(&self.layout, &cells(Square::Open), &cells(Square::FlaggedMine))
    }

    /// The board in another of its orientations. Every eighth `turn`, from 0 on, leaves it as it is.
    ///
    /// Squares have eight. Other shapes have only those in which the cells keep their neighbours, which may be just one.
    pub fn turned(&self, turn: usize) -> Self {
        let size = self.layout.size();
        let turns = Vec::from_iter((0..Turn::COUNT).filter_map(|number| Turn::of(size, number)));
        let turn = turns[turn % Turn::COUNT % turns.len()];
        let square = |cell| self.square(turn.source(cell));
        let turned = Self::on(size.neighbourhood(), turn.size.columns(), turn.size.rows(), square);
        turned.expect("turning a board leaves its game unfinished")
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        match self.position.get(cell) {
            Seen::Number(_) => Square::Open,
            Seen::Flag => Square::FlaggedMine,
            Seen::Covered if self.wanted_mine == Some(cell) => Square::WantedMine,
            Seen::Covered if self.guess == Some(cell) && self.layout.is_mine(cell) => Square::GuessedMine,
            Seen::Covered if self.guess == Some(cell) => Square::GuessedSafe,
            Seen::Covered if self.layout.is_mine(cell) => Square::CoveredMine,
            Seen::Covered => Square::CoveredSafe,
        }
    }

    /// The covered cells that have no flag.
    pub(super) fn unflagged(&self) -> impl Iterator<Item = Cell> {
        self.layout.size().cells().filter(|&cell| self.position.get(cell) == Seen::Covered)
    }
}

impl fmt::Display for PuzzleBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.layout.size().is_plain() {
            write!(f, "{} ", self.layout.size().neighbourhood())?;
        }
        self.layout.size().cells().try_for_each(|cell| {
            let gap = if cell.column == 0 && cell.row > 0 { " " } else { "" };
            write!(f, "{gap}{}", SIGNS[self.square(cell) as usize].1)
        })
    }
}

fn opening_entries(layout: &Layout, open: &[Cell], flags: &[Cell]) -> Vec<Entry> {
    let first = open.first().map(|&cell| Event::Move(Move::Open(cell)));
    let moves = open.iter().copied().map(Move::Open).chain(flags.iter().copied().map(Move::Mark)).collect();
    let events = first.into_iter().chain([Event::MinesLaid(layout.clone()), Event::Moves(moves)]);
    events.map(|event| Entry::new(0, event)).collect()
}
