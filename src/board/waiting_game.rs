//! Keeps the player's game, whole, while another screen uses the board.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Event as GameEvent;

use super::{
    components::{AdjacentCount, CellState, Content, Position},
    game_resources::{PutBack, take_game_resources},
    play::Play,
    session::Session,
    start::ShowSession,
};
use crate::app::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Play), (let_go_of_game, set_game_aside).chain())
        .add_systems(OnEnter(Screen::Play), bring_game_back);
}

#[derive(Resource)]
struct WaitingGame {
    session: Session,
    /// The components of each cell, row by row.
    cells: Vec<(Content, CellState, AdjacentCount)>,
    resources: Vec<PutBack>,
}

/// The player's own game, whether it is on screen or waits behind another screen.
#[derive(SystemParam)]
pub(crate) struct PlayersGame<'w> {
    on_screen: Res<'w, Session>,
    waiting: Option<Res<'w, WaitingGame>>,
}

impl PlayersGame<'_> {
    pub(crate) fn session(&self) -> &Session {
        self.waiting.as_ref().map_or(&self.on_screen, |waiting| &waiting.session)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }
}

/// These events put a game at rest: they end a gesture, a search for a board, and the running of the clock.
pub(crate) const LETTING_GO: [GameEvent; 3] = [GameEvent::Cancel, GameEvent::NoLayout, GameEvent::Pause];

fn let_go_of_game(mut commands: Commands) {
    for event in LETTING_GO {
        commands.trigger(Play(event));
    }
}

fn set_game_aside(world: &mut World) {
    let session = world.resource::<Session>().clone();
    let size = session.game.size();
    let mut cells = vec![default(); size.area()];
    for (position, &content, &state, &count) in
        world.query::<(&Position, &Content, &CellState, &AdjacentCount)>().iter(world)
    {
        cells[size.index(position.0)] = (content, state, count);
    }
    let resources = take_game_resources(world);
    world.insert_resource(WaitingGame { session, cells, resources });
}

fn bring_game_back(world: &mut World) {
    let Some(WaitingGame { session, cells, resources }) = world.remove_resource() else { return };
    let size = session.game.size();
    ShowSession(session).apply(world);
    for (position, mut content, mut state, mut count) in
        world.query::<(&Position, &mut Content, &mut CellState, &mut AdjacentCount)>().iter_mut(world)
    {
        (*content, *state, *count) = cells[size.index(position.0)];
    }
    resources.into_iter().for_each(|put_back| put_back(world));
}
