//! The theme's pictures as textures, each made when it is first needed.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::shapes::centred_on;
use crate::{
    app::AppSystems,
    theme::{Look, Picture, SpriteId},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TextureCache>()
        .add_systems(Update, empty_cache.run_if(resource_changed::<Look>).in_set(AppSystems::Clear));
}

#[derive(Resource, Default)]
struct TextureCache(HashMap<(SpriteId, IVec2), Handle<Image>>);

fn empty_cache(mut cache: ResMut<TextureCache>) {
    cache.0.clear();
}

#[derive(SystemParam)]
pub(crate) struct Textures<'w> {
    pub look: Res<'w, Look>,
    cache: ResMut<'w, TextureCache>,
    images: ResMut<'w, Assets<Image>>,
}

impl Textures<'_> {
    /// `size` is in physical pixels.
    pub(crate) fn image(&mut self, sprite: SpriteId, size: IVec2) -> Handle<Image> {
        let make = || self.images.add(Picture::stack(&[self.look.draw(sprite, size.max(IVec2::ONE).as_uvec2())]));
        self.cache.0.entry((sprite, size)).or_insert_with(make).clone()
    }

    pub(crate) fn sprite(&mut self, sprite: SpriteId, area: IRect, depth: f32) -> (Sprite, Transform) {
        let image = self.image(sprite, area.size());
        (Sprite { image, custom_size: Some(area.size().as_vec2()), ..default() }, centred_on(area, depth))
    }
}
