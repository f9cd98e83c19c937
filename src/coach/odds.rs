//! Keeps the probability overlay up to date.

use bevy::prelude::*;
use minefield::{
    Phase, Size,
    coach::Hint,
    solver::{self, Analysis, Contradiction},
};

use super::{
    aids::Aids,
    lesson::{Lesson, Topic},
    tip::Tip,
};
use crate::{
    board::{Covers, Revision, Session},
    clock::Alarm,
    jobs::Working,
    theme::Odds,
    view::{BoardOdds, ShownOdds},
};

#[derive(Default)]
pub(super) struct Reckoning {
    /// Absent while the overlay is off.
    revision: Option<Revision>,
    working: Option<Working<Result<Analysis, Contradiction>>>,
}

pub(super) fn show_odds(
    aids: Res<Aids>,
    lesson: Res<Lesson>,
    session: Res<Session>,
    covers: Covers,
    mut reckoning: Local<Reckoning>,
    mut shown: ResMut<ShownOdds>,
    mut alarm: ResMut<Alarm>,
) {
    let size = session.game.size();
    // The ticks and crosses of a proof would be lost among those of the overlay.
    let is_proving = matches!(lesson.topic, Topic::Tip(Tip::Hint(Hint::Step(_) | Hint::WrongFlag { .. }), _));
    // Before the first click, which is safe, no figure would be true.
    let revision = (aids.odds && !is_proving && session.game.phase() == Phase::Playing).then(|| session.revision());
    if reckoning.revision != revision {
        *reckoning =
            Reckoning { revision, working: revision.map(|_| Working::new(solver::analyse(&covers.position(size)))) };
        shown.0 = None;
    }
    match reckoning.working.as_mut().map(Working::take_turn) {
        None => {}
        Some(None) => alarm.wake_at_once(),
        Some(Some(analysis)) => {
            reckoning.working = None;
            shown.0 = analysis.ok().map(|analysis| BoardOdds { size, cells: by_cell(&analysis, size) });
        }
    }
}

fn by_cell(analysis: &Analysis, size: Size) -> Vec<Option<Odds>> {
    let uncertain = |cell| Some(Odds::uncertain(analysis.probability(cell)?, !analysis.is_exact()));
    let mut odds: Vec<_> = size.cells().map(uncertain).collect();
    for (cells, certain) in [(analysis.safe(), Odds::Safe), (analysis.mines(), Odds::Mine)] {
        cells.iter().for_each(|&cell| odds[size.index(cell)] = Some(certain));
    }
    odds
}
