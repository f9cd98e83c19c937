//! Finds the guesses and the wrong flags in a game.

use super::model::{Playback, Replay};
use crate::{
    Cell, Cover, Event, Grid, Job, Phase, Position, Seen,
    solver::{self, Analysis},
};

/// A guess or a wrong flag that a review found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The index of the move's entry in the log.
    pub entry: usize,
    /// What was wrong with the move.
    pub kind: MarkKind,
    /// The cells that the move opened without proof, or flagged wrongly.
    pub cells: Vec<Cell>,
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// The move opened a provable mine, or an unproved cell while another was provably safe.
    NeedlessGuess,
    /// The move opened an unproved cell while none was provably safe.
    ForcedGuess,
    /// The move put a flag on a safe cell.
    WrongFlag,
}

impl Replay {
    /// Finds the marks, in the order of play. A move in a position past the solver's budget gets none.
    pub fn review(&self) -> Job<Vec<Mark>> {
        let replay = self.clone();
        Job::new(|meter| async move {
            let size = replay.layout.size();
            let mut playback = Playback::new(&replay.layout);
            let (mut marks, mut known) = (Vec::new(), None::<Analysis>);
            for (index, entry) in replay.log.iter().enumerate() {
                meter.spend(2).await;
                let (was_playing, chords) = (playback.game.phase() == Phase::Playing, playback.game.clicks().double);
                let changes = playback.apply(entry);
                let grid = &playback.grid;
                let cells_now =
                    |cover| changes.iter().map(|change| change.cell).filter(move |&cell| grid.cover(cell) == cover);
                if entry.event == Event::Undo {
                    known = None;
                    continue;
                }
                let wrong: Vec<Cell> = cells_now(Cover::Flag).filter(|&cell| !replay.layout.is_mine(cell)).collect();
                if was_playing && !wrong.is_empty() {
                    marks.push(Mark { entry: index, kind: MarkKind::WrongFlag, cells: wrong });
                }
                // The cells that the flood fill opened were not the player's choice, so they are left out.
                let chosen: Vec<Cell> =
                    match aimed_at(&entry.event, &replay).filter(|_| playback.game.clicks().double > chords) {
                        Some(number) => cells_now(Cover::Open).filter(|cell| cell.touches(number)).collect(),
                        None => cells_now(Cover::Open).take(1).collect(),
                    };
                // A cell that was once proved safe stays so.
                let is_proved = |known: &Option<Analysis>, cell: &Cell| {
                    known.as_ref().is_some_and(|known| known.safe().contains(cell))
                };
                if !was_playing || chosen.iter().all(|cell| is_proved(&known, cell)) {
                    continue;
                }
                let mut before = Position::of(size, grid);
                cells_now(Cover::Open).for_each(|cell| before.set(cell, Seen::Covered));
                known = solver::analyse_with(&before, &meter).await.ok().filter(Analysis::is_exact);
                let cells: Vec<Cell> = chosen.into_iter().filter(|cell| !is_proved(&known, cell)).collect();
                if let Some(analysis) = known.as_ref().filter(|_| !cells.is_empty()) {
                    let was_forced =
                        analysis.safe().is_empty() && !cells.iter().any(|cell| analysis.mines().contains(cell));
                    let kind = if was_forced { MarkKind::ForcedGuess } else { MarkKind::NeedlessGuess };
                    marks.push(Mark { entry: index, kind, cells });
                }
            }
            marks
        })
    }
}

fn aimed_at(event: &Event, replay: &Replay) -> Option<Cell> {
    match *event {
        Event::Pointer(_, point) => replay.layout.size().cell_at(point),
        Event::Move(player_move) => Some(player_move.cell()),
        _ => None,
    }
}
