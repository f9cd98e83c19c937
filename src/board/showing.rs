//! Which board is on screen. The player's own stays while a replay, the analysis board or a puzzle shows another.

use bevy::prelude::*;
use minefield::Phase;

use super::{cells::CellIndex, entity::Board, outcome::Outcome, play::GameEnded, roles::LiveGame};
use crate::app::{Clock, Screen, ShowScreen};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(return_to_players_board);
}

/// Marks the one board that is drawn and gets the input.
#[derive(Component)]
pub struct OnScreen;

/// Marks the board of [`Screen::Play`].
#[derive(Component)]
pub(crate) struct PlayersBoard;

/// Some components of the board on screen. A system that has this parameter is skipped while that board lacks them.
pub(crate) type Shown<'w, 's, Data, Filter = ()> = Single<'w, 's, Data, (With<OnScreen>, Filter)>;

/// The player's own game, whether it is on screen or waits behind another screen.
pub(crate) type PlayersGame<'w, 's> = Single<'w, 's, LiveGame, With<PlayersBoard>>;

/// The player has clicked the face.
#[derive(Event)]
pub(crate) struct NewGameWanted;

/// The command that goes to a screen and shows a new board there, for as long as the screen lasts.
pub(crate) fn show_board(screen: Screen, board: impl Bundle) -> impl Command<Out = ()> {
    move |world: &mut World| {
        spawn_on_screen(world, screen, (board, DespawnOnExit(screen)));
        ShowScreen(screen).apply(world);
    }
}

/// The command that makes a new board the player's. The game that was there gets no result from this.
pub(crate) fn show_players_board(board: impl Bundle) -> impl Command<Out = ()> {
    move |world: &mut World| {
        ShowScreen(Screen::Play).apply(world);
        spawn_on_screen(world, Screen::Play, (board, PlayersBoard));
    }
}

/// Gives the player's game its result, if it has begun and is about to be replaced.
pub(crate) fn give_up_game(game: Option<PlayersGame>, clock: Res<Clock>, mut commands: Commands) {
    if let Some(game) = game.filter(|game| game.phase() == Phase::Playing) {
        commands.trigger(GameEnded { entity: game.entity, outcome: Outcome::Abandoned, at: clock.now() });
    }
}

/// A board that the screen already has is despawned, and hands its cell entities on to the new one.
fn spawn_on_screen(world: &mut World, screen: Screen, board: impl Bundle) {
    let shown = world.query_filtered::<Entity, With<OnScreen>>().single(world).ok();
    let replaced = shown.filter(|_| *world.resource::<State<Screen>>() == screen);
    let cells = replaced.and_then(|old| world.get_mut::<CellIndex>(old)).map(|mut cells| std::mem::take(&mut *cells));
    let new = world.spawn((board, cells.unwrap_or_default())).id();
    if let Some(shown) = shown {
        world.entity_mut(shown).remove::<OnScreen>();
    }
    world.entity_mut(new).insert(OnScreen);
    if let Some(replaced) = replaced {
        world.despawn(replaced);
    }
}

fn return_to_players_board(_: On<Despawn, OnScreen>, game: PlayersGame, mut commands: Commands) {
    commands.entity(game.entity).insert(OnScreen);
}

/// A plugin that gives each new board a copy of this component from the board on screen, such as its zoom.
pub(crate) fn inherit<C: Component + Clone + Default>(app: &mut App) {
    app.register_required_components::<Board, C>().add_observer(
        |new: On<Add, Board>, shown: Shown<&C>, mut commands: Commands| {
            commands.entity(new.entity).insert(C::clone(&shown));
        },
    );
}
