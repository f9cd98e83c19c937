//! What the solver makes of the position. It is worked out again after each edit.

use bevy::prelude::*;
use minefield::{
    Cell, VisibleBoard,
    coach::{self, Hint, Misfit},
    solver::{self, Analysis, Contradiction, Guess},
};

use super::keeping::{EditedPosition, note_position};
use crate::{
    app::{Alarm, AppSystems, Msg, SlicedJob, Toast},
    board::{Board, Editing, Revision, Shown},
    features::coach::{Coach, HintFocus},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Editing, Findings>()
        .add_systems(Update, analyse.after(note_position).in_set(AppSystems::React));
}

#[derive(Component, Default)]
pub(super) struct Findings {
    revision: Revision,
    search: Option<FindingsState>,
    /// The cells that are proved safe.
    pub safe: Vec<Cell>,
    /// The cells that are proved to be mines.
    pub mines: Vec<Cell>,
    /// The cell to try if none is safe.
    pub best_guess: Option<BestGuess>,
    pub misfit: Option<Misfit>,
}

pub(super) struct BestGuess {
    pub guess: Guess,
    pub is_exact: bool,
}

enum FindingsState {
    Proving(SlicedJob<Result<Analysis, Contradiction>>),
    Guessing(SlicedJob<Result<Option<Hint>, Contradiction>>),
    FindingFault(SlicedJob<Option<Misfit>>),
}

impl Findings {
    pub(super) fn is_ready(&self) -> bool {
        self.search.is_none()
    }

    /// Runs one slice of the work. Returns false if the job at hand needs another.
    fn advance(&mut self, position: &VisibleBoard) -> bool {
        let next = match &mut self.search {
            None => None,
            Some(FindingsState::Proving(job)) => job.advance().map(|found| match found {
                Ok(analysis) => {
                    (self.safe, self.mines) = (analysis.safe().to_vec(), analysis.mines().to_vec());
                    self.safe.is_empty().then(|| FindingsState::Guessing(SlicedJob::new(coach::hint(position))))
                }
                Err(_) => Some(FindingsState::FindingFault(SlicedJob::new(coach::misfit(position)))),
            }),
            Some(FindingsState::Guessing(job)) => job.advance().map(|found| {
                if let Ok(Some(Hint::Guess { guess, is_exact })) = found {
                    self.best_guess = Some(BestGuess { guess, is_exact });
                }
                None
            }),
            Some(FindingsState::FindingFault(job)) => job.advance().map(|misfit| {
                self.misfit = misfit;
                None
            }),
        };
        next.map(|next| self.search = next).is_some()
    }
}

fn analyse(edited: Res<EditedPosition>, mut findings: Shown<&mut Findings>, mut alarm: ResMut<Alarm>) {
    let Some(position) = &edited.position else { return };
    if findings.revision != edited.revision {
        let search = Some(FindingsState::Proving(SlicedJob::new(solver::analyse(position))));
        **findings = Findings { revision: edited.revision, search, ..default() };
    }
    while findings.advance(position) {}
    if !findings.is_ready() {
        alarm.wake_at_once();
    }
}

/// Walks the proof of the cell, or says that it has none.
pub(super) fn explain_cell(
    In(cell): In<Cell>,
    (edited, findings, board): (Res<EditedPosition>, Shown<&Findings>, Shown<&Board>),
    mut coach: Shown<&mut Coach>,
    mut toasts: MessageWriter<Toast>,
) {
    let Some(position) = edited.position.as_ref().filter(|_| findings.is_ready()) else { return };
    if findings.safe.contains(&cell) || findings.mines.contains(&cell) {
        coach.prove(position, cell, &board);
        coach.start_walk();
    } else {
        coach.drop_topic();
        toasts.write(Toast(Msg::AnalysisNotProved.into()));
    }
}

/// Walks the proof of the nearest safe cell, or of the nearest mine if no cell is safe.
pub(super) fn explain_nearest(findings: Shown<&Findings>, attention: HintFocus, mut commands: Commands) {
    let proved = if findings.safe.is_empty() { &findings.mines } else { &findings.safe };
    let from = attention.cell();
    let distance = |cell: &&Cell| cell.column.abs_diff(from.column) + cell.row.abs_diff(from.row);
    if let Some(&cell) = proved.iter().min_by_key(distance) {
        commands.run_system_cached_with(explain_cell, cell);
    }
}
