//! Where replays come from: the game that has just ended, and the history.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::replay::Replay;

use super::{playback::Playback, viewer::watch_replay};
use crate::{
    app::{Action, Msg, Toast},
    board::Session,
    features::{
        coach::{COACH_KEYS, COACH_MENU},
        player_name::PlayerName,
        results::{GameResult, HistoryEntry, ResultOnScreen},
    },
    storage::Store,
    ui::{AddKeyActions, AddMenu, Item, KeyAction},
};

const REVIEW_KEY: KeyAction = KeyAction::new("review", Msg::ButtonReview, "v");

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(COACH_KEYS, &[REVIEW_KEY]).add_menu_items(COACH_MENU, 20, review_item);
}

#[derive(SystemParam)]
pub(crate) struct ReplayOnScreen<'w> {
    playback: Option<Res<'w, Playback>>,
    result: ResultOnScreen<'w>,
    session: Res<'w, Session>,
    name: Res<'w, PlayerName>,
}

impl ReplayOnScreen<'_> {
    pub(crate) fn exists(&self) -> bool {
        self.playback.is_some() || self.result.get().is_some()
    }

    /// The replay that is being watched, or else the player's game once it has ended.
    pub(crate) fn get(&self) -> Option<Replay> {
        match &self.playback {
            Some(playback) => Some(playback.replay.clone()),
            None => Some(signed(
                Replay::of_log(self.session.game.log().to_vec(), self.result.get()?.standing())?,
                &self.name,
            )),
        }
    }
}

fn signed(mut replay: Replay, name: &PlayerName) -> Replay {
    replay.player = name.to_string();
    replay
}

/// Returns `None` if the game's replay was never stored or cannot be read.
pub(crate) fn stored_replay(game: &GameResult, store: &Store<HistoryEntry>) -> Option<Replay> {
    Replay::of_log(store.read_replay(game.id)?.load(game.size)?, game.standing())
}

fn review_item(result: ResultOnScreen) -> Vec<Item> {
    vec![Item::new(Msg::ItemWatchThisGame, review_action()).key(REVIEW_KEY).only_if(result.get().is_some())]
}

pub(crate) fn review_action() -> Action {
    Action::run(review_game)
}

fn review_game(on_screen: ReplayOnScreen, mut commands: Commands) {
    if let Some(replay) = on_screen.get() {
        commands.run_system_cached_with(watch_replay, replay);
    }
}

pub(crate) fn watch_stored_game(
    In(game): In<GameResult>,
    name: Res<PlayerName>,
    store: NonSend<Store<HistoryEntry>>,
    mut commands: Commands,
) {
    match stored_replay(&game, &store) {
        Some(replay) => commands.run_system_cached_with(watch_replay, signed(replay, &name)),
        None => _ = commands.write_message(Toast(Msg::ToastNoReplay.into())),
    }
}
