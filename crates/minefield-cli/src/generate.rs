//! `minefield generate`: ordinary and no-guess boards.

use std::fmt;

use clap::{Args, ValueEnum};
use minefield::{Cell, FirstClick, Grade, Layout, Size, generator};
use serde::Serialize;

use crate::{
    failure::Failure,
    options::{BoardOptions, Series, Threads},
    output::{Coordinates, Output},
    parallel, progress,
};

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// The first cell, as column and row counted from 0 [default: the middle]
    #[arg(long, value_name = "X,Y", value_parser = parse_start, allow_hyphen_values = true)]
    start: Option<Start>,
    /// Only boards that logic clears; the first click always opens an area
    #[arg(long)]
    no_guess: bool,
    /// Only no-guess boards that need exactly this logic
    #[arg(long)]
    grade: Option<GradeName>,
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let size = options.board.size()?;
    let middle = Cell::new(size.columns() / 2, size.rows() / 2);
    let request = Request {
        size,
        first: options.start.map_or(Ok(middle), |start| start.on(size))?,
        kind: match options.grade {
            None if !options.no_guess => BoardKind::Ordinary(options.board.first_click()),
            grade => BoardKind::NoGuess(grade.map(Grade::from)),
        },
    };
    let seed = options.series.first_seed();

    let bar = progress::bar(options.series.count);
    let make = |number| request.board(seed.wrapping_add(number));
    parallel::map_in_order(options.series.count, options.threads.count(), make, |board| {
        let board = board.map_err(|cause| Failure::Refused(format!("{size}: {cause}")))?;
        bar.inc(1);
        Ok(bar.suspend(|| output.print(&board))?)
    })
}

/// The value of `--start`. Its fields are wider than a [`Cell`]'s, because a start off the board is bad input and not
/// bad usage.
#[derive(Clone, Copy)]
struct Start {
    column: i64,
    row: i64,
}

fn parse_start(text: &str) -> Result<Start, &'static str> {
    let start = |(x, y): (&str, &str)| Some(Start { column: x.trim().parse().ok()?, row: y.trim().parse().ok()? });
    text.split_once(',').and_then(start).ok_or("a cell is a column and a row, such as 3,4")
}

impl Start {
    fn on(self, size: Size) -> Result<Cell, Failure> {
        let Self { column, row } = self;
        match (column.try_into(), row.try_into()) {
            (Ok(column), Ok(row)) if size.contains(Cell::new(column, row)) => Ok(Cell::new(column, row)),
            _ => Err(Failure::Refused(format!(
                "--start {column},{row}: this board's cells run from 0,0 to {},{}",
                size.columns() - 1,
                size.rows() - 1
            ))),
        }
    }
}

#[derive(Clone, Copy, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
enum GradeName {
    /// One number at a time
    Single,
    /// Two numbers at a time
    Pair,
    /// More numbers, or the mine total
    Deep,
}

impl From<GradeName> for Grade {
    fn from(name: GradeName) -> Self {
        match name {
            GradeName::Single => Self::Single,
            GradeName::Pair => Self::Pair,
            GradeName::Deep => Self::Deep,
        }
    }
}

impl From<Grade> for GradeName {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Single => Self::Single,
            Grade::Pair => Self::Pair,
            Grade::Deep => Self::Deep,
        }
    }
}

struct Request {
    size: Size,
    first: Cell,
    kind: BoardKind,
}

enum BoardKind {
    Ordinary(FirstClick),
    NoGuess(Option<Grade>),
}

impl Request {
    fn board(&self, seed: u64) -> Result<Board, generator::Error> {
        let (layout, grade) = match self.kind {
            BoardKind::Ordinary(first_click) => (Layout::deal(self.size, first_click, self.first, seed), None),
            BoardKind::NoGuess(grade) => {
                let found = generator::no_guess(self.size, self.first, grade, seed).finish()?;
                (found.layout, Some(found.grade.into()))
            }
        };
        let symbol = |column, row| if layout.is_mine(Cell::new(column, row)) { '*' } else { '.' };
        let row = |row| (0..self.size.columns()).map(|column| symbol(column, row)).collect();
        let rows = (0..self.size.rows()).map(row).collect();
        Ok(Board { rows, start: self.first.into(), seed, bbbv: layout.bbbv(), grade })
    }
}

#[derive(Serialize)]
struct Board {
    rows: Vec<String>,
    start: Coordinates,
    seed: u64,
    bbbv: u32,
    grade: Option<GradeName>,
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seed {}, start {}, 3BV {}", self.seed, self.start, self.bbbv)?;
        if let Some(grade) = self.grade.and_then(|grade| grade.to_possible_value()) {
            write!(f, ", grade {}", grade.get_name())?;
        }
        writeln!(f, "\n{}", self.rows.join("\n"))
    }
}
