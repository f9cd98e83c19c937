//! Hints, probabilities, the verdict on a loss, undo, retry and watching the solver. All of it asks `minefield`.

mod advice;
mod aids;
mod lesson;
mod odds;
mod offer;
mod review;
mod sentences;
mod tip;

use bevy::prelude::*;

pub(crate) use advice::Advice;
pub(crate) use aids::Aids;
pub(crate) use review::Notch;

use crate::schedule::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .init_resource::<Advice>()
        .init_resource::<lesson::Lesson>()
        .add_observer(aids::take_action)
        .add_systems(PreUpdate, (aids::play_by_itself, lesson::think).chain().in_set(Step::Think))
        .add_systems(Update, (odds::show_odds, advice::advise).in_set(Step::React));
}
