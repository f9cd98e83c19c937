//! The figures of a game so far.

use bevy::prelude::*;
use minefield::{Game, Millis, replay::Replay};

use super::LiveFigures;
use crate::{
    app::{Msg, Phrase},
    board::{AnyBoard, Shown},
    features::{replay::Playback, statistics::list_figures},
    ui::NamedValue,
};

/// These figures tell nothing of the hidden cells. The solved 3BV would: it shows whether a number touches a 0.
pub(super) fn in_play(game: &Game, time: Millis) -> Vec<NamedValue> {
    let clicks = game.clicks().total();
    [
        (Msg::FigureCleared, Phrase::whole_percent(game.cleared())),
        (Msg::FigureClicks, Phrase::verbatim(clicks)),
        (Msg::FigureClickRate, Phrase::decimal((time > 0).then(|| 1000.0 * f64::from(clicks) / time as f64), 2)),
    ]
    .map(|(name, value)| NamedValue { name: name.into(), value })
    .into()
}

/// Counts the replay's figures up to the moment that shows. On a huge board it waits until the replay stops.
pub(super) fn follow_replay(
    (is_on, board): (Res<LiveFigures>, Shown<AnyBoard>),
    mut playback: Shown<&mut Playback>,
    mut counted: Local<Option<(Entity, usize)>>,
) {
    let wanted = (is_on.0 && !(board.is_huge() && playback.is_playing)).then_some((board.entity, playback.entries));
    if std::mem::replace(&mut *counted, wanted) == wanted {
        return;
    }
    let Replay { layout, log, standing, .. } = &playback.replay;
    let so_far = wanted.map(|(_, entries)| Replay::new(layout.clone(), log[..entries].to_vec(), *standing));
    let figures = so_far
        .iter()
        .flat_map(|replay| list_figures(&replay.statistics(), layout))
        .filter(|figure| ![Msg::FigureTime, Msg::FigureZini, Msg::FigureFewest].contains(&figure.name));
    playback.figures = figures.map(|figure| NamedValue { name: figure.name.into(), value: figure.value }).collect();
}
