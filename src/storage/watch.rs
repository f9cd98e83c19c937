//! Fetches the replay of a game in the history.

use bevy::prelude::*;
use minefield::{Event as GameEvent, replay::Replay};

use super::Store;
use crate::{
    actions::Action, board::standing, history::History, notices::Toast, settings::Settings, texts::Msg, viewer::Watch,
};

pub(super) fn watch_stored(
    action: On<Action>,
    history: Res<History>,
    settings: Res<Settings>,
    store: NonSend<Store>,
    mut commands: Commands,
) {
    let Action::WatchStored(id) = *action else { return };
    let replay = history.games().find(|game| game.id == id).and_then(|game| {
        let log = store.read_replays(&[id]).ok()?.pop()??.load(game.size)?;
        let layout = log.iter().find_map(|entry| {
            if let GameEvent::MinesLaid(layout) = &entry.event { Some(layout.clone()) } else { None }
        })?;
        let mut replay = Replay::new(layout, log, standing(game));
        replay.player = settings.name.to_string();
        Some(replay)
    });
    match replay {
        Some(replay) => commands.trigger(Watch(replay)),
        None => _ = commands.write_message(Toast(Msg::ToastNoReplay.into())),
    }
}
