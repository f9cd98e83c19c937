//! Turns a game's provable losses and needless guesses into puzzles, each cut down to the cells that matter.

use super::{PuzzleBoard, board::Square, cut::Cut, solution::analyse};
use crate::{
    Cell, Game, Grid, Job, Layout, Phase, PlainGrid, Rules, Seen, VisibleBoard,
    coach::{self, Step, Verdict},
    job::Meter,
    replay::{MarkKind, Replay},
};

/// The most mistakes that are taken from one game. They are its last ones, so a loss is always among them.
const MOST_FROM_A_GAME: usize = 20;

/// Makes a board of each move that opened a provable mine or was a needless guess, in the order of play.
///
/// Many players begin with a few blind clicks. So the guesses before the first other move are left out, unless one hit
/// a mine beside a number.
///
/// A cut board is a game of its own: the numbers along its edge count only the mines within it.
pub fn mistakes(replay: &Replay) -> Job<Vec<PuzzleBoard>> {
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

impl Mistake<'_> {
    /// Takes the smallest cut in which the proof holds: around its last step, around all of its lines, or none at all.
    async fn board(&self, meter: &Meter) -> Option<PuzzleBoard> {
        let size = self.before.size();
        let all_lines: Vec<Cell> = self.step.walk.lines.iter().flat_map(|line| line.numbers.clone()).collect();
        for numbers in [Some(&self.step.numbers), Some(&all_lines), None] {
            if let Some(cut) = numbers.map_or_else(|| Cut::whole(size), |numbers| self.cut_around(numbers))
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
        Cut::all_around(&needed, size).into_iter().min_by_key(|cut| self.numbers_cut_through(cut))
    }

    /// Counts the numbers that have covered cells on both sides of the cut's edge.
    fn numbers_cut_through(&self, cut: &Cut) -> usize {
        let is_open = |cell: Cell| matches!(self.before.get(cell), Seen::Number(_));
        let has_covered = |number: Cell, is_inside: bool| {
            self.before.size().neighbours(number).any(|near| !is_open(near) && cut.contains(near) == is_inside)
        };
        cut.cells().filter(|&cell| is_open(cell) && has_covered(cell, true) && has_covered(cell, false)).count()
    }

    /// Returns `None` if the cut no longer proves what the player missed.
    async fn board_in(&self, cut: &Cut, meter: &Meter) -> Option<PuzzleBoard> {
        let (columns, rows) = (cut.columns.length, cut.rows.length);
        let bare = PuzzleBoard::on(cut.neighbourhood, columns, rows, |cell| match cut.on_whole_board(cell) {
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
        PuzzleBoard::on(cut.neighbourhood, columns, rows, square).filter(|_| still_holds)
    }
}
