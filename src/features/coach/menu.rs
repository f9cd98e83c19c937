//! The Coach menu and its keys.

use bevy::prelude::*;
use minefield::{Event as GameEvent, Phase};

use super::{
    autoplay::{AUTOPLAY_MENU, Autoplay, stop_autoplay},
    odds::{OddsOverlay, toggle_odds},
    topic::{ExplainLosses, ask_for_hint},
};
use crate::{
    app::{Action, Msg},
    board::{Play, Session},
    features::{
        modes::{GameMode, start_known_board},
        practice::as_aid,
    },
    ui::{AddKeyActions, AddMenu, Item, KeyAction, KeyGroup, Menu, Shortcut},
};

pub(crate) const COACH_MENU: Menu = Menu(Msg::MenuCoach);
pub(crate) const COACH_KEYS: KeyGroup = KeyGroup { name: Msg::KeysCoach, order: 30 };
pub(crate) const HINT_KEY: KeyAction = KeyAction::new("hint", Msg::HelpHint, "h");
const ODDS_KEY: KeyAction = KeyAction::new("odds", Msg::UsageOdds, "o");
const UNDO_KEY: KeyAction = KeyAction::new("undo", Msg::ButtonUndo, "u");
const RETRY_KEY: KeyAction = KeyAction::new("retry", Msg::ButtonRetry, "r");

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(COACH_KEYS, &[HINT_KEY, ODDS_KEY, UNDO_KEY, RETRY_KEY])
        .add_menu_title(COACH_MENU, 'c', 30)
        .add_menu_items(COACH_MENU, 10, aid_items)
        .add_menu_items(COACH_MENU, 30, |is_on: Res<ExplainLosses>| {
            vec![Item::switch(Msg::ItemExplainLosses, &*is_on).new_group()]
        });
}

fn aid_items(session: Res<Session>, odds: Res<OddsOverlay>, autoplay: Res<Autoplay>) -> Vec<Item> {
    let game = &session.game;
    let is_live = session.is_players() && matches!(game.phase(), Phase::Ready | Phase::Playing) && !game.is_paused();
    vec![
        Item::new(Msg::ItemHint, hint_action()).key(HINT_KEY).only_if(is_live),
        Item::new(Msg::ItemOdds, as_aid(Action::run(toggle_odds))).key(ODDS_KEY).ticked(odds.is_on).only_if(is_live),
        Item::submenu(AUTOPLAY_MENU).ticked(autoplay.pace.is_some()).only_if(is_live),
        Item::new(Msg::ItemUndo, undo_action())
            .key(UNDO_KEY)
            .shortcut(Shortcut::Control('z'))
            .only_if(session.is_players() && game.can_undo())
            .new_group(),
        Item::new(Msg::ItemRetry, retry_action()).key(RETRY_KEY).only_if(session.layout.is_some()),
    ]
}

pub(super) fn hint_action() -> Action {
    as_aid(Action::run(stop_autoplay).then(Action::run(ask_for_hint)))
}

pub(super) fn undo_action() -> Action {
    as_aid(Action::run(stop_autoplay).then(Action::trigger(Play(GameEvent::Undo))))
}

pub(super) fn retry_action() -> Action {
    as_aid(Action::run(retry_board))
}

fn retry_board(session: Res<Session>, mode: Res<GameMode>, mut commands: Commands) {
    if let Some(board) = mode.board_of(&session) {
        commands.run_system_cached_with(start_known_board, board);
    }
}
