//! Answers the first open with mines. An ordinary board comes at once; a no-guess board may take several updates.

use bevy::prelude::*;
use minefield::{
    Cell, Event as GameEvent, FirstClick, Layout, Phase, Size,
    generator::{self, NoGuess},
};

use super::mode::Mode;
use crate::{
    app::{Action, Alarm, AppSystems, Msg, Notices, SlicedJob},
    board::{Board, Deal, Dice, MinesWanted, Play, PlayOnScreen, Shown},
    ui::{Card, Cards, PushButton, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(deal)
        .add_systems(PreUpdate, advance_searches.in_set(AppSystems::Think))
        .add_systems(Update, show_search.in_set(AppSystems::Describe));
}

/// A board has this while mines that need no guess are being sought for it.
#[derive(Component)]
struct MineSearch(SlicedJob<Result<NoGuess, generator::Error>>);

fn deal(
    wanted: On<MinesWanted>,
    boards: Query<(&Board, &Deal, &Mode)>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) -> Result {
    let MinesWanted { entity, first } = *wanted;
    let (board, deal, mode) = boards.get(entity)?;
    let seed = if let Deal::Seeded(seed) = *deal { seed } else { dice.roll() };
    let layout = match deal.given() {
        // Only a known board can have a mine under the first click, which is as forced as a guess can be.
        Some(given) if given.layout.is_mine(first) && mode.fairness().is_some() => {
            Layout::deal(board.size(), FirstClick::Safe, first, seed)
        }
        Some(given) => given.layout.clone(),
        None if !mode.needs_no_guess() => Layout::deal(board.size(), board.rules().first_click, first, seed),
        None => {
            let search = generator::no_guess(board.size(), first, mode.grade(), seed);
            commands.entity(entity).insert(MineSearch(SlicedJob::new(search)));
            // The search starts at once, so that a second click in this frame finds the board there.
            commands.run_system_cached(advance_searches);
            return Ok(());
        }
    };
    commands.trigger(Play::now(entity, GameEvent::MinesLaid(layout)));
    Ok(())
}

fn advance_searches(
    searches: Query<(Entity, &Board, &mut MineSearch)>,
    mut notices: ResMut<Notices>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for (entity, board, mut search) in searches {
        match matches!(board.phase(), Phase::Dealing(_)).then(|| search.0.advance()) {
            None => {}
            Some(None) => {
                alarm.wake_at_once();
                continue;
            }
            Some(Some(Ok(found))) => commands.trigger(Play::now(entity, GameEvent::MinesLaid(found.layout))),
            Some(Some(Err(error))) => {
                commands.trigger(Play::now(entity, GameEvent::NoLayout));
                notices.push_back(match error {
                    generator::Error::TooDense { .. } if fits_from_corner(board.size()) => Msg::DealTryCorner.into(),
                    generator::Error::TooDense { most } => Msg::DealTooDense.phrase().number("most", most),
                    _ => Msg::DealNotFound.into(),
                });
            }
        }
        commands.entity(entity).remove::<MineSearch>();
    }
}

/// A corner opens the smallest area, and so leaves the most room for mines.
fn fits_from_corner(size: Size) -> bool {
    size.area() - size.block(Cell::new(0, 0)).count() >= size.mines() as usize
}

fn show_search(search: Shown<&MineSearch>, mut cards: ResMut<Cards>) {
    let cancel = Action::trigger(PlayOnScreen(GameEvent::NoLayout));
    let card = Card::new(Msg::DealTitle).says(vec![Msg::DealWorking.into()]).closed_by(cancel.clone());
    cards.add(Urgency::State, card.with_progress(search.0.progress(), PushButton::new(Msg::ButtonCancel, cancel)));
}
