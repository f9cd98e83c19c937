//! Turns the coach's topic into a card and highlighted cells.

use bevy::prelude::*;
use minefield::{
    Cover, Millis,
    coach::{Hint, Reason, Step, Verdict},
};

use super::{
    autoplay::{Autoplay, close_coach},
    menu::hint_action,
    sentences::{self, percent},
    tip::Tip,
    topic::{Coach, Stage, Topic},
};
use crate::{
    app::{AppSystems, Msg, Phrase, Screen},
    board::{CellQuery, Session},
    board_view::Highlights,
    theme::Highlight,
    ui::{Card, CardPart, Cards, PushButton, Urgency},
};

/// At a quicker pace nobody could read the reasons.
const READING_PACE: Millis = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_topic.run_if(in_state(Screen::Play)).in_set(AppSystems::Describe));
}

/// A hint's card takes the place of that of the odds, so it is offered first.
pub(super) fn show_topic(
    (coach, autoplay): (Res<Coach>, Res<Autoplay>),
    session: Res<Session>,
    cells: CellQuery,
    mut cards: ResMut<Cards>,
    mut highlights: ResMut<Highlights>,
) {
    if session.game.is_paused() {
        return;
    }
    let next = |label| PushButton::new(label, hint_action()).main();
    let hint = match &coach.topic {
        Topic::None if coach.is_hinting && session.is_clock_running() => {
            Some((vec![Msg::CoachYourMove.into()], next(Msg::ButtonNextHint)))
        }
        Topic::Seeking(..) => Some((vec![Msg::CoachThinking.into()], next(Msg::ButtonWhy).only_if(false))),
        Topic::Tip(tip, stage) => {
            let label = if *stage == Stage::Look { Msg::ButtonWhy } else { Msg::ButtonPlay };
            Some((explain_tip(tip, *stage, &cells, &mut highlights), next(label)))
        }
        // A verdict is on the result's card.
        Topic::None | Topic::Judging(_) | Topic::Verdict(_) => None,
    };
    let card = match (autoplay.pace, hint) {
        (Some(pace), hint) => {
            let card = Card::new(Msg::CoachPlaying).with_title_button(PushButton::new(Msg::ButtonStop, close_coach()));
            let reason = hint.filter(|_| pace >= READING_PACE && matches!(coach.topic, Topic::Tip(..)));
            Card { text: reason.map(|(sentences, _)| CardPart::Sentences(sentences)).into_iter().collect(), ..card }
        }
        (None, Some((sentences, button))) => Card::new(Msg::ButtonHint).with_title_button(button).says(sentences),
        (None, None) => return,
    };
    cards.add(Urgency::Advice, card.closed_by(close_coach()).steady());
}

/// Why a flag is wrong, if that is what the coach has found.
pub(crate) fn explain_flag(topic: &Topic, cells: &CellQuery, highlights: &mut Highlights) -> Option<Vec<Phrase>> {
    let Topic::Tip(tip @ Tip::Hint(Hint::WrongFlag { .. }), _) = topic else { return None };
    Some(explain_tip(tip, Stage::Reason, cells, highlights))
}

fn explain_tip(tip: &Tip, stage: Stage, cells: &CellQuery, highlights: &mut Highlights) -> Vec<Phrase> {
    let (preface, step) = match tip {
        Tip::Opening(cell) => {
            highlights.add(Highlight::Safe, &[*cell]);
            return vec![Msg::HintOpening.into()];
        }
        Tip::Hint(Hint::Guess { guess, is_exact }) => {
            highlights.add(Highlight::Guess, &[guess.cell]);
            let preface = if *is_exact { Msg::HintNothingProvable } else { Msg::HintTooHard };
            let best = Msg::HintBestGuess.phrase().nested("risk", percent(guess.risk));
            return [preface.into(), best].into_iter().chain(sentences::why_not_safest(guess)).collect();
        }
        Tip::Hint(Hint::WrongFlag { step, .. }) => (Some(Msg::HintWrongFlag.phrase()), step),
        Tip::Hint(Hint::Step(step)) => (None, step),
    };
    let sentence = match stage {
        Stage::Look => {
            highlights.add(Highlight::Numbers, &step.numbers);
            sentences::where_to_look(step)
        }
        Stage::Reason => {
            highlight_proof(step, highlights);
            sentences::reason(step)
        }
    };
    let premise = (stage == Stage::Reason).then(|| highlight_premises(step, cells, highlights)).flatten();
    preface.into_iter().chain([sentence]).chain(premise).collect()
}

pub(crate) fn explain_verdict(verdict: &Verdict, cells: &CellQuery, highlights: &mut Highlights) -> Vec<Phrase> {
    let (sentence, step) = match verdict {
        Verdict::Provable { step, .. } => (Msg::VerdictProvable.phrase(), step),
        Verdict::Needless { risk, step } => (Msg::VerdictNeedless.phrase().nested("risk", percent(*risk)), step),
        Verdict::Forced { risk, best } => {
            highlights.add(Highlight::Guess, &[best.cell]);
            let message =
                if percent(*risk) == percent(best.risk) { Msg::VerdictForcedEven } else { Msg::VerdictForced };
            return vec![message.phrase().nested("risk", percent(*risk)).nested("best", percent(best.risk))];
        }
        Verdict::Unknown { risk } => return vec![Msg::VerdictUnknown.phrase().nested("risk", percent(*risk))],
    };
    highlight_proof(step, highlights);
    [sentence.nested("reason", sentences::reason(step))]
        .into_iter()
        .chain(highlight_premises(step, cells, highlights))
        .collect()
}

/// A proof may count mines that the player has not flagged, and must own up to them.
fn highlight_premises(step: &Step, cells: &CellQuery, highlights: &mut Highlights) -> Option<Phrase> {
    let unflagged: Vec<_> = step.known_mines.iter().copied().filter(|&mine| cells.cover(mine) != Cover::Flag).collect();
    highlights.add(Highlight::KnownMine, &unflagged);
    (!unflagged.is_empty()).then(|| Msg::ReasonPremises.phrase().count("cells", &unflagged))
}

fn highlight_proof(step: &Step, highlights: &mut Highlights) {
    let (other, involved) = match &step.reason {
        Reason::Compared { limiting, shared, .. } => (limiting.as_slice(), shared.as_slice()),
        Reason::BreaksNumber { number, .. } => (std::slice::from_ref(number), &[][..]),
        _ => default(),
    };
    let first: Vec<_> = step.numbers.iter().copied().filter(|number| !other.contains(number)).collect();
    highlights.add(Highlight::Numbers, &first);
    highlights.add(Highlight::OtherNumbers, other);
    highlights.add(Highlight::Involved, involved);
    highlights.add(Highlight::Safe, &step.safe);
    highlights.add(Highlight::Mine, &step.mines);
}
