//! What a menu item, a key or the face can ask for.

use bevy::prelude::*;
use jiff::{Timestamp, tz::TimeZone};
use minefield::{Event as GameEvent, Millis, Phase, Size};

use crate::{
    board::{Deal, Level, NewGame, Play, Region, RegionMove, Resume, Session, ToResume},
    launch::Launch,
    notices::Toast,
    records::{HistoryEntry, Mode, Records},
    settings::Settings,
    texts::Msg,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform).add_systems(Startup, start_first_game);
}

/// The coach, sharing, files, storage and the viewer observe their own variants.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    NewGame,
    ChooseLevel(Size),
    TogglePause,
    Apply(Settings),
    ResetRecords,
    ChooseMode(Mode),
    Daily,
    /// Puts away what the coach is showing, and stops what it or the dealer is doing.
    Dismiss,
    Aid(Aid),
    Share(Share),
    /// In the browser's own box.
    AskName,
    ChooseFile,
    Export(Export),
    ExportHistory,
    BackUp,
    WatchThisGame,
    /// By the game's id.
    WatchStored(u64),
    Viewer(Transport),
    Zoom(Zoom),
    /// Pans to the cells that a verdict has lit, or back.
    ShowProof,
    ToggleFullScreen,
    ChooseSkin,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Export {
    Evf,
    Rawvf,
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    PlayOrPause,
    Back,
    Forward,
    Speed,
    NextMark,
    /// From 0 to 1.
    Seek(f32),
    PlayFromHere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    In,
    Out,
    ToggleFit,
}

/// Help that makes a game practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aid {
    Hint,
    ToggleOdds,
    Undo,
    Retry,
    /// With this long for each move.
    Autoplay(Millis),
    Region(Region, RegionMove),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Share {
    Code,
    Link,
    Position,
    Paste,
}

fn start_first_game(
    saved: Option<Res<ToResume>>,
    launch: Res<Launch>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if let Some(saved) = saved {
        commands.remove_resource::<ToResume>();
        return commands.trigger(Resume(saved.0.clone()));
    }
    let size = launch.board.as_ref().map(|board| board.layout.size()).or(launch.size).unwrap_or(settings.level);
    let deal = match (&launch.board, launch.seed) {
        (Some(board), _) => Deal::Known(board.clone()),
        (None, Some(seed)) => Deal::Seeded(seed),
        (None, None) => Deal::Random,
    };
    let mode = if launch.no_guess { settings.mode.max(Mode::NoGuess(None)) } else { settings.mode };
    commands.trigger(NewGame { level: Level { size, mode }, deal });
}

fn perform(
    action: On<Action>,
    mut session: ResMut<Session>,
    mut settings: ResMut<Settings>,
    records: Res<Records>,
    mut commands: Commands,
) {
    match *action {
        Action::NewGame => commands.trigger(NewGame { level: session.next, deal: Deal::Random }),
        Action::ChooseLevel(size) => {
            settings.level = size;
            commands.trigger(NewGame { level: Level { size, ..session.next }, deal: Deal::Random });
        }
        Action::TogglePause if session.game.is_paused() => commands.trigger(Play(GameEvent::Resume)),
        Action::TogglePause => commands.trigger(Play(GameEvent::Pause)),
        Action::Apply(wanted) => commands.run_system_cached_with(apply_settings, wanted),
        Action::ResetRecords => commands.trigger(HistoryEntry::RecordsReset(Timestamp::now())),
        Action::ChooseMode(mode) => {
            settings.mode = mode;
            if !session.choose_mode(mode) {
                commands.write_message(Toast(Msg::ToastNextGame.into()));
            }
        }
        Action::Daily => {
            let date = Timestamp::now().to_zoned(TimeZone::UTC).date();
            let word = if records.has_tried_daily(date) { Msg::ToastDailyAgain } else { Msg::ToastDaily };
            commands.trigger(NewGame {
                level: Level { size: Size::INTERMEDIATE, ..session.next },
                deal: Deal::Daily(date),
            });
            commands.write_message(Toast(word.phrase().text("date", date)));
        }
        Action::Dismiss => commands.trigger(Play(GameEvent::NoLayout)),
        Action::Exit => _ = commands.write_message(AppExit::Success),
        _ => {}
    }
}

fn apply_settings(
    In(wanted): In<Settings>,
    mut settings: ResMut<Settings>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let old = std::mem::replace(&mut *settings, wanted);
    let follow_beginner = |size| if size == old.beginner() { wanted.beginner() } else { size };
    settings.level = follow_beginner(wanted.level);
    if wanted.mode != old.mode {
        session.choose_mode(wanted.mode);
    }
    let next_size = follow_beginner(session.next.size);
    let resized = std::mem::replace(&mut session.next.size, next_size) != next_size;
    if !resized && old.rules == wanted.rules {
        return;
    }
    match session.game.phase() {
        Phase::Ready if resized && session.is_random() => commands.trigger(Action::NewGame),
        Phase::Ready => commands.trigger(Play(GameEvent::Rules(wanted.rules))),
        _ => drop(commands.write_message(Toast(Msg::ToastNextGame.into()))),
    }
}
