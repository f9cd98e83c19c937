//! Turns the lesson into sentences, buttons and lit cells.

use bevy::prelude::*;
use minefield::{
    Cover, Millis, Phase,
    coach::{Hint, Reason, Step, Verdict},
};

use super::{
    aids::Aids,
    lesson::{Lesson, Stage, Topic},
    offer::{CANCEL, CLOSE, Offer, offer},
    review::{self, Notch},
    sentences::{self, percent},
    tip::Tip,
};
use crate::{
    actions::{Action, Aid},
    board::{Covers, Dealer, Session},
    keymap::Key,
    texts::{Msg, Phrase},
    theme::Light,
    view::{Geometry, Lights},
    viewer::{Showing, Viewer},
};

/// At a quicker pace nobody could read the reasons.
const READING_PACE: Millis = 2000;

/// What the coach's panel holds. With no sentences it is not shown.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Advice {
    pub sentences: Vec<Phrase>,
    pub progress: Option<f32>,
    /// Present if the progress is a timeline.
    pub notches: Option<Vec<Notch>>,
    pub offers: Vec<Offer>,
}

pub(super) fn advise(
    (lesson, aids, viewer): (Res<Lesson>, Res<Aids>, Res<Viewer>),
    session: Res<Session>,
    covers: Covers,
    (dealer, geometry): (Res<Dealer>, Res<Geometry>),
    mut advice: ResMut<Advice>,
    mut shown_lights: ResMut<Lights>,
) {
    let mut lights = Lights::default();
    let may_be_far = matches!(lesson.topic, Topic::Verdict(_)) && geometry.is_vast();
    let show = may_be_far.then(|| Offer { key: Key::printed('g'), ..offer(Msg::ButtonShow, Action::ShowProof) });
    if let Some(showing) = &viewer.0 {
        let sentences = explain_mark(showing, &lesson.topic, &covers, &mut lights)
            .unwrap_or_else(|| review::summary(showing, &session));
        let (progress, notches) = (Some(showing.progress()), Some(review::notches(showing)));
        advice.set_if_neq(Advice {
            sentences,
            progress,
            notches,
            offers: show.into_iter().chain(review::offers(showing, &session)).collect(),
        });
        shown_lights.set_if_neq(lights);
        return;
    }
    let (mut sentences, mut offers) = match &lesson.topic {
        _ if session.game.is_paused() => default(),
        _ if dealer.progress().is_some() => (vec![Msg::DealWorking.into()], vec![CANCEL]),
        Topic::None if aids.hints && session.is_clock_running() => {
            (vec![Msg::CoachYourMove.into()], vec![offer(Msg::ButtonHint, Action::Aid(Aid::Hint)), CLOSE])
        }
        Topic::None => default(),
        Topic::Seeking(..) | Topic::Judging(_) => (vec![Msg::CoachThinking.into()], vec![CANCEL]),
        Topic::Tip(tip, stage) => {
            let next = if *stage == Stage::Look { Msg::ButtonWhy } else { Msg::ButtonPlay };
            (teach(tip, *stage, &covers, &mut lights), vec![offer(next, Action::Aid(Aid::Hint)), CLOSE])
        }
        Topic::Verdict(verdict) => {
            let undo = session.game.can_undo().then_some(offer(Msg::ButtonUndo, Action::Aid(Aid::Undo)));
            let offers = show.into_iter().chain(undo).chain([offer(Msg::ButtonRetry, Action::Aid(Aid::Retry)), CLOSE]);
            (judge(verdict, &covers, &mut lights), offers.collect())
        }
    };
    if let Some(pace) = aids.pace.filter(|_| !session.game.is_paused()) {
        if pace < READING_PACE || sentences.is_empty() {
            sentences = vec![Msg::CoachPlaying.into()];
        }
        offers = vec![offer(Msg::ButtonStop, Action::Dismiss)];
    }
    if session.game.phase() == Phase::Ready && sentences.is_empty() {
        lights.add(Light::Safe, session.game.start().as_slice());
    }
    advice.set_if_neq(Advice { sentences, progress: dealer.progress(), notches: None, offers });
    shown_lights.set_if_neq(lights);
}

