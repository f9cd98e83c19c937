//! Turns the analysed position into a game, on a layout that is drawn to fit it.

use bevy::prelude::*;
use minefield::{
    Cell, Entry, Event as GameEvent, Layout, Millis, Move, Position, Rules, Seen,
    formats::code::SharedBoard,
    solver::{self, Condition, DrawError},
};

use super::opening::EditedPosition;
use crate::{
    app::{Action, Alarm, AppSystems, Clock, Msg, Screen, SlicedJob, Toast},
    board::{AddGameResource, Revision, Session, random_number},
    features::{
        modes::{Arrival, NextGame, replacing_game},
        resume::{SavedGame, resume_game},
        rules::ChosenRules,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<Drawing>()
        .add_systems(PreUpdate, finish_drawing.run_if(in_state(Screen::Analysis)).in_set(AppSystems::Think));
}

#[derive(Resource, Default)]
struct Drawing(Option<Draw>);

struct Draw {
    position: Position,
    /// An edit cancels the draw.
    revision: Revision,
    job: SlicedJob<Result<Layout, DrawError>>,
}

pub(super) fn play_from_here() -> Action {
    replacing_game(Arrival::Asked, Action::run(start_drawing))
}

fn start_drawing(edited: Res<EditedPosition>, mut drawing: ResMut<Drawing>) {
    drawing.0 = edited.position.clone().map(|position| Draw {
        job: SlicedJob::new(solver::draw(&position, Condition::AllSafe(Vec::new()), random_number())),
        position,
        revision: edited.revision,
    });
}

fn finish_drawing(
    (session, next, clock): (Res<Session>, Res<NextGame>, Res<Clock>),
    rules: ChosenRules,
    mut drawing: ResMut<Drawing>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let Some(mut draw) = drawing.0.take().filter(|draw| draw.revision == session.revision()) else { return };
    match draw.job.advance() {
        None => {
            drawing.0 = Some(draw);
            alarm.wake_at_once();
        }
        Some(Ok(layout)) => {
            let log = log_up_to(&draw.position, &layout, rules.get(), clock.now());
            let game = SavedGame::on_known_board(SharedBoard { layout, first: None }, next.mode, log);
            commands.run_system_cached_with(resume_game, game);
        }
        Some(Err(_)) => _ = commands.write_message(Toast(Msg::AnalysisCannotDraw.into())),
    }
}

/// The numbers are opened as follow-ups of the first open, so that no undo covers them and none counts as a guess.
fn log_up_to(position: &Position, layout: &Layout, rules: Rules, now: Millis) -> Vec<Entry> {
    let cells = |is_wanted: fn(Seen) -> bool| -> Vec<Cell> {
        position.size().cells().filter(|&cell| is_wanted(position.get(cell))).collect()
    };
    let flags = cells(|seen| seen == Seen::Flag).into_iter().map(Move::Mark).collect();
    let mut events = vec![GameEvent::Rules(rules), GameEvent::Moves(flags)];
    if let Some((&first, others)) = cells(|seen| matches!(seen, Seen::Number(_))).split_first() {
        let others = others.iter().copied().map(Move::Open).collect();
        events.extend([
            GameEvent::Move(Move::Open(first)),
            GameEvent::MinesLaid(layout.clone()),
            GameEvent::FollowUp(others),
        ]);
    }
    events.into_iter().map(|event| Entry::new(now, event)).collect()
}
