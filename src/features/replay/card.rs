//! The replay's card: its timeline and buttons, and the coach's words at each mark.

use bevy::prelude::*;
use minefield::replay::{Hesitation, Mark, MarkKind};

use super::{
    playback::{Playback, Transport},
    quiz,
    viewer::{play_from_here, steer_replay},
};
use crate::{
    app::{Action, AppSystems, Msg, Phrase, return_to_game},
    board::{AnyBoard, Board, Revision, Shown, ShownCells},
    board_view::Highlights,
    features::coach::{Coach, JudgedMove, PracticeWanted, Topic, describe_verdict, pattern_name, why_button},
    game::modes::{Arrival, replacing_game},
    theme::Highlight,
    ui::{
        Card, CardPart, CardSpace, Cards, Handler, Item, Key, MarkShape, PushButton, Timeline, TimelineMark, Urgency,
    },
};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const KINDS: [(MarkKind, Msg); 3] = [
    (MarkKind::NeedlessGuess, Msg::ReplayNeedless),
    (MarkKind::ForcedGuess, Msg::ReplayForced),
    (MarkKind::WrongFlag, Msg::ReplayWrongFlags),
];

/// This height comes on top of the card's three rows of controls.
const ROOM_FOR_OVERVIEW: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, ask_coach_about_mark.after(AppSystems::Think))
        .add_systems(Update, show_replay_card.in_set(AppSystems::Describe));
}

fn ask_coach_about_mark(
    playback: Shown<&Playback>,
    board: Shown<&Board>,
    cells: ShownCells,
    mut asked: Local<(Option<Mark>, Option<Hesitation>, Revision)>,
    mut coach: Shown<&mut Coach>,
) {
    // The coach keeps quiet while the quiz waits for an answer.
    let mark = playback.mark().filter(|_| playback.open_question().is_none());
    let now = (mark.cloned(), playback.hesitation(), board.revision());
    if std::mem::replace(&mut *asked, now.clone()) == now {
        return;
    }
    match mark {
        None if playback.open_question().is_none()
            && let Some(sight) = playback.hesitation().and_then(|hesitation| hesitation.sight) =>
        {
            coach.prove(&cells.as_seen(), sight.cell, &board)
        }
        None => coach.drop_topic(),
        Some(Mark { kind: MarkKind::WrongFlag, cells: flags, .. }) => coach.prove(&cells.as_seen(), flags[0], &board),
        Some(Mark { cells: opened, .. }) => {
            let hit_mine = opened.iter().any(|&cell| cells.is_mine(cell));
            let (before, opened) = (cells.as_seen().into(), opened.clone());
            coach.judge(JudgedMove { before, opened, hit_mine, wrong_flags: Vec::new() }, &board);
        }
    }
}

fn show_replay_card(
    (playback, coach): (Shown<&Playback>, Shown<&Coach>),
    (board, space): (Shown<AnyBoard>, CardSpace),
    mut cards: ResMut<Cards>,
    mut highlights: ResMut<Highlights>,
) {
    let close = playback.on_close.iter().cloned().fold(return_to_game(), Action::then);
    if let Some(mark) = playback.open_question() {
        return cards.add(Urgency::State, quiz::question_card(mark).steady().closed_by(close));
    }
    let words = match playback.mark() {
        Some(mark @ Mark { kind: MarkKind::WrongFlag, .. }) => vec![describe_flag(mark, &coach, &mut highlights)],
        Some(mark) => {
            let reply =
                playback.replies.as_ref().and_then(|replies| replies.get(&mark.entry)).filter(|_| !coach.is_walking());
            let remark = reply.and_then(|reply| quiz::describe_reply(reply, &mut highlights));
            let wait = playback.hesitation().map(|hesitation| CardPart::Note(describe_wait(hesitation)));
            remark.into_iter().chain(describe_verdict(&coach, &board, &mut highlights)).chain(wait).collect()
        }
        None if let Some(hesitation) = playback.hesitation() => {
            describe_hesitation(hesitation, &coach, &mut highlights)
        }
        None if playback.is_solution => vec![CardPart::Note(Msg::ReplaySolution.into())],
        // The timeline has the marks too, so a low dock does without their counts.
        None if !space.has_height(3.0, ROOM_FOR_OVERVIEW) => overview(&playback).into_iter().take(1).collect(),
        None => overview(&playback),
    };
    let has_figures = !playback.figures.is_empty() && playback.mark().is_none() && playback.hesitation().is_none();
    let figures = has_figures.then(|| CardPart::Values(playback.figures.clone()));
    let take_over = PushButton::new(Msg::ButtonFromHere, replacing_game(Arrival::Asked, Action::run(play_from_here)));
    let title_button = quiz::next_button(&playback).unwrap_or(take_over.only_if(!board.phase().is_over()));
    let card = Card {
        title_button: Some(title_button.key(Key::Named(KeyCode::Enter))),
        controls: vec![CardPart::Timeline(timeline(&playback)), CardPart::Buttons(transport_buttons(&playback))],
        text: figures.into_iter().chain(words).collect(),
        is_silent: playback.is_playing,
        ..Card::new(if playback.is_solution { Msg::FigureFewest } else { Msg::ReplayTitle })
    };
    cards.add(Urgency::State, card.steady().closed_by(close));
}

