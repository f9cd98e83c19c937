//! Turns a game's provable losses and needless guesses into puzzles, each cut down to the cells that matter.

use std::ops::Range;

use super::{PuzzleBoard, board::Square, solution::analyse};
use crate::{
    Cell, Game, Grid, Job, Layout, Phase, PlainGrid, Rules, Seen, VisibleBoard,
    coach::{self, Step, Verdict},
    job::Meter,
    replay::{MarkKind, Replay},
};

/// The most mistakes that are taken from one game. They are its last ones, so a loss is always among them.
const MOST_FROM_A_GAME: usize = 20;
/// A cut has at least this side, where the board does.
const USUAL_SIDE: u16 = 8;
/// A board of at most this side is never cut.
const UNCUT_SIDE: u16 = 9;
/// A mistake whose proof needs a longer side than this makes no puzzle.
const LONGEST_SIDE: u16 = 32;

/// Makes a board of each move that opened a provable mine or was a needless guess, in the order of play.
///
/// Many players begin with a few blind clicks. So the guesses before the first other move are left out, unless one hit
/// a mine beside a number.
///
/// A cut board is a game of its own: the numbers along its edge count only the mines within it. A [`PuzzleBoard`] has
/// plain squares, so a game in another neighbourhood gives none.
pub fn mistakes(replay: &Replay) -> Job<Vec<PuzzleBoard>> {
    if !replay.layout.size().is_plain() {
        return Job::new(|_| async { Vec::new() });
    }
    let (review, replay) = (replay.review(), replay.clone());
    Job::new(|meter| async move {
        let mut marks = meter.run(review).await;
        marks.retain(|mark| mark.kind != MarkKind::WrongFlag);
        let size = replay.layout.size();
        let (mut game, mut grid) = (Game::new(size, Rules::RANKED), PlainGrid::new(size));
        let (mut boards, mut played, mut moves) = (Vec::new(), 0, 0);
        let mut needless: Vec<_> =
            marks.iter().enumerate().filter(|(_, mark)| mark.kind == MarkKind::NeedlessGuess).collect();
        for (guesses_before, mark) in needless.split_off(needless.len().saturating_sub(MOST_FROM_A_GAME)) {
            for entry in &replay.log[std::mem::replace(&mut played, mark.entry)..mark.entry] {
                let changes = game.apply(entry.clone(), &mut grid).len();
                moves += usize::from(changes > 0 && game.phase() == Phase::Playing);
                meter.spend(2 + changes as u64).await;
            }
            let before = VisibleBoard::of(size, &grid);
            let is_number = |cell| matches!(before.get(cell), Seen::Number(_));
            let is_misread = |&cell: &Cell| grid.is_mine(cell) && size.neighbours(cell).any(is_number);
            if moves <= guesses_before + 1 && !mark.cells.iter().any(is_misread) {
                continue;
            }
            let (step, wanted_mine) = match meter.run(coach::verdict(&before, &mark.cells)).await {
                Ok(Verdict::Provable { mine, step }) => (step, Some(mine)),
                Ok(Verdict::Needless { step, .. }) => (step, None),
                _ => continue,
            };
            // The mines may have moved since, so they are taken from the grid.
            let Some(layout) = &Layout::of(size, &grid) else { continue };
            let fatal = mark.cells.iter().find(|&&cell| layout.is_mine(cell));
            let guess = fatal.or(mark.cells.first()).copied().filter(|_| wanted_mine.is_none());
            boards.extend(Mistake { layout, before, step, wanted_mine, guess }.board(&meter).await);
        }
        boards
    })
}

struct Mistake<'a> {
    layout: &'a Layout,
    before: VisibleBoard,
    /// The proof that the player missed.
    step: Step,
    wanted_mine: Option<Cell>,
    guess: Option<Cell>,
}

#[derive(Clone)]
struct Cut {
    columns: Range<u16>,
    rows: Range<u16>,
}

