//! Hints, probabilities, the verdict on a loss, undo, retry and watching the solver. All of it asks `minefield`.

mod advice;
mod aids;
mod lesson;
mod odds;
mod sentences;
mod tip;

use bevy::prelude::*;

pub(crate) use advice::Advice;
pub(crate) use aids::Aids;

use crate::schedule::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .init_resource::<Advice>()
        .init_resource::<lesson::Lesson>()
        .add_observer(aids::take_action)
        .add_systems(PreUpdate, (aids::play_by_itself, lesson::think).chain().after(Step::Input))
        .add_systems(Update, (odds::show_odds, advice::advise).in_set(Step::React));
}