fn describe_flag(mark: &Mark, coach: &Coach, highlights: &mut Highlights) -> CardPart {
    highlights.add(Highlight::WrongFlag, &mark.cells);
    if !coach.is_walking() {
        highlights.focus = mark.cells.first().copied();
    }
    match coach.topic() {
        Topic::Proving(_) => CardPart::Note(Msg::CoachThinking.into()),
        Topic::Proof(_) => CardPart::SentencesWithButton(vec![Msg::HintWrongFlag.into()], why_button()),
        _ => CardPart::Sentences(vec![Msg::ViewerUnprovedFlag.into()]),
    }
}

fn describe_wait(hesitation: Hesitation) -> Phrase {
    Msg::ReplayWait.phrase().nested("time", Phrase::rough_seconds(hesitation.length))
}

fn describe_hesitation(hesitation: Hesitation, coach: &Coach, highlights: &mut Highlights) -> Vec<CardPart> {
    let Some(sight) = hesitation.sight else {
        return vec![CardPart::Sentences(vec![describe_wait(hesitation), Msg::VerdictNothingProvable.into()])];
    };
    if !coach.is_walking() {
        highlights.add(Highlight::Played, &[sight.cell]);
        highlights.focus = Some(sight.cell);
    }
    let sentences =
        vec![describe_wait(hesitation), Msg::ReplaySight.phrase().nested("pattern", pattern_name(sight.pattern))];
    vec![
        CardPart::SentencesWithButton(sentences, why_button().only_if(matches!(coach.topic(), Topic::Proof(_)))),
        CardPart::Link(PushButton::new(Msg::ButtonPractisePattern, Action::trigger(PracticeWanted(sight.pattern)))),
    ]
}

fn shape_of(kind: MarkKind) -> MarkShape {
    match kind {
        MarkKind::NeedlessGuess => MarkShape::Triangle,
        MarkKind::ForcedGuess => MarkShape::Circle,
        MarkKind::WrongFlag => MarkShape::Square,
    }
}

fn timeline(playback: &Playback) -> Timeline {
    let times = &playback.times;
    let mark =
        |mark: &Mark| TimelineMark { share: times.share(times.after(mark.entry + 1)), shape: shape_of(mark.kind) };
    let wait =
        |wait: &Hesitation| TimelineMark { share: times.share(times.after(wait.entry + 1)), shape: MarkShape::Clock };
    let [time, total] = [playback.moment, times.end()].map(|moment| Phrase::tenths(times.clock(moment)));
    Timeline {
        share: times.share(playback.moment),
        caption: Msg::ReplayTime.phrase().nested("time", time).nested("total", total),
        marks: playback.hesitations.iter().map(wait).chain(playback.marks.iter().map(mark)).collect(),
        on_seek: Handler::new(|share| Action::run_with(steer_replay, Transport::Seek(share))),
    }
}

/// Who played, and how many marks of each shape the review has found.
fn overview(playback: &Playback) -> Vec<CardPart> {
    let player: String = playback.replay.player.chars().take(32).collect();
    let who = (!player.is_empty()).then(|| CardPart::Note(Msg::ReplayBy.phrase().text("player", player)));
    let legend = |(kind, name): (MarkKind, Msg)| {
        let count = playback.marks.iter().filter(|mark| mark.kind == kind).count();
        (count > 0).then(|| CardPart::Legend(shape_of(kind), name.phrase().text("count", count)))
    };
    let findings = match &playback.review {
        Some(review) => vec![CardPart::Note(Msg::ReplayReviewing.into()), CardPart::Progress(review.progress())],
        None if playback.marks.is_empty() => vec![CardPart::Note(Msg::ReplayNoMarks.into())],
        None => KINDS.into_iter().filter_map(legend).collect(),
    };
    let waits = Msg::ReplayHesitations.phrase().count("count", &playback.hesitations);
    let waits = (!playback.hesitations.is_empty()).then_some(CardPart::Legend(MarkShape::Clock, waits));
    quiz::offer(playback).into_iter().chain(findings).chain(waits).chain(who).collect()
}

fn transport_buttons(playback: &Playback) -> Vec<PushButton> {
    let steer = |transport| Action::run_with(steer_replay, transport);
    let button = |label, transport, key| PushButton::new(label, steer(transport)).key(key);
    let toggle = if playback.is_playing { Msg::ButtonPause } else { Msg::ButtonRun };
    let speed = |speed: f64| {
        Item::new(Msg::ReplaySpeed.phrase().text("speed", speed), steer(Transport::Speed(speed)))
            .ticked(speed == playback.speed)
    };
    vec![
        button(Msg::ButtonPrevious, Transport::Back, Key::Named(KeyCode::ArrowLeft))
            .spoken(Msg::SpeechStepBack)
            .steady_width(1.7),
        button(toggle, Transport::PlayOrPause, Key::Named(KeyCode::Space)).main().steady_width(4.3),
        button(Msg::ButtonNext, Transport::Forward, Key::Named(KeyCode::ArrowRight))
            .spoken(Msg::SpeechStepForward)
            .steady_width(1.7),
        PushButton::drop_down(Msg::ButtonSpeed, SPEEDS.map(speed).into()).key(Key::Printed('s')).steady_width(5.1),
        button(Msg::ButtonNextMark, Transport::NextMark, Key::Printed('m'))
            .only_if(!playback.marks.is_empty() || !playback.hesitations.is_empty()),
    ]
}