impl Mistake<'_> {
    /// Takes the smallest cut in which the proof holds: around its last step, around all of its lines, or none at all.
    async fn board(&self, meter: &Meter) -> Option<PuzzleBoard> {
        let size = self.before.size();
        let all_lines: Vec<Cell> = self.step.walk.lines.iter().flat_map(|line| line.numbers.clone()).collect();
        let corners = [Cell::new(0, 0), Cell::new(size.columns() - 1, size.rows() - 1)];
        for numbers in [&self.step.numbers[..], &all_lines, &corners] {
            if let Some(cut) = self.cut_around(numbers)
                && let Some(board) = self.board_in(&cut, meter).await
            {
                return Some(board);
            }
        }
        None
    }

    /// Of the cuts that hold the numbers, the guess and their neighbours, it takes the one whose edge changes the fewest numbers.
    fn cut_around(&self, numbers: &[Cell]) -> Option<Cut> {
        let size = self.before.size();
        let needed: Vec<Cell> = numbers.iter().chain(&self.guess).flat_map(|&cell| size.block(cell)).collect();
        let columns = spans(needed.iter().map(|cell| cell.column), size.columns())?;
        let rows = spans(needed.iter().map(|cell| cell.row), size.rows())?;
        let cuts = columns
            .iter()
            .flat_map(|columns| rows.iter().map(|rows| Cut { columns: columns.clone(), rows: rows.clone() }));
        cuts.min_by_key(|cut| self.numbers_cut_through(cut))
    }

    /// Counts the numbers that have covered cells on both sides of the cut's edge.
    fn numbers_cut_through(&self, cut: &Cut) -> usize {
        let is_open = |cell: Cell| matches!(self.before.get(cell), Seen::Number(_));
        let has_covered = |number: Cell, is_inside: bool| {
            self.before.size().neighbours(number).any(|near| !is_open(near) && cut.contains(near) == is_inside)
        };
        let cells = cut.rows.clone().flat_map(|row| cut.columns.clone().map(move |column| Cell::new(column, row)));
        cells.filter(|&cell| is_open(cell) && has_covered(cell, true) && has_covered(cell, false)).count()
    }

    /// Returns `None` if the cut no longer proves what the player missed.
    async fn board_in(&self, cut: &Cut, meter: &Meter) -> Option<PuzzleBoard> {
        let (columns, rows) = (cut.columns.len() as u16, cut.rows.len() as u16);
        let bare = PuzzleBoard::new(columns, rows, |cell| match cut.on_whole_board(cell) {
            cell if self.wanted_mine == Some(cell) => Square::WantedMine,
            cell if self.guess == Some(cell) && self.layout.is_mine(cell) => Square::GuessedMine,
            cell if self.guess == Some(cell) => Square::GuessedSafe,
            cell if self.layout.is_mine(cell) => Square::CoveredMine,
            cell if matches!(self.before.get(cell), Seen::Number(_)) => Square::Open,
            _ => Square::CoveredSafe,
        })?;
        let analysis = analyse(&bare, meter).await;
        let still_holds = match self.wanted_mine {
            Some(_) => bare.wanted_mine().is_some_and(|mine| analysis.mines().contains(&mine)),
            None => analysis.safe().iter().any(|&cell| self.step.safe.contains(&cut.on_whole_board(cell))),
        };
        // If a mine is to be found, every other provable one gets a flag. Otherwise the player's provable flags stay.
        let has_flag = |cell: Cell| {
            analysis.mines().contains(&cell)
                && (self.wanted_mine.is_some() || self.before.get(cut.on_whole_board(cell)) == Seen::Flag)
        };
        let square = |cell| match bare.square(cell) {
            Square::CoveredMine if has_flag(cell) => Square::FlaggedMine,
            square => square,
        };
        PuzzleBoard::new(columns, rows, square).filter(|_| still_holds)
    }
}

impl Cut {
    fn contains(&self, cell: Cell) -> bool {
        self.columns.contains(&cell.column) && self.rows.contains(&cell.row)
    }

    fn on_whole_board(&self, cell: Cell) -> Cell {
        Cell::new(self.columns.start + cell.column, self.rows.start + cell.row)
    }
}

/// The shortest ranges of a side that hold all of the `needed` lines, with the most central one first.
fn spans(needed: impl Iterator<Item = u16> + Clone, side: u16) -> Option<Vec<Range<u16>>> {
    let (first, end) = (needed.clone().min()?, needed.max()? + 1);
    let length = if side <= UNCUT_SIDE { side } else { USUAL_SIDE.max(end - first) };
    let mut starts: Vec<u16> = (end.saturating_sub(length)..=first.min(side - length)).collect();
    starts.sort_by_key(|&start| (2 * start + length).abs_diff(first + end));
    (length <= LONGEST_SIDE).then(|| starts.into_iter().map(|start| start..start + length).collect())
}
