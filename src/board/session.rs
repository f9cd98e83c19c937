//! The game on screen, apart from its cells.

use bevy::prelude::*;
use minefield::{
    Cell, Change, Entry, Event as GameEvent, Game, Grid, Layout, Millis, Phase, Rules, Seen, Size, VisibleBoard,
    coach::Fairness,
    formats::code::SharedBoard,
    replay::{Replay, Standing},
};
use rand::{TryRng, rngs::SysRng};

use super::outcome::GameId;

/// Where a game's mines come from.
#[derive(Clone)]
pub(crate) enum Deal {
    Random,
    /// They follow from this number, so the player could know them.
    Seeded(u64),
    /// They are given, and the player could know them.
    Known(SharedBoard),
    /// They are given, but the player has not seen them.
    Prepared(SharedBoard),
}

/// Who makes the moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Driver {
    Player,
    /// A log is played back and has reached this time. The game takes no input, and has no result.
    Recording(Millis),
    /// The player sets the cells one by one. The board has no mines, and the rules do not apply.
    Editor,
    /// The player moves by the rules, in a lesson or a puzzle. The game takes no aid and no pause, and has no result.
    Learner,
    /// A lesson or a puzzle is only to be looked at.
    Exhibit,
}

/// A value that differs whenever the cells do.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Revision {
    game: GameId,
    changes: u64,
}

#[derive(Resource, Clone)]
pub(crate) struct Session {
    pub id: GameId,
    /// The id that the result will have. A loss that is undone goes on under a new one.
    pub result_id: GameId,
    pub game: Game,
    pub deal: Deal,
    pub driver: Driver,
    /// What becomes of a guess, unless that is left to luck.
    pub fairness: Option<Fairness>,
    /// The mines, once they are known.
    pub layout: Option<Layout>,
    /// The cell that was opened first.
    pub first_open: Option<Cell>,
    /// The player has met this board before, so the game is practice.
    pub is_repeat: bool,
    /// The text of the friend's challenge that the game answers.
    pub challenge: Option<String>,
    /// What the clock shows in a lesson or a puzzle.
    pub shown_time: Millis,
    /// The cells that the buttons hold down.
    pub sunken: Vec<Cell>,
    /// The one cell that the left button alone holds down.
    pub held: Option<Cell>,
    /// For each edit that can be undone, what was there before.
    pub(super) edits: Vec<BeforeEdit>,
    pub(super) changes: u64,
}

/// What a cell shows, on a board that is being edited.
#[derive(Clone, Copy)]
pub(crate) struct Edit {
    pub cell: Cell,
    pub seen: Seen,
}

#[derive(Clone)]
pub(super) enum BeforeEdit {
    Cell(Edit),
    /// The edit replaced the whole position.
    Position(VisibleBoard),
}

impl Deal {
    /// The board, if it is given before the first open.
    pub(crate) fn board(&self) -> Option<&SharedBoard> {
        match self {
            Self::Random | Self::Seeded(_) => None,
            Self::Known(board) | Self::Prepared(board) => Some(board),
        }
    }
}

impl Session {
    pub(crate) fn new(size: Size, deal: Deal, rules: Rules) -> Self {
        Self {
            id: random_number(),
            result_id: random_number(),
            game: Game::new(size, rules),
            layout: deal.board().map(|board| board.layout.clone()),
            deal,
            driver: Driver::Player,
            fairness: None,
            first_open: None,
            is_repeat: false,
            challenge: None,
            shown_time: 0,
            sunken: Vec::new(),
            held: None,
            edits: Vec::new(),
            changes: 0,
        }
    }

    pub(crate) fn is_players(&self) -> bool {
        self.driver == Driver::Player
    }

    /// Whether playing the game back takes so long that its end should be drawn first.
    pub(crate) fn is_huge(&self) -> bool {
        self.game.size().area() > 50_000
    }

    /// Whether clicks and keys act on the cells.
    pub(crate) fn takes_input(&self) -> bool {
        matches!(self.driver, Driver::Player | Driver::Editor | Driver::Learner)
    }

    /// Whether the board is that of a lesson or a puzzle, which the coach must not give away.
    pub(crate) fn is_training(&self) -> bool {
        matches!(self.driver, Driver::Learner | Driver::Exhibit)
    }

    /// Whether the game can set no record.
    pub(crate) fn is_practice(&self) -> bool {
        matches!(self.deal, Deal::Seeded(_) | Deal::Known(_)) || self.game.was_aided() || self.is_repeat
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.game.phase() == Phase::Playing && !self.game.is_paused() && self.is_players()
    }

    /// The time that the game's clock shows.
    pub(crate) fn elapsed(&self, now: Millis) -> Millis {
        match self.driver {
            Driver::Player | Driver::Editor => self.game.elapsed(now),
            Driver::Recording(time) => self.game.elapsed(time),
            Driver::Learner | Driver::Exhibit => self.shown_time,
        }
    }

    /// Whether the player has made a move or a mark, and the game is not over.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.game.phase().is_over() && (self.game.phase() == Phase::Playing || self.changes > 0)
    }

    /// The game so far as a replay for the coach to review, once it has its mines.
    pub(crate) fn replay_to_review(&self) -> Option<Replay> {
        Some(Replay::new(self.layout.clone()?, self.game.log().to_vec(), Standing::Known))
    }

    /// Whether to save the game: it is under way, or it is an unfinished prepared board such as the daily one.
    pub(crate) fn is_worth_keeping(&self) -> bool {
        self.is_under_way() || !self.game.phase().is_over() && matches!(self.deal, Deal::Prepared(_))
    }

    /// Whether this is the one try at a prepared board that counts.
    pub(crate) fn is_only_try(&self) -> bool {
        matches!(self.deal, Deal::Prepared(_)) && !self.is_practice() && !self.game.phase().is_over()
    }

    /// The board as it is shared or tried again, with the safe cell where it was begun, once its mines are known.
    pub(crate) fn shared_board(&self) -> Option<SharedBoard> {
        let layout = self.layout.clone()?;
        let first = self.first_open.or(self.game.start()).filter(|&cell| !layout.is_mine(cell));
        Some(SharedBoard { layout, first })
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_players() && self.game.can_undo() || !self.edits.is_empty()
    }

    /// Where the latest move that still stands was made.
    pub(crate) fn last_played(&self) -> Option<Cell> {
        self.game.last_move().first().map(|change| change.cell)
    }

    pub(crate) fn revision(&self) -> Revision {
        Revision { game: self.id, changes: self.changes }
    }

    pub(crate) fn apply(&mut self, entry: &Entry, grid: &mut impl Grid) -> Vec<Change> {
        let before = self.game.phase();
        let changes = self.game.apply(entry.clone(), grid);
        match (before, &entry.event) {
            // A replay's board is its last layout from the start.
            _ if matches!(self.driver, Driver::Recording(_)) => {}
            (Phase::Dealing(first), GameEvent::MinesLaid(layout)) => {
                (self.layout, self.first_open) = (Some(layout.clone()), Some(first));
            }
            (Phase::Playing, GameEvent::MinesMoved(_)) => self.layout = Layout::of(self.game.size(), grid),
            _ => {}
        }
        self.sunken = self.game.sunken(entry.time, grid);
        self.held = self.game.held_cell(grid);
        self.changes += u64::from(!changes.is_empty());
        if before.is_over() && !self.game.phase().is_over() {
            self.result_id = random_number();
        }
        changes
    }
}

pub(crate) fn random_number() -> u64 {
    SysRng.try_next_u64().expect("every supported system has a source of randomness")
}
