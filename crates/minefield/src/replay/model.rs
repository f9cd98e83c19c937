//! A game that can be played back.

use crate::{Change, Entry, Event, Game, Layout, Millis, PlainGrid, Pointer, Rules};

/// A kind of replay file. Few have a signature, so the extension decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Minesweeper Arbiter's.
    Avf,
    /// Viennasweeper's.
    Rmv,
    /// Minesweeper Clone's.
    Mvf,
    /// Metasweeper's.
    Evf,
    /// The text format.
    Rawvf,
}

impl Format {
    /// In any letter case, without the dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let known =
            [("avf", Self::Avf), ("rmv", Self::Rmv), ("mvf", Self::Mvf), ("evf", Self::Evf), ("rawvf", Self::Rawvf)];
        known.into_iter().find(|(name, _)| extension.eq_ignore_ascii_case(name)).map(|(_, format)| format)
    }
}

/// What a game may pass for, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Standing {
    /// A random board, with a merely safe first click.
    Standard,
    /// The first click was promised an area.
    Opening,
    /// The board needed no guess.
    NoGuess,
    /// The board was known beforehand.
    Known,
    /// The player had help.
    Aided,
}

/// A game's log, with what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The mines, even if the game never began.
    pub layout: Layout,
    /// As [`Game::log`] gives it.
    pub log: Vec<Entry>,
    /// The player's name, which may be empty.
    pub player: String,
    /// The log can only lower it.
    pub standing: Standing,
}

impl Replay {
    /// A replay by nobody.
    pub fn new(layout: Layout, log: Vec<Entry>, standing: Standing) -> Self {
        Self { layout, log, player: String::new(), standing }
    }

    /// Plays it to the end, and shows `watch` each entry with its effects.
    pub(super) fn play(&self, mut watch: impl FnMut(&Entry, &[Change], &Playback)) -> Playback {
        let mut playback = Playback::new(&self.layout);
        for entry in &self.log {
            let changes = playback.apply(entry);
            watch(entry, &changes, &playback);
        }
        playback
    }
}

/// A game that nobody sees, played for its outcome. Its own log is not complete.
pub(super) struct Playback {
    pub game: Game,
    pub grid: PlainGrid,
    now: Millis,
}

impl Playback {
    pub(super) fn new(layout: &Layout) -> Self {
        Self { game: Game::new(layout.size(), Rules::RANKED), grid: PlainGrid::new(layout.size()), now: 0 }
    }

    pub(super) fn apply(&mut self, entry: &Entry) -> Vec<Change> {
        self.now = entry.time;
        match entry.event {
            // Most entries are these, and they change only which cells look pressed.
            Event::Pointer(Pointer::Move, _) => Vec::new(),
            _ => self.game.apply(entry.clone(), &mut self.grid),
        }
    }

    /// The clock at the last entry.
    pub(super) fn time(&self) -> Millis {
        self.game.elapsed(self.now)
    }
}
