//! The theme's pictures as textures, made when first needed. The tiles are packed into one sprite sheet.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::geometry::centred_on;
use crate::{
    schedule::Step,
    theme::{Look, Picture, Sign, Tile},
};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut made: ResMut<Made>| *made = Made::default();
    app.init_resource::<Made>().add_systems(Update, forget.run_if(resource_changed::<Look>).in_set(Step::Measure));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct TileSet {
    /// In physical pixels.
    pub side: u32,
    /// There are two hundred of those, and most games never show one.
    pub has_odds: bool,
}

#[derive(Resource, Default)]
struct Made {
    signs: HashMap<(Sign, IVec2), Handle<Image>>,
    tiles: Option<(TileSet, Handle<Image>)>,
}

#[derive(SystemParam)]
pub(crate) struct Sheet<'w> {
    pub look: Res<'w, Look>,
    made: ResMut<'w, Made>,
    images: ResMut<'w, Assets<Image>>,
}

impl Sheet<'_> {
    /// `size` is in physical pixels.
    pub(crate) fn image(&mut self, sign: Sign, size: IVec2) -> Handle<Image> {
        let make = || self.images.add(Picture::stack(&[self.look.draw(sign, size.max(IVec2::ONE).as_uvec2())]));
        self.made.signs.entry((sign, size)).or_insert_with(make).clone()
    }

    pub(super) fn sprite(&mut self, sign: Sign, area: IRect, depth: f32) -> (Sprite, Transform) {
        let image = self.image(sign, area.size());
        (Sprite { image, custom_size: Some(area.size().as_vec2()), ..default() }, centred_on(area, depth))
    }

    pub(super) fn tiles(&mut self, set: TileSet) -> Handle<Image> {
        self.made.tiles.take_if(|(made, _)| *made != set);
        let make = || {
            let count = if set.has_odds { usize::MAX } else { Tile::PLAIN };
            let tiles =
                self.look.draw_tiles(count, UVec2::splat(set.side)).map(|tile| tile.on(self.look.palette.frame));
            (set, self.images.add(Picture::stack(&tiles.collect::<Vec<_>>())))
        };
        self.made.tiles.get_or_insert_with(make).1.clone()
    }
}
