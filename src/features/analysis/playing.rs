//! Turns the analysed position into a game, on a layout that is drawn to fit it.

use bevy::prelude::*;
use minefield::{
    Layout, VisibleBoard,
    solver::{self, Condition, DrawError},
};

use crate::{
    app::{Action, Alarm, AppSystems, Msg, SlicedJob, Toast},
    board::{AnyBoard, Dice, Editing, Revision, Shown, ShownCells},
    features::resume::{GameSoFar, play_on},
    game::modes::{Arrival, replacing_game},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, finish_drawing.in_set(AppSystems::Think));
}

/// The analysis board has this while mines are being drawn for its position.
#[derive(Component)]
struct Draw {
    position: VisibleBoard,
    /// An edit cancels the draw.
    revision: Revision,
    job: SlicedJob<Result<Layout, DrawError>>,
}

pub(super) fn play_from_here() -> Action {
    replacing_game(Arrival::Asked, Action::run(start_drawing))
}

fn start_drawing(
    board: Shown<AnyBoard, With<Editing>>,
    cells: ShownCells,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let position = cells.as_seen();
    let job = SlicedJob::new(solver::draw(&position, Condition::AllSafe(Vec::new()), dice.roll()));
    commands.entity(board.entity).insert(Draw { position, revision: board.revision(), job });
}

fn finish_drawing(
    board: Shown<AnyBoard>,
    mut draw: Shown<&mut Draw>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let Some(drawn) = draw.job.advance() else { return alarm.wake_at_once() };
    commands.entity(board.entity).remove::<Draw>();
    match drawn {
        _ if draw.revision != board.revision() => {}
        Ok(layout) => commands.run_system_cached_with(play_on, GameSoFar { position: draw.position.clone(), layout }),
        Err(_) => _ = commands.write_message(Toast(Msg::AnalysisCannotDraw.into())),
    }
}
