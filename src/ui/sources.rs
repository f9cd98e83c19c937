//! The systems with which features fill a menu or a page of the settings.

use bevy::{ecs::system::SystemId, prelude::*};

/// The systems that each describe some parts of a place, in their order.
#[derive(Resource)]
struct Sources<Place, Part: 'static>(Vec<Source<Place, Part>>);

struct Source<Place, Part: 'static> {
    place: Place,
    order: u8,
    system: SystemId<(), Vec<Part>>,
}

pub(super) fn add_source<Place: Send + Sync + 'static, Part: 'static, M>(
    app: &mut App,
    place: Place,
    order: u8,
    system: impl IntoSystem<(), Vec<Part>, M> + 'static,
) -> &mut App {
    let system = app.register_system(system);
    let mut sources = app.world_mut().get_resource_or_insert_with(|| Sources(Vec::new()));
    sources.0.push(Source { place, order, system });
    sources.0.sort_by_key(|source| source.order);
    app
}

/// The parts of the places that `is_wanted` picks, as they are now.
pub(super) fn describe_parts<Place: Copy + Send + Sync + 'static, Part: 'static>(
    world: &mut World,
    is_wanted: impl Fn(Place) -> bool,
) -> Vec<Part> {
    let sources = world.resource::<Sources<Place, Part>>().0.iter().filter(|source| is_wanted(source.place));
    let systems: Vec<_> = sources.map(|source| source.system).collect();
    let run = |system| world.run_system(system).expect("menus and settings read only resources that always exist");
    systems.into_iter().flat_map(run).collect()
}
