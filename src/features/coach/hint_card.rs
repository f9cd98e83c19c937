//! The card of a hint, of a proof that is being walked, and of the solver while it plays.

use std::collections::BTreeSet;

use bevy::prelude::*;
use minefield::{
    Phase,
    coach::{Hint, Pattern, Step},
};

use super::{
    autoplay::{Autoplay, close_coach, hold_solver_back, hurry_solver},
    menu::hint_action,
    risks::{OddsAre, advise_guess},
    stepping::{advance, leave_walk, play_tip, step_back},
    tip::Tip,
    topic::{Coach, Topic},
    walk::WalkView,
};
use crate::{
    app::{Action, AppSystems, Msg, Phrase, Ring},
    board::{AnyBoard, AnyBoardItem, Shown},
    game::modes::Mode,
    theme::Highlight,
    ui::{Card, CardPart, Cards, Key, LineAge, ProofLine, PushButton, Urgency},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_topic.in_set(AppSystems::Describe));
}

/// The player wants to learn the pattern that a proof has named.
#[derive(Event, Clone)]
pub(crate) struct LessonWanted(pub Pattern);

/// The player wants puzzles of this pattern.
#[derive(Event, Clone)]
pub(crate) struct PracticeWanted(pub Pattern);

/// A hint's card takes the place of that of the odds, so it is offered first.
pub(super) fn show_topic(
    (coach, autoplay, mode): (Shown<&Coach>, Shown<&Autoplay>, Shown<&Mode>),
    board: Shown<AnyBoard>,
    mut view: WalkView,
    mut cards: ResMut<Cards>,
) {
    if board.is_live && board.is_paused() {
        return;
    }
    let card = match autoplay.is_playing() {
        true => Some(solver_card(&coach, &autoplay, &mut view)),
        false => walk_card(&coach, &board, &mut view).or_else(|| hint_card(&coach, &board, **mode, &mut view)),
    };
    // In a game that goes on, a card such as that of the dealing matters more than a hint.
    let is_live = board.is_live && !board.phase().is_over();
    if let Some(card) = card {
        cards.add(if is_live { Urgency::Advice } else { Urgency::Proof }, card.steady());
    }
}

fn walk_card(coach: &Coach, board: &AnyBoardItem, view: &mut WalkView) -> Option<Card> {
    let line = coach.shown_line()?;
    let is_hint = matches!(coach.topic(), Topic::Tip(_));
    let label = match line.is_last() {
        false => Msg::ButtonNextLine,
        true if is_hint && board.plays_hints() => Msg::ButtonPlay,
        true => Msg::ButtonDone,
    };
    // On a board that takes moves, Enter opens a cell.
    let key = (!board.is_playable()).then_some(Key::Named(KeyCode::Enter));
    let button = PushButton { key, ..PushButton::new(label, Action::run(advance)).main() };
    let mut card = line.show(Action::run(step_back), view).with_title_button(button);
    if line.is_last() && !board.is_exercise {
        let lesson = PushButton::new(Msg::ButtonLearnPattern, Action::trigger(LessonWanted(line.walk.pattern)));
        card.text.push(CardPart::Link(lesson));
    }
    Some(card.closed_by(if is_hint { close_coach() } else { Action::run(leave_walk) }))
}

/// The card before the proof. A verdict has none, since it is on the card of the result or the replay.
fn hint_card(coach: &Coach, board: &AnyBoardItem, mode: Mode, view: &mut WalkView) -> Option<Card> {
    let next = |label| PushButton::new(label, hint_action()).main();
    let (sentences, button) = match coach.topic() {
        Topic::None if coach.is_hinting && board.is_live && board.phase() == Phase::Playing => {
            (vec![Msg::CoachYourMove.into()], next(Msg::ButtonNextHint))
        }
        Topic::Seeking(_) => (vec![Msg::CoachThinking.into()], next(Msg::ButtonWhy).only_if(false)),
        Topic::Tip(tip) if tip.walk().is_some() => (introduce(tip, view), next(Msg::ButtonWhy)),
        Topic::Tip(tip) => {
            let is_spared = mode.fairness().is_some() && matches!(tip, Tip::Hint(Hint::Guess { is_exact: true, .. }));
            let mut sentences = introduce(tip, view);
            sentences.extend(is_spared.then(|| Msg::HintGuessIsSafe.into()));
            let play = PushButton::new(Msg::ButtonPlay, Action::run(play_tip)).main();
            (sentences, if board.plays_hints() { play } else { next(Msg::ButtonDone) })
        }
        _ => return None,
    };
    let card = Card { text: vec![line_of(sentences)], ..Card::new(Msg::ButtonHint) };
    Some(card.with_title_button(button).closed_by(close_coach()))
}

