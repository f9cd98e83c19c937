//! The mine counter and the clock.

use bevy::prelude::*;

use crate::{
    app::AppSystems,
    drawing::{Redrawn, Textures},
    layout::{DIGIT, Geometry, Readings},
    theme::SpriteId,
};

const DEPTH: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_displays.in_set(AppSystems::Draw));
}

/// Where a display is, and its number.
type Display = (IRect, i64);

fn draw_displays(
    geometry: Res<Geometry>,
    readings: Res<Readings>,
    mut textures: Textures,
    mut displays: Redrawn<([Display; 2], i32)>,
) {
    let shown = [(geometry.counter, readings.counter), (geometry.clock, readings.seconds)];
    displays.show(Some((shown, geometry.frame_zoom)), |&(shown, zoom), root| {
        root.insert((Transform::default(), Visibility::default()));
        let digit = DIGIT * zoom;
        for (area, number) in shown {
            if !textures.look.is_classic() {
                root.with_child(textures.sprite(SpriteId::Display, area.inflate(2 * zoom), DEPTH - 0.5));
            }
            let width = (area.width() / digit.x) as usize;
            for (place, sign) in (0..).zip(format!("{number:0width$}").chars()) {
                let corner = area.min + IVec2::X * place * digit.x;
                root.with_child(textures.sprite(
                    SpriteId::Digit(sign),
                    IRect::from_corners(corner, corner + digit),
                    DEPTH,
                ));
            }
        }
    });
}
