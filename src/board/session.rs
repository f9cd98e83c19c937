//! Starts games, feeds them entries, and reports how they end.

use bevy::prelude::*;
use jiff::Timestamp;
use minefield::{Cell, Change, Entry, Event as GameEvent, Game, Layout, Millis, Phase, Size};
use rand::{TryRng, rngs::SysRng};

use super::cells::{self, Cells};
use crate::{
    clock::Clock,
    records::{GameResult, HistoryEntry, Outcome, Records},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<GameState>()
        .add_message::<CellsChanged>()
        .add_message::<HistoryEntry>()
        .add_observer(start_game)
        .add_observer(stamp_event)
        .add_observer(apply_entry)
        .add_observer(abandon_game);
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

/// Where a game's mines come from.
#[derive(Clone)]
pub(crate) enum Deal {
    Random,
    Seeded(u64),
    Known(Layout),
}

/// Gives up the game in play, if any, and starts another.
#[derive(Event)]
pub(crate) struct NewGame {
    pub size: Size,
    pub deal: Deal,
}

/// Gives up the game in play, if any.
#[derive(Event)]
pub(crate) struct Abandon;

/// Plays an event now.
#[derive(Event)]
pub(crate) struct Play(pub GameEvent);

/// Plays an event that has its own time.
#[derive(Event)]
pub(crate) struct PlayAt(pub Entry);

#[derive(Message)]
pub(crate) struct CellsChanged(pub Vec<Change>);

/// The game on screen.
#[derive(Resource)]
pub(crate) struct Session {
    pub id: u64,
    pub game: Game,
    /// What "New" will start.
    pub next_size: Size,
    /// The cells that the buttons hold down.
    pub sunken: Vec<Cell>,
    /// The one cell that the left button alone holds down.
    pub held: Option<Cell>,
    /// The cell where the latest change began.
    pub last_changed: Option<Cell>,
    pub result: Option<GameResult>,
    deal: Deal,
}

impl Session {
    pub(crate) fn is_practice(&self) -> bool {
        !matches!(self.deal, Deal::Random)
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.game.phase() == Phase::Playing && !self.game.is_paused()
    }

    fn layout(&self, first: Cell) -> Layout {
        let dealt = |seed| Layout::deal(self.game.size(), self.game.rules().first_click, first, seed);
        match &self.deal {
            Deal::Random => dealt(random()),
            Deal::Seeded(seed) => dealt(*seed),
            Deal::Known(layout) => layout.clone(),
        }
    }

    fn finish(&mut self, outcome: Outcome, now: Millis) -> HistoryEntry {
        HistoryEntry::Game(*self.result.insert(GameResult {
            id: self.id,
            size: self.game.size(),
            rules: self.game.rules(),
            outcome,
            time: self.game.elapsed(now),
            ended: Timestamp::now(),
            paused: self.game.was_paused(),
            practice: self.is_practice(),
        }))
    }
}

fn random() -> u64 {
    SysRng.try_next_u64().expect("every supported system has a source of randomness")
}

fn start_game(
    new: On<NewGame>,
    settings: Res<Settings>,
    mut state: ResMut<NextState<GameState>>,
    mut commands: Commands,
) {
    commands.trigger(Abandon);
    commands.run_system_cached_with(cells::reset, new.size);
    commands.insert_resource(Session {
        id: random(),
        game: Game::new(new.size, settings.rules),
        next_size: new.size,
        sunken: Vec::new(),
        held: None,
        last_changed: None,
        result: None,
        deal: new.deal.clone(),
    });
    NextState::set_if_neq(&mut state, GameState::Ready);
}

fn abandon_game(_: On<Abandon>, session: Option<ResMut<Session>>, clock: Res<Clock>, mut commands: Commands) {
    if let Some(mut session) = session.filter(|old| old.game.phase() == Phase::Playing && old.result.is_none()) {
        commands.write_message(session.finish(Outcome::Abandoned, clock.now()));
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
    mut records: ResMut<Records>,
    mut state: ResMut<NextState<GameState>>,
    mut commands: Commands,
) {
    if session.result.is_some() {
        return;
    }
    let time = play.0.time;
    let changes = session.game.apply(play.0.clone(), &mut cells);
    session.sunken = session.game.sunken(time, &cells);
    session.held = session.game.held_cell(&cells);
    if let Some(first) = changes.first() {
        session.last_changed = Some(first.cell);
        commands.write_message(CellsChanged(changes));
    }
    let (next, outcome) = match session.game.phase() {
        Phase::Ready => (GameState::Ready, None),
        Phase::Dealing(first) => return commands.trigger(Play(GameEvent::MinesLaid(session.layout(first)))),
        Phase::Playing => (GameState::Playing, None),
        Phase::Won => (GameState::Won, Some(Outcome::Won)),
        Phase::Lost => (GameState::Lost, Some(Outcome::Lost)),
    };
    NextState::set_if_neq(&mut state, next);
    if let Some(outcome) = outcome {
        let entry = session.finish(outcome, time);
        records.add(entry);
        commands.write_message(entry);
    }
}
