//! The viewer's part of the coach's panel.

use bevy::prelude::*;
use minefield::replay::{Mark, MarkKind};

use super::offer::{CLOSE, Offer, offer};
use crate::{
    actions::{Action, Transport},
    board::Session,
    keymap::Key,
    texts::{Msg, Phrase},
    viewer::Showing,
};

/// A mark on the timeline.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Notch {
    /// From 0 to 1.
    pub share: f32,
    pub kind: MarkKind,
}

pub(super) fn notches(showing: &Showing) -> Vec<Notch> {
    let notch =
        |mark: &Mark| Notch { share: showing.share(showing.replay.log[mark.entry].time as f64), kind: mark.kind };
    showing.marks.iter().map(notch).collect()
}

pub(super) fn summary(showing: &Showing, session: &Session) -> Vec<Phrase> {
    let count = |kind| showing.marks.iter().filter(|mark| mark.kind == kind).count() as f64;
    let player = &showing.replay.player;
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
    vec![who.nested("time", Phrase::seconds(session.elapsed(0))).text("speed", showing.speed()), marks]
}

pub(super) fn offers(showing: &Showing, session: &Session) -> Vec<Offer> {
    let control = |name, transport, key| Offer { key, ..offer(name, Action::Viewer(transport)) };
    let mut offers = vec![
        control(
            if showing.is_playing { Msg::ButtonPause } else { Msg::ButtonRun },
            Transport::PlayOrPause,
            Key::named(KeyCode::Space),
        ),
        control(Msg::ButtonPrevious, Transport::Back, Key::named(KeyCode::ArrowLeft)),
        control(Msg::ButtonNext, Transport::Forward, Key::named(KeyCode::ArrowRight)),
        control(Msg::ButtonSpeed, Transport::Speed, Key::printed('s')),
        control(Msg::ButtonNextMark, Transport::NextMark, Key::printed('m')),
    ];
    offers.extend(
        (!session.game.phase().is_over())
            .then(|| control(Msg::ButtonFromHere, Transport::PlayFromHere, Key::named(KeyCode::Enter))),
    );
    offers.push(CLOSE);
    offers
}
