//! One puzzle on the board: what it asks for, and what an answer comes to.

use minefield::{
    Cell, Millis, Seen,
    coach::Pattern,
    puzzle::{Answer, Puzzle, PuzzleTopic},
};

use crate::app::Msg;

pub(super) struct PosedPuzzle {
    pub puzzle: Puzzle,
    pub task: Task,
    pub shown_at: Millis,
    pub outcome: Option<AnswerResult>,
    /// The player has taken a hint, so the answer is not rated and scores nothing in a rush.
    pub had_hint: bool,
    /// The cells that the player chose.
    pub chosen: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    OpenSafeCell,
    /// There may be no safe cell, and then the answer is to say so.
    OpenSafeCellIfAny,
    FlagMine,
    TakeFiftyFifty,
    TakeSafestGuess,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AnswerResult {
    Solved,
    /// The right guess hit a mine, which still solves the puzzle.
    Unlucky,
    /// The cell was safe, but nothing proved it.
    Lucky,
    HitMine,
    UnprovedFlag,
    OverlookedSafeCell,
    WorseGuess,
}

impl Task {
    pub(super) fn of_lesson(topic: PuzzleTopic) -> Self {
        match topic {
            PuzzleTopic::Pattern(Pattern::Filled) => Self::FlagMine,
            PuzzleTopic::FiftyFifty => Self::TakeFiftyFifty,
            PuzzleTopic::SafestGuess => Self::TakeSafestGuess,
            _ => Self::OpenSafeCell,
        }
    }

    pub(super) fn request(self) -> Msg {
        match self {
            Self::OpenSafeCell => Msg::TaskOpenSafe,
            Self::OpenSafeCellIfAny => Msg::TaskOpenSafeIfAny,
            Self::FlagMine => Msg::TaskFlagMine,
            Self::TakeFiftyFifty => Msg::TaskFiftyFifty,
            Self::TakeSafestGuess => Msg::TaskSafestGuess,
        }
    }
}

impl AnswerResult {
    pub(super) fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::Unlucky)
    }
}

impl PosedPuzzle {
    /// Returns `None` for a flag that only helps the player to think.
    pub(super) fn judge(&self, answer: &Answer) -> Option<AnswerResult> {
        let puzzle = &self.puzzle;
        let has_mine = answer.cells().iter().any(|&cell| puzzle.board.layout().is_mine(cell));
        Some(match (answer, self.task) {
            (Answer::Flagged(cell), _) if puzzle.board.position().get(*cell) == Seen::Flag => return None,
            (Answer::Flagged(_), Task::FlagMine) if answer.is_among(&puzzle.mines) => AnswerResult::Solved,
            (Answer::Flagged(_), Task::FlagMine) => AnswerResult::UnprovedFlag,
            (Answer::Flagged(_), _) => return None,
            _ if answer.is_among(&puzzle.good_guesses) && has_mine => AnswerResult::Unlucky,
            _ if answer.is_among(&puzzle.good_guesses) || answer.is_among(&puzzle.safe) => AnswerResult::Solved,
            (_, Task::TakeFiftyFifty | Task::TakeSafestGuess) => AnswerResult::WorseGuess,
            _ if has_mine => AnswerResult::HitMine,
            _ => AnswerResult::Lucky,
        })
    }

    /// Whether the answer is a good move, but not the kind that the task asks for.
    pub(super) fn is_other_good_move(&self, answer: &Answer) -> bool {
        self.task == Task::FlagMine
            && matches!(answer, Answer::Opened(cells) if cells.iter().all(|cell| self.puzzle.safe.contains(cell)))
    }

    /// What "I must guess" comes to.
    pub(super) fn judge_guessing(&self) -> AnswerResult {
        if self.puzzle.safe.is_empty() { AnswerResult::Solved } else { AnswerResult::OverlookedSafeCell }
    }
}
