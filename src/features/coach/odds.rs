//! The odds: a figure on each cell that touches a number, and one on a card for all the other cells.

use bevy::prelude::*;
use minefield::{
    Cell, Phase, Seen, VisibleBoard,
    solver::{self, Analysis, Contradiction},
};

use super::{hint_card::show_topic, topic::Coach};
use crate::{
    app::{Action, Alarm, AppSystems, Msg, Phrase, SlicedJob},
    board::{AddGameResource, CellQuery, Driver, Revision, Session},
    board_view::{BoardOdds, Highlights, ShownOdds},
    theme::{Highlight, Odds},
    ui::{Card, CardPart, Cards, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<OddsOverlay>()
        .add_systems(Update, (work_out_odds, show_card).chain().after(show_topic).in_set(AppSystems::Describe));
}

#[derive(Resource, Default)]
pub(crate) struct OddsOverlay {
    pub(super) is_on: bool,
    /// The state of the board that the odds are for, while they show.
    revision: Option<Revision>,
    work: Option<Work>,
    /// The odds of each cell that touches no number, if there is such a cell.
    untouched: Option<Odds>,
    wrong_flags: Vec<Cell>,
}

struct Work {
    position: VisibleBoard,
    job: SlicedJob<Result<Analysis, Contradiction>>,
}

pub(super) fn toggle_odds(mut overlay: ResMut<OddsOverlay>, mut coach: ResMut<Coach>) {
    // A hint would hide the odds.
    (overlay.is_on, *coach) = (!overlay.is_on, Coach::default());
}

pub(crate) fn show_odds(mut overlay: ResMut<OddsOverlay>) {
    overlay.is_on = true;
}

fn work_out_odds(
    (coach, session): (Res<Coach>, Res<Session>),
    cells: CellQuery,
    mut overlay: ResMut<OddsOverlay>,
    mut shown: ResMut<ShownOdds>,
    mut alarm: ResMut<Alarm>,
) {
    // The ticks and crosses of a proof would be lost among those of the overlay.
    let is_proving = coach.walk().is_some();
    // Before the first click, which is safe, no figure would be true.
    let has_odds = session.game.phase() == Phase::Playing || session.driver == Driver::Editor;
    let revision = (overlay.is_on && !is_proving && has_odds).then(|| session.revision());
    if overlay.revision != revision {
        let position = revision.map(|_| cells.as_seen(session.game.size()));
        let work = position.map(|position| Work { job: SlicedJob::new(solver::analyse(&position)), position });
        *overlay = OddsOverlay { is_on: overlay.is_on, revision, work, ..default() };
        shown.0 = None;
    }
    let Some(mut work) = overlay.work.take() else { return };
    match work.job.advance() {
        Some(analysis) => shown.0 = analysis.ok().map(|analysis| overlay.sort_out(&analysis, &work.position)),
        None => {
            overlay.work = Some(work);
            alarm.wake_at_once();
        }
    }
}

impl OddsOverlay {
    /// The odds of the cells that have no figure of their own, if there are such cells.
    pub(crate) fn untouched_cells(&self) -> Option<Phrase> {
        let Some(Odds::Percent { percent, is_estimate }) = self.untouched else { return None };
        let risk = if is_estimate { Msg::TileEstimate } else { Msg::TileRisk }.phrase().number("percent", percent);
        Some(Msg::OddsUntouched.phrase().nested("risk", risk))
    }

    /// Marks the flags that the numbers disprove, if there are any.
    pub(crate) fn point_out_wrong_flags(&self, highlights: &mut Highlights) -> Option<Phrase> {
        highlights.add(Highlight::WrongFlag, &self.wrong_flags);
        (!self.wrong_flags.is_empty()).then(|| Msg::OddsWrongFlags.phrase().count("flags", &self.wrong_flags))
    }

    /// Keeps what belongs on the card, and returns what belongs on the cells.
    fn sort_out(&mut self, analysis: &Analysis, position: &VisibleBoard) -> BoardOdds {
        let size = position.size();
        let uncertain = |cell| Some(Odds::uncertain(analysis.probability(cell)?, !analysis.is_exact()));
        let mut cells = vec![None; size.area()];
        for number in size.cells().filter(|&cell| matches!(position.get(cell), Seen::Number(1..))) {
            size.neighbours(number).for_each(|near| cells[size.index(near)] = uncertain(near));
        }
        for (proved, certain) in [(analysis.safe(), Odds::Safe), (analysis.mines(), Odds::Mine)] {
            proved.iter().for_each(|&cell| cells[size.index(cell)] = Some(certain));
        }
        let is_untouched = |&cell: &Cell| position.get(cell) == Seen::Covered && cells[size.index(cell)].is_none();
        self.untouched = size.cells().find(is_untouched).and_then(uncertain);
        self.wrong_flags = analysis.safe().iter().copied().filter(|&cell| position.get(cell) == Seen::Flag).collect();
        BoardOdds { size, cells }
    }
}

fn show_card(
    overlay: Res<OddsOverlay>,
    session: Res<Session>,
    mut cards: ResMut<Cards>,
    mut highlights: ResMut<Highlights>,
) {
    if !overlay.is_on || !session.is_players() || session.game.phase().is_over() || session.game.is_paused() {
        return;
    }
    let figure = match () {
        () if session.game.phase() != Phase::Playing => Msg::OddsNotYet.into(),
        () if overlay.work.is_some() => Msg::CoachThinking.into(),
        () => overlay.untouched_cells().unwrap_or(Msg::OddsAllShown.into()),
    };
    let wrong_flags = overlay.point_out_wrong_flags(&mut highlights);
    let mut card = Card::new(Msg::ButtonOdds).says([figure].into_iter().chain(wrong_flags).collect());
    card.text.push(CardPart::Note(Msg::OddsLegend.into()));
    let turn_off = Action::run(|mut overlay: ResMut<OddsOverlay>| overlay.is_on = false);
    cards.add(Urgency::Advice, card.closed_by(turn_off).steady());
}
