//! Answers the first open with mines. An ordinary board comes at once; a no-guess board may take several updates.

use bevy::prelude::*;
use minefield::{
    Event as GameEvent, FirstClick, Layout, Phase,
    generator::{self, NoGuess},
};

use super::{mode::Mines, starting::GameMode};
use crate::{
    app::{Action, Alarm, AppSystems, Msg, Notices, SlicedJob},
    board::{AddGameResource, Deal, MinesWanted, Play, Session, random_number},
    ui::{Card, Cards, PushButton, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<BoardSearch>()
        .add_observer(deal)
        .add_systems(PreUpdate, advance_search.in_set(AppSystems::Think))
        .add_systems(Update, show_search.in_set(AppSystems::Describe));
}

#[derive(Resource, Default)]
struct BoardSearch(Option<SlicedJob<Result<NoGuess, generator::Error>>>);

fn deal(
    wanted: On<MinesWanted>,
    session: Res<Session>,
    mode: Res<GameMode>,
    mut search: ResMut<BoardSearch>,
    mut commands: Commands,
) {
    let seed = if let Deal::Seeded(seed) = session.deal { seed } else { random_number() };
    let fresh = || mode.deal(session.game.size(), session.game.rules(), wanted.0, seed);
    match session.layout.clone().map_or_else(fresh, Mines::Laid) {
        // Only a known board can have a mine under the first click, which is as forced as a guess can be.
        Mines::Laid(layout) if layout.is_mine(wanted.0) && session.fairness.is_some() => {
            commands.trigger(Play(GameEvent::MinesLaid(Layout::deal(layout.size(), FirstClick::Safe, wanted.0, seed))));
        }
        Mines::Laid(layout) => commands.trigger(Play(GameEvent::MinesLaid(layout))),
        Mines::Sought(job) => {
            search.0 = Some(SlicedJob::new(job));
            // The search starts at once, so that a second click in this frame finds the board there.
            commands.run_system_cached(advance_search);
        }
    }
}

fn advance_search(
    session: Res<Session>,
    mut search: ResMut<BoardSearch>,
    mut notices: ResMut<Notices>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let Some(mut job) = search.0.take().filter(|_| matches!(session.game.phase(), Phase::Dealing(_))) else { return };
    match job.advance() {
        None => {
            search.0 = Some(job);
            alarm.wake_at_once();
        }
        Some(Ok(board)) => commands.trigger(Play(GameEvent::MinesLaid(board.layout))),
        Some(Err(error)) => {
            commands.trigger(Play(GameEvent::NoLayout));
            notices.push_back(match error {
                generator::Error::TooDense { most } => Msg::DealTooDense.phrase().number("most", most),
                _ => Msg::DealNotFound.into(),
            });
        }
    }
}

fn show_search(search: Res<BoardSearch>, mut cards: ResMut<Cards>) {
    if let Some(job) = &search.0 {
        let cancel = Action::trigger(Play(GameEvent::NoLayout));
        let card = Card::new(Msg::DealTitle).says(vec![Msg::DealWorking.into()]).closed_by(cancel.clone());
        cards.add(Urgency::State, card.with_progress(job.progress(), PushButton::new(Msg::ButtonCancel, cancel)));
    }
}
