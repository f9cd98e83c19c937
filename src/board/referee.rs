//! In a game with fair or strict guesses, rules on each move before it is played.

use bevy::prelude::*;
use minefield::{
    Cell, Grid, VisibleBoard,
    coach::{self, MoveKind, Ruling},
    solver::Contradiction,
};

use super::session::{Deal, Session, random_number};
use crate::app::{Msg, SlicedJob, Toast};

#[derive(Default)]
pub(super) enum Referee {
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

impl Referee {
    /// Works on a move that opens these cells. The caller asks about the same move until the answer is to play it.
    pub(super) fn decide(
        &mut self,
        cells: &[Cell],
        session: &Session,
        grid: &impl Grid,
        commands: &mut Commands,
    ) -> Decision {
        let size = session.game.size();
        let (Some(fairness), Some(layout)) = (session.fairness, &session.layout) else { return Decision::Play };
        let mut job = match std::mem::take(self) {
            Self::Done => return Decision::Play,
            Self::Idle if cells.iter().all(|&cell| coach::is_plainly_safe(cell, size, grid)) => return Decision::Play,
            Self::Idle => {
                let seed = match session.deal {
                    // With a seed, the same moves give the same game.
                    Deal::Seeded(seed) => coach::seed_for_guess(seed, cells[0], size),
                    _ => random_number(),
                };
                SlicedJob::new(coach::rule(&VisibleBoard::of(size, grid), layout, cells, fairness, seed))
            }
            Self::Thinking(job) => job,
        };
        let Some(ruling) = job.advance() else {
            *self = Self::Thinking(job);
            return Decision::Wait;
        };
        if matches!(ruling, Ok(Ruling { kind: MoveKind::TooHardToTell, .. }) | Err(_)) {
            commands.write_message(Toast(Msg::ToastTooHardToRule.into()));
        }
        match ruling {
            Ok(Ruling { redrawn: Some(redrawn), .. }) => {
                *self = Self::Done;
                Decision::MoveMines(layout.differences(&redrawn))
            }
            Ok(_) | Err(_) => Decision::Play,
        }
    }
}
