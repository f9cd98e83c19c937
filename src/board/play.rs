//! Starts games, feeds them entries, and reports how they end.

use bevy::prelude::*;
use minefield::{Cell, Change, Entry, Event as GameEvent, Move, Phase, Pointer};

use super::{
    cells::{self, Cells},
    session::{Deal, Level, Session},
};
use crate::{
    clock::Clock,
    notices::Toast,
    records::{HistoryEntry, Outcome, Records},
    settings::Settings,
    texts::Msg,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<GameState>()
        .add_message::<CellsChanged>()
        .add_message::<HistoryEntry>()
        .add_observer(start_game)
        .add_observer(stamp_event)
        .add_observer(apply_entry)
        .add_observer(add_to_history);
}

/// How far the game on screen has come.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    /// No cell is open yet.
    #[default]
    Ready,
    /// The first cell is open.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine is open.
    Lost,
}

/// Gives up the game in play, if any, and starts another.
#[derive(Event)]
pub(crate) struct NewGame {
    pub level: Level,
    pub deal: Deal,
}

/// Plays an event now.
#[derive(Event)]
pub(crate) struct Play(pub GameEvent);

/// Plays an event that has its own time.
#[derive(Event)]
pub(crate) struct PlayAt(pub Entry);

#[derive(Message)]
pub(crate) struct CellsChanged(pub Vec<Change>);

/// The game has had its first open, and waits for mines.
#[derive(Event)]
pub(super) struct MinesWanted(pub Cell);

fn start_game(
    new: On<NewGame>,
    settings: Res<Settings>,
    mut state: ResMut<NextState<GameState>>,
    mut commands: Commands,
) {
    commands.run_system_cached(abandon_game);
    commands.run_system_cached_with(cells::reset, new.level.size);
    let session = Session::new(new.level, new.deal.clone(), settings.rules);
    let start = session.board.as_ref().and_then(|board| board.first);
    commands.insert_resource(session);
    if let Some(start) = start {
        commands.trigger(Play(GameEvent::StartAt(start)));
    }
    NextState::set_if_neq(&mut state, GameState::Ready);
}

fn abandon_game(session: Option<ResMut<Session>>, clock: Res<Clock>, mut commands: Commands) {
    if let Some(mut session) = session.filter(|old| old.game.phase() == Phase::Playing && old.result.is_none()) {
        commands.trigger(session.finish(Outcome::Abandoned, clock.now()));
    }
}

fn add_to_history(entry: On<HistoryEntry>, mut records: ResMut<Records>, mut to_store: MessageWriter<HistoryEntry>) {
    records.add(*entry);
    to_store.write(*entry);
}

fn stamp_event(play: On<Play>, clock: Res<Clock>, mut commands: Commands) {
    commands.trigger(PlayAt(Entry::new(clock.now(), play.0.clone())));
}

/// Every mine laid, cell opened, flood, flag and chord goes through here.
fn apply_entry(
    play: On<PlayAt>,
    mut session: ResMut<Session>,
    mut cells: Cells,
    records: Res<Records>,
    mut state: ResMut<NextState<GameState>>,
    mut commands: Commands,
) {
    let entry = &play.0;
    let before = session.game.phase();
    let changes = session.apply(entry, &mut cells);
    if !changes.is_empty() {
        commands.write_message(CellsChanged(changes));
    }
    if let Some(begun) = session.begin_daily(&records) {
        commands.trigger(begun);
    }
    let phase = session.game.phase();
    let tried_to_open =
        matches!(entry.event, GameEvent::Pointer(Pointer::LeftRelease, _) | GameEvent::Move(Move::Open(_)));
    if phase == Phase::Ready && tried_to_open && session.game.start().is_some() {
        commands.write_message(Toast(Msg::ToastStartHere.into()));
    }
    match phase {
        _ if phase == before => {}
        Phase::Ready => {}
        Phase::Dealing(first) => commands.trigger(MinesWanted(first)),
        Phase::Playing => NextState::set_if_neq(&mut state, GameState::Playing),
        Phase::Won => {
            NextState::set_if_neq(&mut state, GameState::Won);
            commands.trigger(session.finish(Outcome::Won, entry.time));
        }
        Phase::Lost => {
            NextState::set_if_neq(&mut state, GameState::Lost);
            commands.trigger(session.finish(Outcome::Lost, entry.time));
        }
    }
}
