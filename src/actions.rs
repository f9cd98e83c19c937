//! What a menu item, a key or the face can ask for.

use bevy::prelude::*;
use jiff::Timestamp;
use minefield::{Event as GameEvent, Phase, Size};

use crate::{
    board::{Abandon, Deal, NewGame, Play, Session},
    launch::Launch,
    notices::{Notices, Toast},
    records::{HistoryEntry, Records},
    settings::Settings,
    texts::{Msg, Phrase},
    view::{Screen, measure_screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Refused>().add_observer(perform).add_systems(Startup, start_first_game.after(measure_screen));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    NewGame,
    ChooseLevel(Size),
    TogglePause,
    Apply(Settings),
    ResetRecords,
    Exit,
}

/// Why the board asked for at launch cannot be played.
#[derive(Message)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page plays on, and shows the notice"))]
pub(crate) struct Refused(pub Phrase);

fn start_first_game(
    launch: Res<Launch>,
    settings: Res<Settings>,
    screen: Res<Screen>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let size = launch.layout.as_ref().map(|layout| layout.size()).or(launch.size).unwrap_or(settings.level);
    let deal = match (&launch.layout, launch.seed) {
        (Some(layout), _) => Deal::Known(layout.clone()),
        (None, Some(seed)) => Deal::Seeded(seed),
        (None, None) => Deal::Random,
    };
    match screen.admit(size) {
        Ok(()) => commands.trigger(NewGame { size, deal }),
        Err(reason) => {
            if launch.layout.is_some() || launch.size.is_some() {
                commands.write_message(Refused(reason.clone()));
            }
            notices.push_back(reason);
            commands.trigger(NewGame { size: settings.beginner(), deal: Deal::Random });
        }
    }
}

fn perform(
    action: On<Action>,
    session: Res<Session>,
    screen: Res<Screen>,
    mut settings: ResMut<Settings>,
    mut records: ResMut<Records>,
    mut commands: Commands,
) {
    match *action {
        Action::NewGame => commands.trigger(NewGame { size: session.next_size, deal: Deal::Random }),
        Action::ChooseLevel(size) => match screen.admit(size) {
            Ok(()) => {
                settings.level = size;
                commands.trigger(NewGame { size, deal: Deal::Random });
            }
            Err(reason) => drop(commands.write_message(Toast(reason))),
        },
        Action::TogglePause if session.game.is_paused() => commands.trigger(Play(GameEvent::Resume)),
        Action::TogglePause => commands.trigger(Play(GameEvent::Pause)),
        Action::Apply(wanted) => commands.run_system_cached_with(apply_settings, wanted),
        Action::ResetRecords => {
            let reset = HistoryEntry::RecordsReset(Timestamp::now());
            records.add(reset);
            commands.write_message(reset);
        }
        Action::Exit => {
            commands.trigger(Abandon);
            commands.write_message(AppExit::Success);
        }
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
    settings.level = follow_beginner(old.level);
    let next_size = follow_beginner(session.next_size);
    let resized = std::mem::replace(&mut session.next_size, next_size) != next_size;
    if !resized && old.rules == wanted.rules {
        return;
    }
    match session.game.phase() {
        Phase::Ready if resized && !session.is_practice() => commands.trigger(Action::NewGame),
        Phase::Ready => commands.trigger(Play(GameEvent::Rules(wanted.rules))),
        _ => drop(commands.write_message(Toast(Msg::ToastNextGame.into()))),
    }
}
