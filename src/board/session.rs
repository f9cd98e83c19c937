//! The game on screen, and where it came from.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};
use minefield::{
    Cell, Change, Clicks, Entry, Event as GameEvent, Game, Grid, Millis, Phase, Rules, Size,
    formats::code::SharedBoard,
    generator,
    replay::{Replay, Standing},
};
use rand::{TryRng, rngs::SysRng};

use crate::records::{GameResult, HistoryEntry, Mode, Outcome, Records, Tally};

/// What the player asks to be dealt.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub size: Size,
    pub mode: Mode,
}

/// Where a game's mines come from.
#[derive(Clone)]
pub(crate) enum Deal {
    Random,
    Seeded(u64),
    Known(SharedBoard),
    Daily(Date),
}

/// Differs whenever the cells do.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Revision {
    game: u64,
    changes: u64,
}

pub(crate) struct Watched {
    pub replay: Arc<Replay>,
    /// How many entries have been played.
    pub(super) entries: usize,
    pub(super) time: Millis,
}

/// The log of a game that has ended, for storage.
#[derive(Message)]
pub(crate) struct Recorded {
    pub game: u64,
    pub size: Size,
    pub log: Vec<Entry>,
}

/// What a game may pass for, short of what its log shows.
pub(crate) fn standing(result: &GameResult) -> Standing {
    match result.mode {
        _ if result.practice => Standing::Known,
        Mode::NoGuess(_) => Standing::NoGuess,
        Mode::Ordinary => Standing::Standard,
    }
}

#[derive(Resource)]
pub(crate) struct Session {
    pub id: u64,
    pub game: Game,
    pub deal: Deal,
    pub mode: Mode,
    /// What "New" will start.
    pub next: Level,
    /// The mines, once they are known.
    pub board: Option<SharedBoard>,
    /// The cells that the buttons hold down.
    pub sunken: Vec<Cell>,
    /// The one cell that the left button alone holds down.
    pub held: Option<Cell>,
    pub result: Option<GameResult>,
    /// Present if this is a replay, which takes no input and has no result.
    pub watched: Option<Watched>,
    /// A loss that is undone goes on as another game.
    pub(super) result_id: u64,
    changes: u64,
    /// Whether this is the day's first try. Absent until a daily board is begun.
    pub(super) is_first_try: Option<bool>,
}

impl Session {
    pub(super) fn new(level: Level, deal: Deal, rules: Rules) -> Self {
        let board = match &deal {
            Deal::Random | Deal::Seeded(_) => None,
            Deal::Known(board) => Some(board.clone()),
            Deal::Daily(date) => {
                let daily = generator::daily((*date - Date::constant(1970, 1, 1)).get_days());
                Some(SharedBoard { layout: daily.layout, first: Some(daily.first) })
            }
        };
        let mode = match &board {
            None => level.mode,
            Some(board) => board.first.map_or(Mode::Ordinary, |_| Mode::NoGuess(None)),
        };
        Self {
            id: random(),
            game: Game::new(level.size, rules),
            deal,
            mode,
            next: level,
            board,
            sunken: Vec::new(),
            held: None,
            result: None,
            watched: None,
            result_id: random(),
            changes: 0,
            is_first_try: None,
        }
    }

    pub(crate) fn is_random(&self) -> bool {
        matches!(self.deal, Deal::Random)
    }

    pub(crate) fn is_practice(&self) -> bool {
        matches!(self.deal, Deal::Seeded(_) | Deal::Known(_))
            || self.game.was_aided()
            || self.is_first_try == Some(false)
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.game.phase() == Phase::Playing && !self.game.is_paused() && self.watched.is_none()
    }

    /// What the clock shows. A replay has a time of its own.
    pub(crate) fn elapsed(&self, now: Millis) -> Millis {
        self.game.elapsed(self.watched.as_ref().map_or(now, |watched| watched.time))
    }

    /// The replay on show, or else this game once it has ended.
    pub(crate) fn replay(&self, player: &str) -> Option<Replay> {
        if let Some(watched) = &self.watched {
            return Some(Replay::clone(&watched.replay));
        }
        let mut replay =
            Replay::new(self.board.as_ref()?.layout.clone(), self.game.log().to_vec(), standing(&self.result?));
        replay.player = player.into();
        Some(replay)
    }

    /// Whether a new game of the same level would be any different.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        let is_touched = self.game.phase() == Phase::Playing || self.changes > 0;
        !self.game.phase().is_over() && (is_touched || matches!(self.deal, Deal::Daily(_)))
    }

    /// Where the latest move that still stands was made.
    pub(crate) fn last_played(&self) -> Option<Cell> {
        self.game.last_move().first().map(|change| change.cell)
    }

    pub(crate) fn revision(&self) -> Revision {
        Revision { game: self.id, changes: self.changes }
    }

    /// Sets the mode of the games to come, and tells whether this one could still follow.
    pub(crate) fn choose_mode(&mut self, mode: Mode) -> bool {
        self.next.mode = mode;
        let is_undealt = self.board.is_none() && self.game.phase() == Phase::Ready;
        if is_undealt {
            self.mode = mode;
        }
        is_undealt
    }

    pub(super) fn apply(&mut self, entry: &Entry, cells: &mut impl Grid) -> Vec<Change> {
        let before = self.game.phase();
        if let (Phase::Dealing(first), GameEvent::MinesLaid(layout)) = (before, &entry.event) {
            self.board =
                Some(SharedBoard { layout: layout.clone(), first: (self.mode != Mode::Ordinary).then_some(first) });
        }
        let changes = self.game.apply(entry.clone(), cells);
        self.sunken = self.game.sunken(entry.time, cells);
        self.held = self.game.held_cell(cells);
        self.changes += u64::from(!changes.is_empty());
        if before.is_over() && !self.game.phase().is_over() {
            (self.result, self.result_id) = (None, random());
        }
        changes
    }

    /// The entry that uses up the day's try, at the moment when the player first learns anything of the board.
    pub(super) fn begin_daily(&mut self, records: &Records) -> Option<HistoryEntry> {
        let Deal::Daily(date) = self.deal else { return None };
        if self.is_first_try.is_some() || (self.game.phase() == Phase::Ready && !self.game.was_aided()) {
            return None;
        }
        self.is_first_try
            .insert(!records.has_tried_daily(date))
            .then_some(HistoryEntry::DailyBegun { date, game: self.result_id })
    }

    pub(super) fn finish(&mut self, outcome: Outcome, now: Millis, cells: &impl Grid, commands: &mut Commands) {
        let Clicks { left, right, double, .. } = self.game.clicks();
        let tally = self.board.as_ref().map(|SharedBoard { layout, .. }| {
            let bbbv = layout.bbbv();
            let solved_bbbv = if outcome == Outcome::Won { bbbv } else { layout.solved_bbbv(cells) };
            Tally { bbbv, solved_bbbv, left, right, double }
        });
        let result = *self.result.insert(GameResult {
            id: self.result_id,
            size: self.game.size(),
            rules: self.game.rules(),
            mode: self.mode,
            daily: if let Deal::Daily(date) = self.deal { Some(date) } else { None },
            outcome,
            time: self.game.elapsed(now),
            ended: Timestamp::now(),
            paused: self.game.was_paused(),
            practice: self.is_practice(),
            tally,
        });
        commands.trigger(HistoryEntry::Game(result));
        commands.write_message(Recorded { game: result.id, size: result.size, log: self.game.log().to_vec() });
    }
}

pub(super) fn random() -> u64 {
    SysRng.try_next_u64().expect("every supported system has a source of randomness")
}
