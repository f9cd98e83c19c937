//! What the coach is working on or showing. A topic belongs to one state of the board, and goes when that does.

use bevy::prelude::*;
use minefield::{
    Cell, VisibleBoard,
    coach::{self, CellAnswer, Hint, Judgement, Walk},
    solver::Contradiction,
};

use super::{
    tip::Tip,
    verdict::{JudgedMove, MoveVerdict},
    walk::WalkAt,
};
use crate::{
    app::{Alarm, AppSystems, SlicedJob},
    board::{Board, Revision, Shown},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, Coach>().add_systems(Update, think.in_set(AppSystems::React));
}

#[derive(Component, Default)]
pub(crate) struct Coach {
    topic: Topic,
    /// The line of the topic's proof that shows. It is `None` until the player asks why.
    line: Option<usize>,
    /// The player has stepped into this topic's proof.
    has_walked: bool,
    /// The player has asked for a hint, so the card stays between hints, with its button under the pointer.
    pub(super) is_hinting: bool,
    revision: Revision,
}

#[derive(Default)]
pub(crate) enum Topic {
    #[default]
    None,
    Seeking(SlicedJob<Result<Option<Hint>, Contradiction>>),
    Tip(Tip),
    Judging(SlicedJob<Result<Judgement, Contradiction>>, JudgedMove),
    Verdict(MoveVerdict),
    Proving(SlicedJob<Result<Option<Walk>, Contradiction>>),
    /// Why one cell is safe or is a mine, or the solution of a puzzle.
    Proof(Walk),
    /// The player has asked about this cell.
    Asking(SlicedJob<Result<Option<CellAnswer>, Contradiction>>, Cell),
    Answer(CellAnswer, Cell),
}

impl Coach {
    pub(crate) fn topic(&self) -> &Topic {
        &self.topic
    }

    pub(crate) fn has_topic(&self) -> bool {
        !matches!(self.topic, Topic::None)
    }

    pub(super) fn take_up(&mut self, topic: Topic, board: &Board) {
        *self = Self { topic, revision: board.revision(), is_hinting: self.is_hinting, ..default() };
    }

    pub(crate) fn drop_topic(&mut self) {
        (self.topic, self.line) = (Topic::None, None);
    }

    pub(super) fn drop_outdated_topic(&mut self, board: &Board) {
        if std::mem::replace(&mut self.revision, board.revision()) != board.revision() {
            self.drop_topic();
        }
    }

    /// Starts to judge a move.
    pub(crate) fn judge(&mut self, judged: JudgedMove, board: &Board) {
        let job = SlicedJob::new(coach::judge(&judged.before, &judged.opened));
        self.take_up(Topic::Judging(job, judged), board);
    }

    /// Starts to look for the proof of one cell. If there is none, the topic ends.
    pub(crate) fn prove(&mut self, position: &VisibleBoard, cell: Cell, board: &Board) {
        self.take_up(Topic::Proving(SlicedJob::new(coach::prove(position, cell))), board);
    }

    /// Starts to look for the simplest proof of a safe cell, and shows it as soon as it is found.
    pub(crate) fn walk_to_safe_cell(&mut self, position: &VisibleBoard, near: Cell, board: &Board) {
        self.take_up(Topic::Proving(SlicedJob::new(coach::prove_any_safe(position, near))), board);
        self.start_walk();
    }

    /// Shows a proof from its first line.
    pub(crate) fn walk_through(&mut self, walk: Walk, board: &Board) {
        self.take_up(Topic::Proof(walk), board);
        self.start_walk();
    }

    pub(crate) fn is_thinking(&self) -> bool {
        matches!(self.topic, Topic::Seeking(_) | Topic::Judging(..) | Topic::Proving(_) | Topic::Asking(..))
    }

    pub(super) fn walk(&self) -> Option<&Walk> {
        match &self.topic {
            Topic::Tip(tip) => tip.walk(),
            Topic::Verdict(ruling) => ruling.walk(),
            Topic::Proof(walk) | Topic::Answer(CellAnswer::Safe(walk) | CellAnswer::Mine(walk), _) => Some(walk),
            _ => None,
        }
    }

    pub(super) fn shown_line(&self) -> Option<WalkAt<'_>> {
        Some(WalkAt { walk: self.walk()?, place: self.line? })
    }

    pub(crate) fn is_walking(&self) -> bool {
        self.shown_line().is_some()
    }

    pub(crate) fn has_walked(&self) -> bool {
        self.has_walked
    }

    /// Shows the proof from its first line, as soon as there is one.
    pub(crate) fn start_walk(&mut self) {
        (self.line, self.has_walked) = (Some(0), true);
    }

    /// Goes to the next line of the proof. Returns false if there is none.
    pub(super) fn step_forward(&mut self) -> bool {
        let next = self.line.map_or(0, |line| line + 1);
        let has_next = self.walk().is_some_and(|walk| next < walk.lines.len());
        if has_next {
            (self.line, self.has_walked) = (Some(next), true);
        }
        has_next
    }

    /// Goes to the line before, or from the first line out of the proof.
    pub(super) fn step_back(&mut self) {
        self.line = self.line.and_then(|line| line.checked_sub(1));
    }

    pub(super) fn leave_walk(&mut self) {
        self.line = None;
    }

    /// Only the analysis board can contradict itself, and its own card says so. An error just ends the topic.
    pub(super) fn advance_job(&mut self) {
        let next = match &mut self.topic {
            Topic::Seeking(job) => job.advance().map(|found| found.ok().flatten().map(Tip::Hint).map(Topic::Tip)),
            Topic::Proving(job) => job.advance().map(|found| found.ok().flatten().map(Topic::Proof)),
            Topic::Asking(job, cell) => {
                job.advance().map(|found| found.ok().flatten().map(|answer| Topic::Answer(answer, *cell)))
            }
            Topic::Judging(job, judged) => job.advance().map(|found| {
                found.ok().map(|judgement| Topic::Verdict(MoveVerdict { judgement, judged: judged.clone() }))
            }),
            _ => None,
        };
        if let Some(next) = next {
            self.topic = next.unwrap_or_default();
        }
    }
}

fn think(board: Shown<&Board>, mut coach: Shown<&mut Coach>, mut alarm: ResMut<Alarm>) {
    coach.drop_outdated_topic(&board);
    coach.advance_job();
    if coach.is_thinking() {
        alarm.wake_at_once();
    }
}
