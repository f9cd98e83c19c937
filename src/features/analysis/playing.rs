//! Turns the analysed position into a game, on a layout that is drawn to fit it.

use bevy::prelude::*;
use minefield::{
    Layout, VisibleBoard,
    solver::{self, Condition, DrawError},
};

use super::keeping::EditedPosition;
use crate::{
    app::{Action, Alarm, AppSystems, Msg, Screen, SlicedJob, Toast},
    board::{AddGameResource, Revision, Session, random_number},
    features::{
        modes::{Arrival, replacing_game},
        resume::{GameSoFar, play_on},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_game_resource::<Drawing>()
        .add_systems(PreUpdate, finish_drawing.run_if(in_state(Screen::Analysis)).in_set(AppSystems::Think));
}

#[derive(Resource, Default)]
struct Drawing(Option<Draw>);

struct Draw {
    position: VisibleBoard,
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
    session: Res<Session>,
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
        Some(Ok(layout)) => commands.run_system_cached_with(play_on, GameSoFar { position: draw.position, layout }),
        Some(Err(_)) => _ = commands.write_message(Toast(Msg::AnalysisCannotDraw.into())),
    }
}
