//! The odds: a figure on each cell that touches a number, and one on a card for all the other cells.

use bevy::prelude::*;
use minefield::{
    Cell, Phase, Seen, VisibleBoard,
    solver::{self, Analysis, Contradiction},
};

use super::{hint_card::show_topic, topic::Coach};
use crate::{
    app::{Action, Alarm, AppSystems, Msg, Phrase, SlicedJob},
    board::{AnyBoard, Board, Editing, Live, Revision, Shown, ShownCells},
    board_view::{BoardOdds, Highlights, ShownOdds},
    theme::{Highlight, Odds},
    ui::{Card, CardPart, Cards, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, OddsOverlay>()
        .add_observer(start_with_odds)
        .add_systems(Update, (compute_odds, show_card).chain().after(show_topic).in_set(AppSystems::Describe));
}

#[derive(Component, Default)]
pub(crate) struct OddsOverlay {
    pub(super) is_on: bool,
    /// The state of the board that the odds are for, while they show.
    revision: Option<Revision>,
    computation: Option<Computation>,
    /// The odds of each cell that touches no number, if there is such a cell.
    untouched: Option<Odds>,
    wrong_flags: Vec<Cell>,
}

struct Computation {
    position: VisibleBoard,
    job: SlicedJob<Result<Analysis, Contradiction>>,
}

pub(super) fn toggle_odds(mut overlay: Shown<&mut OddsOverlay>, mut coach: Shown<&mut Coach>) {
    // A hint would hide the odds.
    (overlay.is_on, **coach) = (!overlay.is_on, Coach::default());
}

pub(crate) fn show_odds(mut overlay: Shown<&mut OddsOverlay>) {
    overlay.is_on = true;
}

pub(crate) fn hide_odds(mut overlay: Shown<&mut OddsOverlay>) {
    overlay.is_on = false;
}

fn start_with_odds(new: On<Add, Editing>, mut overlays: Query<&mut OddsOverlay>) -> Result {
    overlays.get_mut(new.entity)?.is_on = true;
    Ok(())
}

fn compute_odds(
    (coach, board): (Shown<&Coach>, Shown<AnyBoard>),
    cells: ShownCells,
    mut overlay: Shown<&mut OddsOverlay>,
    mut shown: Shown<&mut ShownOdds>,
    mut alarm: ResMut<Alarm>,
) {
    // The ticks and crosses of a proof would be lost among those of the overlay.
    let is_proving = coach.walk().is_some();
    // Before the first click, which is safe, no figure would be true.
    let has_odds = board.phase() == Phase::Playing || board.editing.is_some();
    let revision = (overlay.is_on && !is_proving && has_odds).then(|| board.revision());
    if overlay.revision != revision {
        let position = revision.map(|_| cells.as_seen());
        let computation =
            position.map(|position| Computation { job: SlicedJob::new(solver::analyse(&position)), position });
        **overlay = OddsOverlay { is_on: overlay.is_on, revision, computation, ..default() };
        shown.0 = None;
    }
    let Some(mut computation) = overlay.computation.take() else { return };
    match computation.job.advance() {
        Some(analysis) => shown.0 = analysis.ok().map(|analysis| overlay.sort_out(&analysis, &computation.position)),
        None => {
            overlay.computation = Some(computation);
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
    overlay: Shown<&OddsOverlay>,
    board: Shown<&Board, With<Live>>,
    mut cards: ResMut<Cards>,
    mut highlights: ResMut<Highlights>,
) {
    if !overlay.is_on || board.phase().is_over() || board.is_paused() {
        return;
    }
    let figure = match () {
        () if board.phase() != Phase::Playing => Msg::OddsNotYet.into(),
        () if overlay.computation.is_some() => Msg::CoachThinking.into(),
        () => overlay.untouched_cells().unwrap_or(Msg::OddsAllShown.into()),
    };
    let wrong_flags = overlay.point_out_wrong_flags(&mut highlights);
    let mut card = Card::new(Msg::ButtonOdds).says([figure].into_iter().chain(wrong_flags).collect());
    card.text.push(CardPart::Note(Msg::OddsLegend.into()));
    let turn_off = Action::run(|mut overlay: Shown<&mut OddsOverlay>| overlay.is_on = false);
    cards.add(Urgency::Advice, card.closed_by(turn_off).steady());
}
