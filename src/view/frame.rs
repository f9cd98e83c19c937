//! The grey frame and its bevels.

use bevy::prelude::*;

use super::{
    geometry::{Geometry, centred_on},
    redrawn::Redrawn,
    screen::Screen,
};
use crate::{launch::Host, schedule::Step};

pub(super) const FACE_GREY: Color = Color::srgb_u8(0xC0, 0xC0, 0xC0);
const LIGHT: Color = Color::WHITE;
const SHADOW: Color = Color::srgb_u8(0x80, 0x80, 0x80);
const PAGE: Color = Color::srgb_u8(0x3A, 0x6E, 0xA5);
const SCROLL_BAR: Color = Color::srgb_u8(0x31, 0x6A, 0xC5);
/// Past the edge of any screen.
const FAR: i32 = 4096;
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

fn draw_frame(geometry: Res<Geometry>, screen: Res<Screen>, mut frame: Redrawn<Geometry>) {
    frame.show(Some(*geometry), |geometry, root| {
        root.insert((Transform::default(), Visibility::default()));
        let zoom = geometry.frame_zoom;
        // These lie over the board, and so hide what is panned out of the viewport.
        let backdrop = if screen.host == Host::Desktop { FACE_GREY } else { PAGE };
        fill_between(root, geometry.frame.inflate(FAR), geometry.frame, backdrop);
        fill_between(root, geometry.frame, geometry.viewport, FACE_GREY);
        draw_scroll_bars(root, geometry);
        let mut surround = |inside: IRect, width: i32, bevel: Bevel| {
            for ring in 1..=width {
                draw_ring(root, inside.inflate(ring * zoom), zoom, bevel);
            }
        };
        surround(geometry.frame.inflate(-2 * zoom), 2, RAISED);
        surround(geometry.header, 2, SUNKEN);
        surround(geometry.viewport, 3, SUNKEN);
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
        fill(root, line, colour, DEPTH);
    }
}

/// Marks on the frame that tell which part of the board shows.
fn draw_scroll_bars(root: &mut EntityCommands, geometry: &Geometry) {
    let Geometry { viewport, board, frame_zoom, .. } = *geometry;
    let along = |edge: IVec2| viewport.min + (edge - board.min) * viewport.size() / board.size();
    let (from, to) = (along(viewport.min), along(viewport.max));
    let (near, far) = (viewport.max + 4 * frame_zoom, viewport.max + 7 * frame_zoom);
    if board.width() > viewport.width() {
        fill(root, IRect::new(from.x, near.y, to.x, far.y), SCROLL_BAR, DEPTH);
    }
    if board.height() > viewport.height() {
        fill(root, IRect::new(near.x, from.y, far.x, to.y), SCROLL_BAR, DEPTH);
    }
}

fn fill_between(root: &mut EntityCommands, outer: IRect, inner: IRect, colour: Color) {
    for side in [
        IRect::new(outer.min.x, outer.min.y, outer.max.x, inner.min.y),
        IRect::new(outer.min.x, inner.max.y, outer.max.x, outer.max.y),
        IRect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        IRect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ] {
        fill(root, side, colour, DEPTH - 1.0);
    }
}

fn fill(root: &mut EntityCommands, area: IRect, colour: Color, depth: f32) {
    root.with_child((Sprite::from_color(colour, area.size().as_vec2()), centred_on(area, depth)));
}
