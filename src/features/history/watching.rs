//! Opens the replay of a game in the history, once the store has read it.

use std::task::Poll;

use bevy::prelude::*;

use super::view::HistoryView;
use crate::{
    app::{Action, Alarm, AppSystems},
    features::{
        player_name::PlayerName,
        replay::{AwaitedReplay, Showing, show_replay},
    },
    game::results::{GameResult, HistoryEntry},
    storage::Store,
    ui::close_overlay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, show_when_read.run_if(resource_exists::<WantedReplay>).in_set(AppSystems::Think));
}

/// A game to watch, and what to do when its replay closes.
#[derive(Clone)]
pub(super) struct Watch {
    pub game: GameResult,
    pub on_close: Action,
}

#[derive(Resource)]
struct WantedReplay {
    replay: AwaitedReplay,
    on_close: Action,
}

pub(super) fn watch_game(
    In(Watch { game, on_close }): In<Watch>,
    mut store: NonSendMut<Store<HistoryEntry>>,
    mut commands: Commands,
) {
    commands.insert_resource(WantedReplay { replay: AwaitedReplay::new(game, &mut store), on_close });
    commands.run_system_cached(show_when_read);
}

fn show_when_read(
    mut wanted: ResMut<WantedReplay>,
    name: Res<PlayerName>,
    (mut view, mut alarm): (ResMut<HistoryView>, ResMut<Alarm>),
    mut commands: Commands,
) {
    let Poll::Ready(replay) = wanted.replay.poll(&name, &mut alarm) else { return };
    commands.remove_resource::<WantedReplay>();
    view.lacks_replay = replay.is_none();
    if let Some(replay) = replay {
        let showing = Showing { on_close: Some(wanted.on_close.clone()), ..Showing::of(replay) };
        close_overlay().then(Action::run_with(show_replay, showing)).perform(&mut commands);
    }
}
