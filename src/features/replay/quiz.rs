//! The review as a quiz: it stops before each needless guess, and asks for a better move before it tells.

use bevy::prelude::*;
use minefield::{
    Event as GameEvent,
    puzzle::Answer,
    replay::Mark,
    solver::{self, Analysis, Contradiction},
};

use super::{
    playback::{Playback, Reply, Transport},
    viewer::{restart_board, steer_replay},
};
use crate::{
    app::{Action, Alarm, AppSystems, Msg, SlicedJob, Toast},
    board::{Exercise, ExerciseMove, PlayOnScreen, Shown, ShownCells, TakesInput},
    board_view::Highlights,
    theme::Highlight,
    ui::{Card, CardPart, Key, PushButton},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Playback, Solution>()
        .add_observer(take_answer)
        .add_systems(PreUpdate, pose_question.after(AppSystems::Think));
}

/// What is provable at the open question. Each answer leads to a new board, which starts this afresh.
#[derive(Component, Default)]
struct Solution {
    job: Option<SlicedJob<Result<Analysis, Contradiction>>>,
    analysis: Option<Analysis>,
}

/// The board takes the player's move as soon as the solver could judge it.
fn pose_question(
    board: Shown<Entity, Without<Exercise>>,
    (playback, cells): (Shown<&Playback>, ShownCells),
    mut solution: Shown<&mut Solution>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    if playback.open_question().is_none() {
        return;
    }
    let job = solution.job.get_or_insert_with(|| SlicedJob::new(solver::analyse(&cells.as_seen())));
    let Some(analysis) = job.advance() else { return alarm.wake_at_once() };
    **solution = Solution { job: None, analysis: analysis.ok() };
    commands.entity(*board).insert((Exercise, TakesInput));
    // The replay has stopped with its player's button held down.
    commands.trigger(PlayOnScreen(GameEvent::Cancel));
}

fn take_answer(
    moved: On<ExerciseMove>,
    playback: Shown<&Playback>,
    solution: Shown<&Solution>,
    mut commands: Commands,
) {
    let question = playback.open_question();
    let (Some(mark), Some(analysis), Some(answer)) = (question, &solution.analysis, &moved.answer) else { return };
    let reply = match answer {
        Answer::Opened(cells) if answer.is_among(analysis.safe()) => Reply::Right(cells.clone()),
        Answer::Opened(cells) => Reply::Wrong(cells.clone()),
        Answer::Flagged(_) if answer.is_among(&mark.cells) && answer.is_among(analysis.mines()) => {
            Reply::Right(Vec::new())
        }
        Answer::Flagged(_) if mark.risk == Some(1.0) && answer.is_among(analysis.mines()) => {
            commands.write_message(Toast(Msg::QuizOtherMine.into()));
            return;
        }
        // Any other flag only helps the player to think.
        Answer::Flagged(_) => return,
    };
    commands.run_system_cached_with(close_question, reply);
}

fn close_question(
    In(reply): In<Reply>,
    board: Shown<Entity>,
    mut playback: Shown<&mut Playback>,
    mut commands: Commands,
) {
    if let Some(entry) = playback.open_question().map(|mark| mark.entry) {
        playback.replies.get_or_insert_default().insert(entry, reply);
        commands.entity(*board).queue(restart_board);
    }
}

/// The offer of a quiz, if the replay has a mistake.
pub(super) fn offer(playback: &Playback) -> Option<CardPart> {
    let start = Action::run_with(steer_replay, Transport::StartQuiz);
    playback.mistakes().next().map(|_| CardPart::Link(PushButton::new(Msg::ButtonQuiz, start).key(Key::Printed('q'))))
}

/// While the review is a quiz, this button goes on to the next question, or ends the quiz after the last.
pub(super) fn next_button(playback: &Playback) -> Option<PushButton> {
    playback.replies.as_ref()?;
    let label = if playback.questions().next().is_some() { Msg::ButtonNextPuzzle } else { Msg::ButtonDone };
    Some(PushButton::new(label, Action::run_with(steer_replay, Transport::NextQuestion)).main())
}

/// This card has none of the replay's keys, which the board now needs.
pub(super) fn question_card(mark: &Mark) -> Card {
    let tell =
        PushButton::new(Msg::ButtonShowMe, Action::run_with(close_question, Reply::Skipped)).key(Key::Printed('h'));
    let question = if mark.risk == Some(1.0) { Msg::QuizMine } else { Msg::QuizGuess };
    Card::new(Msg::QuizTitle).says(vec![question.into()]).with_title_button(tell)
}

/// Says how the player's own move was. The coach's verdict on the replay's move follows it.
pub(super) fn describe_reply(reply: &Reply, highlights: &mut Highlights) -> Option<CardPart> {
    let (remark, highlight, cells) = match reply {
        Reply::Right(cells) => (Msg::QuizRight, Highlight::Safe, cells),
        Reply::Wrong(cells) => (Msg::QuizWrong, Highlight::Guess, cells),
        Reply::Skipped => return None,
    };
    highlights.add_earlier(highlight, cells.iter().copied());
    Some(CardPart::Sentences(vec![remark.into()]))
}
