//! The grey frame and its bevels.

use bevy::prelude::*;

use super::{
    geometry::{Geometry, centred_on},
    redrawn::Redrawn,
};
use crate::schedule::Step;

pub(super) const FACE_GREY: Color = Color::srgb_u8(0xC0, 0xC0, 0xC0);
const LIGHT: Color = Color::WHITE;
const SHADOW: Color = Color::srgb_u8(0x80, 0x80, 0x80);
const DEPTH: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_frame.in_set(Step::Draw));
}

#[derive(Clone, Copy)]
struct Bevel {
    top_left: Color,
    bottom_right: Color,
}

const RAISED: Bevel = Bevel { top_left: LIGHT, bottom_right: SHADOW };
const SUNKEN: Bevel = Bevel { top_left: SHADOW, bottom_right: LIGHT };
const OUTLINE: Bevel = Bevel { top_left: SHADOW, bottom_right: SHADOW };

fn draw_frame(geometry: Res<Geometry>, mut frame: Redrawn<Geometry>) {
    frame.show(Some(*geometry), |geometry, root| {
        root.insert((Transform::default(), Visibility::default()));
        let zoom = geometry.zoom;
        let mut surround = |inside: IRect, width: i32, bevel: Bevel| {
            for ring in 1..=width {
                draw_ring(root, inside.inflate(ring * zoom), zoom, bevel);
            }
        };
        surround(geometry.frame.inflate(-2 * zoom), 2, RAISED);
        surround(geometry.header, 2, SUNKEN);
        surround(geometry.board, 3, SUNKEN);
        surround(geometry.counter, 1, SUNKEN);
        surround(geometry.clock, 1, SUNKEN);
        surround(geometry.face, 1, OUTLINE);
    });
}

/// The corners where light meets shadow stay grey, so that nested rings make a mitre.
fn draw_ring(root: &mut EntityCommands, IRect { min, max }: IRect, pixel: i32, bevel: Bevel) {
    let (inner_min, inner_max) = (min + pixel, max - pixel);
    for (colour, line) in [
        (bevel.top_left, IRect::new(min.x, min.y, inner_max.x, inner_min.y)),
        (bevel.top_left, IRect::new(min.x, min.y, inner_min.x, inner_max.y)),
        (bevel.bottom_right, IRect::new(inner_min.x, inner_max.y, max.x, max.y)),
        (bevel.bottom_right, IRect::new(inner_max.x, inner_min.y, max.x, max.y)),
    ] {
        root.with_child((Sprite::from_color(colour, line.size().as_vec2()), centred_on(line, DEPTH)));
    }
}
