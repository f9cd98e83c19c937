//! Starts games, feeds them entries, and reports how they end.

use bevy::prelude::*;
use minefield::{Cell, Entry, Event as GameEvent, Move, Phase, Pointer, formats::code::SharedBoard};

use super::{
    cells::{self, Cells},
    moved::{Effect, Moved},
    session::{Deal, Level, Recorded, Session},
    state::GameState,
    watching::StopWatching,
};
use crate::{
    clock::Clock,
    notices::Toast,
    records::{Outcome, Records},
    settings::Settings,
    texts::Msg,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<GameState>()
        .add_message::<Moved>()
        .add_message::<Recorded>()
        .add_observer(start_game)
        .add_observer(stamp_event)
        .add_observer(apply_entry);
}

/// Gives up the game in play, if any, and starts another.
#[derive(Event)]
pub(crate) struct NewGame {
    pub level: Level,
    pub deal: Deal,
}

impl NewGame {
    pub(crate) fn known(board: SharedBoard, after: &Session) -> Self {
        Self { level: Level { size: board.layout.size(), ..after.next }, deal: Deal::Known(board) }
    }
}

/// Plays an event now.
#[derive(Event)]
pub(crate) struct Play(pub GameEvent);

/// Plays an event that has its own time.
#[derive(Event)]
pub(crate) struct PlayAt(pub Entry);

/// The game has had its first open, and waits for mines.
#[derive(Event)]
pub(super) struct MinesWanted(pub Cell);

fn start_game(
    new: On<NewGame>,
    settings: Res<Settings>,
    mut state: ResMut<NextState<GameState>>,
    mut commands: Commands,
) {
    commands.trigger(StopWatching);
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

fn abandon_game(session: Option<ResMut<Session>>, cells: Cells, clock: Res<Clock>, mut commands: Commands) {
    if let Some(mut session) = session.filter(|old| old.game.phase() == Phase::Playing && old.result.is_none()) {
        session.finish(Outcome::Abandoned, clock.now(), &cells, &mut commands);
    }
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
    if session.watched.is_some() {
        return;
    }
    let entry = &play.0;
    let (before, chords) = (session.game.phase(), session.game.clicks().double);
    let changes = session.apply(entry, &mut cells);
    let is_move = before == Phase::Playing && matches!(entry.event, GameEvent::Move(_) | GameEvent::Moves(_));
    if is_move || !changes.is_empty() {
        let effect = Effect::of(&entry.event, &changes, chords, &session.game, &cells);
        commands.write_message(Moved { changes, effect });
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
    if phase == before {
        return;
    }
    NextState::set_if_neq(&mut state, GameState::of(phase));
    match phase {
        Phase::Ready | Phase::Playing => {}
        Phase::Dealing(first) => commands.trigger(MinesWanted(first)),
        Phase::Won => session.finish(Outcome::Won, entry.time, &cells, &mut commands),
        Phase::Lost => session.finish(Outcome::Lost, entry.time, &cells, &mut commands),
    }
}
