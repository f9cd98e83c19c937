//! Resources that belong to one game, such as its hint or its result.
//!
//! They start afresh with each game, and wait with the player's game while another screen shows.

use bevy::prelude::*;

pub(crate) trait AddGameResource {
    /// Adds a resource that each game starts with the default of.
    fn add_game_resource<R: Resource + Default>(&mut self) -> &mut Self;

    /// Adds a resource that carries on from game to game, but is put back as it was when a waiting game returns.
    fn add_restored_resource<R: Resource + Default + Clone>(&mut self) -> &mut Self;
}

/// Puts a resource that was set aside back into the world.
pub(super) type PutBack = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Resource, Clone, Default)]
pub(super) struct GameResources {
    resets: Vec<fn(&mut World)>,
    takers: Vec<fn(&mut World) -> PutBack>,
}

impl AddGameResource for App {
    fn add_game_resource<R: Resource + Default>(&mut self) -> &mut Self {
        let mut registry = self.world_mut().resource_mut::<GameResources>();
        registry.resets.push(|world| world.insert_resource(R::default()));
        registry.takers.push(|world| {
            let taken = world.remove_resource::<R>().unwrap_or_default();
            world.insert_resource(R::default());
            put_back(taken)
        });
        self.init_resource::<R>()
    }

    fn add_restored_resource<R: Resource + Default + Clone>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<GameResources>().takers.push(|world| put_back(world.resource::<R>().clone()));
        self.init_resource::<R>()
    }
}

fn put_back(resource: impl Resource) -> PutBack {
    Box::new(|world| world.insert_resource(resource))
}

pub(super) fn reset_game_resources(world: &mut World) {
    world.resource::<GameResources>().resets.clone().into_iter().for_each(|reset| reset(world));
}

pub(super) fn take_game_resources(world: &mut World) -> Vec<PutBack> {
    world.resource::<GameResources>().takers.clone().into_iter().map(|take| take(world)).collect()
}
