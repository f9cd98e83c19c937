//! Slow calls that cannot be sliced, such as decoding a picture. Only the desktop has threads for them.

use std::thread::{self, JoinHandle};

use bevy::prelude::*;

use super::{Action, Alarm, AppSystems, Clock, FRAME};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Running>().add_systems(PreUpdate, take_results.in_set(AppSystems::Think));
}

#[derive(Resource, Default)]
struct Running(Vec<JoinHandle<Action>>);

/// The command that does some work on a thread, and afterwards performs the action that it has returned.
pub(crate) fn on_thread(work: impl FnOnce() -> Action + Send + 'static) -> impl Command<Out = ()> {
    |world: &mut World| {
        world.resource_mut::<Running>().0.push(thread::spawn(work));
        world.resource_mut::<Alarm>().wake_at_once();
    }
}

fn take_results(mut running: ResMut<Running>, clock: Res<Clock>, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    for finished in running.0.extract_if(.., |thread| thread.is_finished()) {
        finished.join().into_iter().for_each(|action| action.perform(&mut commands));
    }
    if !running.0.is_empty() {
        alarm.wake_at(clock.now() + FRAME);
    }
}
