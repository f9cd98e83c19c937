//! The replay's card: its timeline and buttons, and the coach's words at each mark.

use bevy::prelude::*;
use minefield::{
    coach::Verdict,
    replay::{Mark, MarkKind},
};

use super::{
    playback::{Playback, Transport},
    viewer::{play_from_here, steer_replay},
};
use crate::{
    app::{Action, AppSystems, Msg, Phrase, Screen},
    board::{CellQuery, Revision, Session},
    board_view::Highlights,
    features::coach::{Coach, Topic, explain_flag, explain_verdict, show_proof_button},
    layout::Geometry,
    theme::Highlight,
    ui::{Card, CardButton, Cards, Handler, Key, Progress, TimelineMark},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, ask_coach_about_mark.run_if(in_state(Screen::Replay)).after(AppSystems::Think))
        .add_systems(Update, show_replay_card.run_if(in_state(Screen::Replay)).in_set(AppSystems::Describe));
}

fn ask_coach_about_mark(
    playback: Res<Playback>,
    session: Res<Session>,
    cells: CellQuery,
    mut asked: Local<(Option<Mark>, Revision)>,
    mut coach: ResMut<Coach>,
) {
    let now = (playback.mark().cloned(), session.revision());
    if std::mem::replace(&mut *asked, now.clone()) == now {
        return;
    }
    let position = || cells.as_seen(session.game.size());
    match playback.mark() {
        None => coach.topic = Topic::None,
        Some(Mark { kind: MarkKind::WrongFlag, .. }) => coach.seek_reason(&session, &position()),
        Some(guess) => coach.judge(&session, &position(), &guess.cells),
    }
}

fn show_replay_card(
    (playback, coach): (Res<Playback>, Res<Coach>),
    session: Res<Session>,
    cells: CellQuery,
    geometry: Res<Geometry>,
    mut cards: ResMut<Cards>,
    mut highlights: ResMut<Highlights>,
) {
    let sentences = match playback.mark() {
        Some(mark) => explain_mark(mark, &coach, &cells, &mut highlights),
        None => summary(&playback, &session),
    };
    let timeline = Progress::Timeline {
        share: playback.share(playback.time),
        marks: playback.marks.iter().map(|mark| timeline_mark(mark, &playback)).collect(),
        on_seek: Handler::new(|share| Action::run_with(steer_replay, Transport::Seek(share))),
    };
    let buttons = show_proof_button(&coach, &geometry).into_iter().chain(transport_buttons(&playback, &session));
    cards.add(10, Card { progress: Some(timeline), is_silent: playback.is_playing, ..Card::new(sentences, buttons) });
}

fn explain_mark(mark: &Mark, coach: &Coach, cells: &CellQuery, highlights: &mut Highlights) -> Vec<Phrase> {
    match &coach.topic {
        _ if coach.is_thinking() => vec![Msg::CoachThinking.into()],
        Topic::Verdict(verdict) => {
            // The guess has not been made yet, so nothing else shows where it was.
            highlights
                .add(Highlight::Guess, if matches!(verdict, Verdict::Needless { .. }) { &mark.cells } else { &[] });
            explain_verdict(verdict, cells, highlights)
        }
        other => explain_flag(other, cells, highlights).unwrap_or_else(|| {
            highlights.add(Highlight::Safe, &mark.cells);
            vec![Msg::ViewerUnprovedFlag.into()]
        }),
    }
}

fn timeline_mark(mark: &Mark, playback: &Playback) -> TimelineMark {
    let share = playback.share(playback.replay.log[mark.entry].time as f64);
    match mark.kind {
        MarkKind::NeedlessGuess => TimelineMark::Tall(share),
        MarkKind::ForcedGuess => TimelineMark::Low(share),
        MarkKind::WrongFlag => TimelineMark::High(share),
    }
}

fn summary(playback: &Playback, session: &Session) -> Vec<Phrase> {
    let count = |kind| playback.marks.iter().filter(|mark| mark.kind == kind).count() as f64;
    let player = &playback.replay.player;
    let who = if player.is_empty() {
        Msg::ViewerReplay.phrase()
    } else {
        Msg::ViewerReplayBy.phrase().text("player", player.chars().take(32).collect::<String>())
    };
    let marks = Msg::ViewerMarks
        .phrase()
        .number("needless", count(MarkKind::NeedlessGuess))
        .number("forced", count(MarkKind::ForcedGuess))
        .number("flags", count(MarkKind::WrongFlag));
    vec![who.nested("time", Phrase::seconds(session.elapsed(0))).text("speed", playback.speed()), marks]
}

fn transport_buttons(playback: &Playback, session: &Session) -> impl Iterator<Item = CardButton> {
    let button = |label, transport, key| CardButton::new(label, Action::run_with(steer_replay, transport)).key(key);
    let toggle = if playback.is_playing { Msg::ButtonPause } else { Msg::ButtonRun };
    let take_over = CardButton::new(Msg::ButtonFromHere, Action::run(play_from_here)).key(Key::Named(KeyCode::Enter));
    [
        button(toggle, Transport::PlayOrPause, Key::Named(KeyCode::Space)),
        button(Msg::ButtonPrevious, Transport::Back, Key::Named(KeyCode::ArrowLeft)),
        button(Msg::ButtonNext, Transport::Forward, Key::Named(KeyCode::ArrowRight)),
        button(Msg::ButtonSpeed, Transport::Speed, Key::Printed('s')),
        button(Msg::ButtonNextMark, Transport::NextMark, Key::Printed('m')),
    ]
    .into_iter()
    .chain((!session.game.phase().is_over()).then_some(take_over))
    .chain([CardButton::dismiss(Msg::ButtonClose)])
}
