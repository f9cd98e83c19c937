//! Says what kind of game is on screen: in the status and the window's title, and aloud when a key asks.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Clock, Msg, Phrase, Screen, Toast},
    board::{AnyBoard, Board, PlayersGame, Shown},
    game::{
        levels::{level_name, level_of, shape_name},
        modes::Mode,
    },
    locale::Texts,
    storage::NotSaving,
    ui::{AddKeyActions, BoardKey, KeyAction, KeyGroup, Status},
};

const STATUS_KEY: KeyAction = KeyAction::new("status", Msg::UsageStatus, "i");

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(KeyGroup::GAME, &[STATUS_KEY])
        .add_observer(tell_status)
        .add_systems(Update, (describe_game, title_window).in_set(AppSystems::Describe));
}

fn tell_status(key: On<BoardKey>, board: Shown<AnyBoard>, clock: Res<Clock>, mut toasts: MessageWriter<Toast>) {
    if key.action == STATUS_KEY && !key.stroke.repeats {
        let status = Msg::SpeechStatus.phrase().number("left", board.mines_left());
        toasts.write(Toast(status.text("seconds", board.clock(clock.now()) / 1000)));
    }
}

fn describe_game(
    (board, mode, screen): (Shown<&Board>, Shown<&Mode>, Res<State<Screen>>),
    game: PlayersGame,
    not_saving: Option<Res<NotSaving>>,
    mut status: ResMut<Status>,
) {
    let (mode, warning) = match screen.get() {
        Screen::Replay => (Some(Msg::ReplayTitle), None),
        Screen::Analysis => (Some(Msg::AnalysisTitle), None),
        Screen::Training => (Some(Msg::TrainingTitle), None),
        Screen::Play | Screen::History => (mode.status_name(), game.is_practice().then_some(Msg::PracticeTitle)),
    };
    let warnings = [warning, not_saving.map(|_| Msg::StatusNotSaving)];
    let level = (*screen != Screen::Training).then(|| level_name(level_of(board.size())).phrase());
    let rest = [mode].into_iter().chain(warnings).flatten().map(Phrase::from);
    let parts = level.into_iter().chain(shape_name(board.size())).chain(rest);
    status.set_if_neq(Status { parts: parts.collect(), ends_in_warning: warnings != [None; 2] });
}

fn title_window(
    texts: Res<Texts>,
    (game, mode, screen): (PlayersGame, Shown<&Mode>, Res<State<Screen>>),
    not_saving: Option<Res<NotSaving>>,
    mut window: Single<&mut Window>,
) {
    let title = texts.say(match screen.get() {
        _ if not_saving.is_some() => Msg::TitleNotSaving,
        Screen::Replay => Msg::TitleReplay,
        Screen::Analysis => Msg::TitleAnalysis,
        Screen::Training => Msg::TitleTraining,
        Screen::Play | Screen::History if game.is_practice() => Msg::TitlePractice,
        Screen::Play | Screen::History => mode.window_title(),
    });
    if window.title != title {
        window.title = title;
    }
}
