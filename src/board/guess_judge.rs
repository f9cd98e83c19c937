//! In a game with fair or strict guesses, rules on each move before it is played.

use bevy::prelude::*;
use minefield::{
    Cell, Grid, Layout, Size, VisibleBoard,
    coach::{self, Fairness, MoveKind, Ruling},
    solver::Contradiction,
};

use super::{dice::Dice, entity::Deal};
use crate::app::{Msg, SlicedJob, Toast};

#[derive(Component, Default)]
pub(crate) struct GuessJudge {
    /// What becomes of a guess, unless that is left to luck.
    pub fairness: Option<Fairness>,
    /// They decide where the mines move to.
    pub dice: Dice,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Thinking(SlicedJob<Result<Ruling, Contradiction>>),
    /// The mines have moved for the move at hand, which needs no second ruling.
    Done,
}

pub(super) enum Decision {
    Play,
    /// These cells must gain or lose a mine before the move is played.
    MoveMines(Vec<Cell>),
    Wait,
}

impl GuessJudge {
    /// Works on a move that opens these cells. The caller asks about the same move until the answer is to play it.
    pub(super) fn decide(
        &mut self,
        cells: &[Cell],
        size: Size,
        deal: &Deal,
        grid: &impl Grid,
        commands: &mut Commands,
    ) -> Decision {
        let Some(fairness) = self.fairness else { return Decision::Play };
        let layout = || Layout::of(size, grid).expect("a running game has its mines");
        let mut job = match std::mem::take(&mut self.stage) {
            Stage::Done => return Decision::Play,
            Stage::Idle if cells.iter().all(|&cell| coach::is_plainly_safe(cell, size, grid)) => return Decision::Play,
            Stage::Idle => {
                let seed = match *deal {
                    // With a seed, the same moves give the same game.
                    Deal::Seeded(seed) => minefield::solver::seed_for_guess(seed, cells[0], size),
                    _ => self.dice.roll(),
                };
                SlicedJob::new(coach::rule(&VisibleBoard::of(size, grid), &layout(), cells, fairness, seed))
            }
            Stage::Thinking(job) => job,
        };
        let Some(ruling) = job.advance() else {
            self.stage = Stage::Thinking(job);
            return Decision::Wait;
        };
        if matches!(ruling, Ok(Ruling { kind: MoveKind::TooHardToTell, .. }) | Err(_)) {
            commands.write_message(Toast(Msg::ToastTooHardToRule.into()));
        }
        match ruling {
            Ok(Ruling { redrawn: Some(redrawn), .. }) => {
                self.stage = Stage::Done;
                Decision::MoveMines(layout().differences(&redrawn))
            }
            Ok(_) | Err(_) => Decision::Play,
        }
    }
}
