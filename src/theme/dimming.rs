//! Turns the tile of a number grey, in any theme or skin.

use bevy::prelude::*;

use super::{
    palette::contrast,
    picture::{Picture, over},
};

/// Draws the digit of `number` on the `empty` tile, in the faintest grey that is still legible there.
pub(super) fn dim(number: &Picture, mut empty: Picture, least_contrast: f32) -> Picture {
    let middle = empty.size / 2;
    let ground: Color = Srgba::from_u8_array(empty.pixels[(middle.y * empty.size.x + middle.x) as usize]).into();
    let greys = (0..=u8::MAX).map(|level| (level, contrast(Color::srgb_u8(level, level, level), ground)));
    let legible = greys.filter(|&(_, contrast)| contrast >= least_contrast);
    let grey = legible.min_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(level, _)| level);

    // A pixel belongs to the digit as far as it differs from the empty tile.
    let difference = |(one, other): (&[u8; 4], &[u8; 4])| (0..4).map(|at| u32::from(one[at].abs_diff(other[at]))).sum();
    let differences: Vec<u32> = number.pixels.iter().zip(&empty.pixels).map(difference).collect();
    let greatest = differences.iter().copied().max().unwrap_or(0).max(1);
    for (pixel, difference) in empty.pixels.iter_mut().zip(differences) {
        *pixel = over([grey, grey, grey, (255 * difference / greatest) as u8], *pixel);
    }
    empty
}
