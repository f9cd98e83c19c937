//! A game that can be played back.

use super::{standing::Standing, start_time::StartTime};
use crate::{
    Change, Cover, Entry, Event, FirstClick, Game, Grade, Grid, Layout, Millis, Phase, PlainGrid, Pointer, Rules,
};

/// A kind of replay file. Few kinds have a signature, so the file's extension decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The format of Minesweeper Arbiter.
    Avf,
    /// The format of Viennasweeper.
    Rmv,
    /// The format of Minesweeper Clone.
    Mvf,
    /// The format of Metasweeper.
    Evf,
    /// The text format.
    Rawvf,
}

impl Format {
    /// Finds the format for a file extension, which is given in any letter case and without the dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let known =
            [("avf", Self::Avf), ("rmv", Self::Rmv), ("mvf", Self::Mvf), ("evf", Self::Evf), ("rawvf", Self::Rawvf)];
        known.into_iter().find(|(name, _)| extension.eq_ignore_ascii_case(name)).map(|(_, format)| format)
    }
}

/// Where a replay comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The game was played here, and its log has never been through a replay file.
    PlayedHere,
    /// It was read from a file. This is the program that first recorded it, or empty if that is not known.
    File(String),
}

/// A game's log, with what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The mines, even if the game never began. If they moved, this is where they were last.
    pub layout: Layout,
    /// The game's entries, as [`Game::log`] returns them.
    pub log: Vec<Entry>,
    /// The player's name, which may be empty.
    pub player: String,
    /// How an export labels this game. If the log shows a greater advantage, the export states that instead.
    pub standing: Standing,
    /// The grade that the player asked of a no-guess board, if any.
    pub grade: Option<Grade>,
    /// When the game was played, if that is known.
    pub started: Option<StartTime>,
    /// Where the replay comes from. An export of one from a file says that it was converted.
    pub origin: Origin,
}

impl Replay {
    /// Creates a replay with no player's name and no date.
    pub fn new(layout: Layout, log: Vec<Entry>, standing: Standing) -> Self {
        Self { layout, log, player: String::new(), standing, grade: None, started: None, origin: Origin::PlayedHere }
    }

    /// Creates a replay with the mines that its log has. It is `None` if the log never lays any.
    pub fn of_log(log: Vec<Entry>, standing: Standing) -> Option<Self> {
        let laid =
            log.iter().find_map(|entry| if let Event::MinesLaid(layout) = &entry.event { Some(layout) } else { None });
        let mut replay = Self::new(laid?.clone(), log, standing);
        if replay.log.iter().any(|entry| matches!(entry.event, Event::MinesMoved(_))) {
            replay.layout = Layout::of(replay.layout.size(), &replay.play(|_, _, _| {}).grid)?;
        }
        Some(replay)
    }

    /// What the first click was promised, as far as the standing or the log tells.
    pub fn first_click(&self) -> FirstClick {
        let mut promises = self.log.iter().filter_map(|entry| match entry.event {
            Event::Rules(rules) => Some(rules.first_click),
            _ => None,
        });
        match self.standing {
            Standing::Opening => FirstClick::Opening,
            _ => promises.next_back().unwrap_or(FirstClick::Safe),
        }
    }

    /// Lets the clock of an unfinished game run on to this time. A log ends with the last input, but the game may
    /// have been given up later.
    pub fn run_clock_to(&mut self, time: Millis) {
        let end = self.play(|_, _, _| {});
        if end.game.phase() == Phase::Playing && !end.game.is_paused() && time > end.time() {
            self.log.push(Entry::new(end.now.saturating_add(time - end.time()), Event::Rules(end.game.rules())));
        }
    }

    /// A number that tells this game from any other. It is the same in every release, whatever file the game came in.
    pub fn fingerprint(&self) -> u64 {
        let (end, mut hash) = (self.play(|_, _, _| {}), sha1_smol::Sha1::from(self.layout.size().to_string()));
        let cell = |cell| u8::from(self.layout.is_mine(cell)) | u8::from(end.grid.cover(cell) == Cover::Open) << 1;
        hash.update(&self.layout.size().cells().map(cell).collect::<Vec<u8>>());
        hash.update(&end.time().to_be_bytes());
        hash.digest().bytes()[..8].iter().fold(0, |high, &byte| high << 8 | u64::from(byte))
    }

    /// Plays the log to its end, and calls `watch` with each entry, its changes and the state after it.
    pub(super) fn play(&self, mut watch: impl FnMut(&Entry, &[Change], &DryRun)) -> DryRun {
        let mut playback = DryRun::new(&self.layout);
        for entry in &self.log {
            let changes = playback.apply(entry);
            watch(entry, &changes, &playback);
        }
        playback
    }
}

/// A game that is played back only for its outcome. Its own log lacks the pointer's movements.
pub(super) struct DryRun {
    pub game: Game,
    pub grid: PlainGrid,
    /// Whether the last entry made a chord.
    pub has_chorded: bool,
    now: Millis,
}

impl DryRun {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            game: Game::new(layout.size(), Rules::RANKED),
            grid: PlainGrid::new(layout.size()),
            has_chorded: false,
            now: 0,
        }
    }

    pub(super) fn apply(&mut self, entry: &Entry) -> Vec<Change> {
        self.now = entry.time;
        let chords = self.game.clicks().double;
        let changes = match entry.event {
            // Most entries are movements, which change only which cells look pressed.
            Event::Pointer(Pointer::Move, _) => Vec::new(),
            _ => self.game.apply(entry.clone(), &mut self.grid),
        };
        self.has_chorded = self.game.clicks().double > chords;
        changes
    }

    /// The game's elapsed time at the last entry.
    pub(super) fn time(&self) -> Millis {
        self.game.elapsed(self.now)
    }
}
