//! The classic look on cells that are no squares: a bevel along each edge, and the sign from the square's bitmap.

use bevy::prelude::*;

use super::{classic, palette::rgb, pen::Pen, picture::Picture, polygon::Polygon, sprites::Tile};

// These widths are in pixels of the bitmaps.
const BEVEL: f32 = 1.7;
/// Each of two open cells has half of the line between them.
const HALF_LINE: f32 = 0.5;
const SHADOW: Color = rgb(0x808080);
// A polygon's bevel catches the eye less than a square's, so these two differ more than in the bitmaps.
const COVERED: Color = rgb(0xB9B9B9);
const OPEN: Color = rgb(0xEBEBEB);
/// The light comes from the top left, and a little more from the top, so that no edge of an octagon lies along it.
const TO_LIGHT: Vec2 = Vec2::new(-0.57, -0.82);
/// No bitmap has any of its sign or its bevel in this pixel, which is counted row by row.
const BARE_PIXEL: usize = 5 * 16 + 2;

pub(super) fn draw_tile(tile: Tile, mut pen: Pen) -> Picture {
    let (bitmap, is_raised) = (classic::tile(tile), matches!(tile, Tile::Covered | Tile::Flag | Tile::Question));
    let ground = bitmap.pixels[BARE_PIXEL];
    let inside = pen.outline(if is_raised { BEVEL } else { HALF_LINE });
    let Some((outside, inside)) = pen.outline(0.0).zip(inside) else { return bitmap };
    pen.fill_polygon(&outside, 0.0, SHADOW);
    for (outer, inner) in outside.edges().zip(inside.edges()).filter(|_| is_raised) {
        let colour = match outer.outwards().dot(TO_LIGHT) {
            0.35.. => Color::WHITE,
            0.0.. => rgb(0xECECEC),
            -0.35.. => rgb(0x909090),
            _ => continue,
        };
        pen.fill_polygon(&Polygon(vec![outer.from, outer.to, inner.to, inner.from]), 0.0, colour);
    }
    let face = match tile {
        Tile::Open(_) | Tile::Mine | Tile::FlagWrong => OPEN,
        _ if is_raised => COVERED,
        _ => Srgba::from_u8_array(ground).into(),
    };
    pen.fill_polygon(&inside, 0.0, face);

    let lines = if is_raised { 2..14 } else { 1..16 };
    let within = lines.clone().flat_map(|y| bitmap.pixels[16 * y..][lines.clone()].iter());
    let pixels = within.map(|&pixel| if pixel == ground { [0; 4] } else { pixel }).collect();
    pen.bitmap(&Picture { size: UVec2::splat(lines.len() as u32), pixels });
    pen.picture
}