fn solver_card(coach: &Coach, autoplay: &Autoplay, view: &mut WalkView) -> Card {
    let card = Card::new(Msg::CoachPlaying);
    let card = match (autoplay.is_explaining(), coach.shown_line(), coach.topic()) {
        (true, Some(line), _) => line.show(Action::run(hold_solver_back), view),
        (true, None, Topic::Tip(tip)) => Card { text: vec![line_of(introduce(tip, view))], ..card },
        (false, _, Topic::Tip(tip)) => {
            mark_move(tip, view);
            card
        }
        _ => card,
    };
    let button = match autoplay.is_explaining() {
        true => PushButton::new(Msg::ButtonNextLine, Action::run(hurry_solver)),
        false => PushButton::new(Msg::ButtonStop, close_coach()),
    };
    card.with_title_button(button).closed_by(close_coach())
}

fn line_of(sentences: Vec<Phrase>) -> CardPart {
    CardPart::Line(ProofLine { sentences, aside: None, age: LineAge::Current })
}

/// Marks what the solver is about to do, at a pace that leaves no time for the reasons.
fn mark_move(tip: &Tip, view: &mut WalkView) {
    let Some(walk) = tip.walk() else {
        introduce(tip, view);
        return;
    };
    let (safe, mines) = (walk.safe(), walk.mines());
    view.highlights.add(Highlight::Safe, &safe);
    view.highlights.add(Highlight::Mine, &mines);
    view.highlights.focus = safe.first().or(mines.first()).copied();
}

/// Says where to look, or gives the whole hint if it has no proof.
fn introduce(tip: &Tip, view: &mut WalkView) -> Vec<Phrase> {
    match tip {
        Tip::Opening(cell) => {
            view.highlights.add(Highlight::Safe, &[*cell]);
            view.highlights.focus = Some(*cell);
            vec![Msg::HintOpening.into()]
        }
        Tip::Hint(Hint::Guess { guess, is_exact }) => {
            view.highlights.focus = Some(guess.cell);
            advise_guess(guess, OddsAre::of(*is_exact, &view.cells), &mut view.highlights)
        }
        Tip::Hint(Hint::WrongFlag { flag, .. }) => {
            view.highlights.add(Highlight::WrongFlag, &[*flag]);
            view.highlights.focus = Some(*flag);
            vec![Msg::HintWrongFlag.into()]
        }
        Tip::Hint(Hint::Step(step)) => vec![point_at_numbers(step, view)],
    }
}

fn point_at_numbers(step: &Step, view: &mut WalkView) -> Phrase {
    // The proof of a pattern may use more numbers than the first cell needs.
    let in_proof = step.walk.lines[step.walk.premises..].iter().flat_map(|line| &line.numbers);
    let marked = Vec::from_iter(BTreeSet::from_iter(step.numbers.iter().chain(in_proof).copied()));
    let ring = if marked.len() == 1 { Ring::Circle } else { Ring::Corners };
    view.highlights.add(Highlight::Ringed(ring), &marked);
    view.highlights.focus = marked.first().copied();
    let numbers = match marked[..] {
        [] => return Msg::HintLookTotalAlone.into(),
        [number] => Msg::HintOneNumber.phrase().ringed("number", view.ringed(number, ring)),
        _ => Msg::HintSeveralNumbers.phrase().count("numbers", &marked),
    };
    if step.total { Msg::HintLookTotal } else { Msg::HintLook }.phrase().nested("numbers", numbers)
}
