//! Shows the picture in the board's place, so that the player can compare the two.

use bevy::prelude::*;

use super::{
    ReadPicture,
    texture::{rect_of, texture_of},
};
use crate::{
    app::AppSystems,
    drawing::{Redrawn, centred_on},
    layout::Geometry,
};

/// The picture lies over the tiles, and under the coach's marks.
const DEPTH: f32 = 0.42;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_picture.in_set(AppSystems::Draw));
}

#[derive(PartialEq)]
struct ComparedPicture {
    image: Handle<Image>,
    board: IRect,
    viewport: IRect,
}

pub(super) fn toggle_picture(mut picture: If<ResMut<ReadPicture>>, mut images: ResMut<Assets<Image>>) {
    let is_shown = picture.compared.is_some();
    picture.compared = (!is_shown).then(|| images.add(texture_of(&picture.picture, rect_of(picture.reading.area))));
}

fn draw_picture(
    (picture, geometry, images): (Option<Res<ReadPicture>>, Res<Geometry>, Res<Assets<Image>>),
    mut drawn: Redrawn<ComparedPicture>,
) {
    let image = picture.and_then(|picture| picture.compared.clone());
    let compared = image.map(|image| ComparedPicture { image, board: geometry.board, viewport: geometry.viewport });
    drawn.show_sprites(compared, |ComparedPicture { image, board, viewport }, root| {
        let (area, size) = (board.intersect(*viewport), images.get(image).map_or(Vec2::ONE, Image::size_f32));
        let [min, max] =
            [area.min, area.max].map(|corner| (corner - board.min).as_vec2() / board.size().as_vec2() * size);
        let (rect, custom_size) = (Some(Rect { min, max }), Some(area.size().as_vec2()));
        root.with_child((Sprite { image: image.clone(), rect, custom_size, ..default() }, centred_on(area, DEPTH)));
    });
}
