//! The theme's pictures as textures, each made when it is first needed.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::shapes::centred_on;
use crate::{
    app::AppSystems,
    theme::{Look, Picture, Silhouette, SpriteId, Trace},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TextureCache>()
        .add_systems(Update, empty_cache.run_if(resource_changed::<Look>).in_set(AppSystems::Clear));
}

#[derive(Resource, Default)]
struct TextureCache {
    by_size: HashMap<(SpriteId, IVec2), Handle<Image>>,
    /// These are all of one shape at one zoom.
    by_silhouette: HashMap<(SpriteId, Silhouette), Handle<Image>>,
}

fn empty_cache(mut cache: ResMut<TextureCache>) {
    *cache = default();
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
        self.cache.by_size.entry((sprite, size)).or_insert_with(make).clone()
    }

    pub(crate) fn sprite(&mut self, sprite: SpriteId, area: IRect, depth: f32) -> (Sprite, Transform) {
        let image = self.image(sprite, area.size());
        (Sprite { image, custom_size: Some(area.size().as_vec2()), ..default() }, centred_on(area, depth))
    }

    /// The picture for a cell that has this silhouette, or else for a square one of this size.
    pub(crate) fn cell_image(
        &mut self,
        sprite: SpriteId,
        silhouette: Option<Silhouette>,
        size: IVec2,
    ) -> Handle<Image> {
        let Some(silhouette) = silhouette else { return self.image(sprite, size) };
        let cache = &mut self.cache.by_silhouette;
        if cache.keys().next().is_some_and(|(_, other)| !other.goes_with(silhouette)) {
            cache.clear();
        }
        let make = || self.images.add(Picture::stack(&[self.look.draw_on_cell(sprite, silhouette)]));
        cache.entry((sprite, silhouette)).or_insert_with(make).clone()
    }

    /// Adds the part of a line that lies in `clip` to a root. Its texture goes when its sprite does.
    pub(crate) fn trace(&mut self, root: &mut EntityCommands, trace: &Trace, clip: IRect, depth: f32) {
        let area = trace.area().intersect(clip);
        if !area.is_empty() {
            let image = self.images.add(Picture::stack(&[trace.draw(area)]));
            root.with_child((Name::new("Line"), Sprite::from_image(image), centred_on(area, depth)));
        }
    }
}
