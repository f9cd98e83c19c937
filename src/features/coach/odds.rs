//! Keeps the probability overlay up to date.

use bevy::prelude::*;
use minefield::{
    Phase, Size,
    coach::Hint,
    solver::{self, Analysis, Contradiction},
};

use super::{
    tip::Tip,
    topic::{Coach, Topic},
};
use crate::{
    app::{Alarm, AppSystems, SlicedJob},
    board::{AddGameResource, CellQuery, Revision, Session},
    board_view::{BoardOdds, ShownOdds},
    theme::Odds,
};

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<OddsOverlay>().add_systems(Update, show_odds.in_set(AppSystems::Describe));
}

#[derive(Resource, Default)]
pub(super) struct OddsOverlay {
    pub is_on: bool,
    /// The state of the board that the odds are for, while they show.
    revision: Option<Revision>,
    job: Option<SlicedJob<Result<Analysis, Contradiction>>>,
}

pub(super) fn toggle_odds(mut overlay: ResMut<OddsOverlay>, mut coach: ResMut<Coach>) {
    // A hint would hide the odds.
    (overlay.is_on, coach.topic) = (!overlay.is_on, Topic::None);
}

fn show_odds(
    coach: Res<Coach>,
    session: Res<Session>,
    cells: CellQuery,
    mut overlay: ResMut<OddsOverlay>,
    mut shown: ResMut<ShownOdds>,
    mut alarm: ResMut<Alarm>,
) {
    let size = session.game.size();
    // The ticks and crosses of a proof would be lost among those of the overlay.
    let is_proving = matches!(coach.topic, Topic::Tip(Tip::Hint(Hint::Step(_) | Hint::WrongFlag { .. }), _));
    // Before the first click, which is safe, no figure would be true.
    let revision = (overlay.is_on && !is_proving && session.game.phase() == Phase::Playing).then(|| session.revision());
    if std::mem::replace(&mut overlay.revision, revision) != revision {
        overlay.job = revision.map(|_| SlicedJob::new(solver::analyse(&cells.as_seen(size))));
        shown.0 = None;
    }
    match overlay.job.as_mut().map(SlicedJob::advance) {
        None => {}
        Some(None) => alarm.wake_at_once(),
        Some(Some(analysis)) => {
            overlay.job = None;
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
