//! Asks before a new game takes the place of one that the player may not mean to lose.

use bevy::prelude::*;
use minefield::Phase;

use crate::{
    app::{Action, Msg, Screen},
    board::PlayersGame,
    ui::Question,
};

/// How a new game comes about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrival {
    /// The player has asked for it. An ordinary game on screen gives way at once.
    Asked,
    /// A board was pasted or dropped, which is easily done by mistake.
    Imported,
    /// The board is to be tried again. That key lies next to the flag's.
    Retried,
}

/// The same action, after a question if it would end a precious game.
pub(crate) fn replacing_game(arrival: Arrival, start: Action) -> Action {
    Action::run_with(ask_or_start, (arrival, start))
}

fn ask_or_start(
    In((arrival, start)): In<(Arrival, Action)>,
    game: PlayersGame,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (title, text) = match () {
        () if game.is_only_try() && game.phase() == Phase::Playing => (Msg::AskTryTitle, Msg::AskEndTry),
        () if game.is_under_way() && *screen != Screen::Play => (Msg::AskGiveUpTitle, Msg::AskEndWaiting),
        () if game.is_under_way() && arrival == Arrival::Imported => (Msg::AskGiveUpTitle, Msg::AskEndForImport),
        () if game.is_under_way() && arrival == Arrival::Retried => (Msg::AskGiveUpTitle, Msg::AskEndForRetry),
        () => return start.perform(&mut commands),
    };
    commands.trigger(Question { title, text, consent: Msg::ButtonGiveUp, action: start });
}