fn explain_mark(showing: &Showing, topic: &Topic, covers: &Covers, lights: &mut Lights) -> Option<Vec<Phrase>> {
    let mark = showing.mark()?;
    Some(match topic {
        Topic::Verdict(verdict) => {
            // The guess has not been made yet, so nothing else shows where it was.
            lights.add(Light::Guess, if matches!(verdict, Verdict::Needless { .. }) { &mark.cells } else { &[] });
            judge(verdict, covers, lights)
        }
        Topic::Tip(tip @ Tip::Hint(Hint::WrongFlag { .. }), _) => teach(tip, Stage::Reason, covers, lights),
        Topic::Seeking(..) | Topic::Judging(_) => vec![Msg::CoachThinking.into()],
        _ => {
            lights.add(Light::Safe, &mark.cells);
            vec![Msg::ViewerUnprovedFlag.into()]
        }
    })
}

fn teach(tip: &Tip, stage: Stage, covers: &Covers, lights: &mut Lights) -> Vec<Phrase> {
    let (preface, step) = match tip {
        Tip::Opening(cell) => {
            lights.add(Light::Safe, &[*cell]);
            return vec![Msg::HintOpening.into()];
        }
        Tip::Hint(Hint::Guess { guess, is_exact }) => {
            lights.add(Light::Guess, &[guess.cell]);
            let preface = if *is_exact { Msg::HintNothingProvable } else { Msg::HintTooHard };
            let best = Msg::HintBestGuess.phrase().nested("risk", percent(guess.risk));
            return [preface.into(), best].into_iter().chain(sentences::why_not_safest(guess)).collect();
        }
        Tip::Hint(Hint::WrongFlag { step, .. }) => (Some(Msg::HintWrongFlag.phrase()), step),
        Tip::Hint(Hint::Step(step)) => (None, step),
    };
    let sentence = match stage {
        Stage::Look => {
            lights.add(Light::Numbers, &step.numbers);
            sentences::where_to_look(step)
        }
        Stage::Reason => {
            light_proof(step, lights);
            sentences::reason(step)
        }
    };
    let premise = (stage == Stage::Reason).then(|| light_premises(step, covers, lights)).flatten();
    preface.into_iter().chain([sentence]).chain(premise).collect()
}

fn judge(verdict: &Verdict, covers: &Covers, lights: &mut Lights) -> Vec<Phrase> {
    let (sentence, step) = match verdict {
        Verdict::Provable { step, .. } => (Msg::VerdictProvable.phrase(), step),
        Verdict::Needless { risk, step } => (Msg::VerdictNeedless.phrase().nested("risk", percent(*risk)), step),
        Verdict::Forced { risk, best } => {
            lights.add(Light::Guess, &[best.cell]);
            let message =
                if percent(*risk) == percent(best.risk) { Msg::VerdictForcedEven } else { Msg::VerdictForced };
            return vec![message.phrase().nested("risk", percent(*risk)).nested("best", percent(best.risk))];
        }
        Verdict::Unknown { risk } => return vec![Msg::VerdictUnknown.phrase().nested("risk", percent(*risk))],
    };
    light_proof(step, lights);
    [sentence.nested("reason", sentences::reason(step))]
        .into_iter()
        .chain(light_premises(step, covers, lights))
        .collect()
}

/// A proof may count mines that the player has not flagged, and must own up to them.
fn light_premises(step: &Step, covers: &Covers, lights: &mut Lights) -> Option<Phrase> {
    let unflagged: Vec<_> =
        step.known_mines.iter().copied().filter(|&mine| covers.cover(mine) != Cover::Flag).collect();
    lights.add(Light::KnownMine, &unflagged);
    (!unflagged.is_empty()).then(|| Msg::ReasonPremises.phrase().count("cells", &unflagged))
}

fn light_proof(step: &Step, lights: &mut Lights) {
    let (other, involved) = match &step.reason {
        Reason::Compared { limiting, shared, .. } => (limiting.as_slice(), shared.as_slice()),
        Reason::BreaksNumber { number, .. } => (std::slice::from_ref(number), &[][..]),
        _ => default(),
    };
    let first: Vec<_> = step.numbers.iter().copied().filter(|number| !other.contains(number)).collect();
    lights.add(Light::Numbers, &first);
    lights.add(Light::OtherNumbers, other);
    lights.add(Light::Involved, involved);
    lights.add(Light::Safe, &step.safe);
    lights.add(Light::Mine, &step.mines);
}
