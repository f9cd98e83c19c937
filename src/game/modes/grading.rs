//! A board's code tells where the game starts, but not whether it needs a guess. The solver finds that out.

use bevy::prelude::*;
use minefield::{Grade, formats::code::SharedBoard, generator};

use super::mode::{Boards, GuessRule, Mode};
use crate::{
    app::{Alarm, AppSystems, SlicedJob},
    board::{Deal, PlayersGame},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, find_mode.in_set(AppSystems::React));
}

/// The search for whether logic alone clears the board from its first cell. It may change the board's mode.
#[derive(Component)]
pub(crate) struct Grading(SlicedJob<Option<Grade>>);

pub(super) fn start_grading(game: PlayersGame, mut commands: Commands) {
    if let Deal::Known(SharedBoard { layout, first: Some(first) }) = game.deal {
        commands.entity(game.entity).insert(Grading(SlicedJob::new(generator::grade(layout, *first))));
    }
}

fn find_mode(boards: Query<(Entity, &Mode, &mut Grading)>, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    for (entity, mode, mut grading) in boards {
        let Some(grade) = grading.0.advance() else { return alarm.wake_at_once() };
        commands.entity(entity).remove::<Grading>();
        if grade.is_some() && !mode.needs_no_guess() && mode.guesses() != GuessRule::Fair {
            commands.entity(entity).insert(Mode::new(Boards::NoGuess(None), mode.guesses()));
        }
    }
}
