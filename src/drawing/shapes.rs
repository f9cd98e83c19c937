//! Plain rectangles, as children of a root.

use bevy::prelude::*;

/// Centres a sprite on `area`, which is in physical pixels from the top left. The camera's y axis points up.
pub(crate) fn centred_on(area: IRect, depth: f32) -> Transform {
    let centre = area.as_rect().center();
    Transform::from_xyz(centre.x, -centre.y, depth)
}

pub(crate) fn fill(root: &mut EntityCommands, area: IRect, colour: Color, depth: f32) {
    root.with_child((
        Name::new("Rectangle"),
        Sprite::from_color(colour, area.size().as_vec2()),
        centred_on(area, depth),
    ));
}

pub(crate) fn fill_between(root: &mut EntityCommands, outer: IRect, inner: IRect, colour: Color, depth: f32) {
    for side in [
        IRect::new(outer.min.x, outer.min.y, outer.max.x, inner.min.y),
        IRect::new(outer.min.x, inner.max.y, outer.max.x, outer.max.y),
        IRect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        IRect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ] {
        fill(root, side, colour, depth);
    }
}

/// A dark line with a bright one inside it, so that it shows on any ground.
pub(crate) fn outline(root: &mut EntityCommands, area: IRect, width: i32, depth: f32) {
    fill_between(root, area.inflate(width), area, Color::BLACK, depth);
    fill_between(root, area, area.inflate(-width), Color::srgb_u8(0xFF, 0xE6, 0x00), depth);
}
